"""f-puzzles' drawings, which state no rule but may be the only trace of one."""

from collections.abc import Iterable, Iterator
from typing import Any

from sudokit.core.constraints.kinds import Constraint, Json, OnLine, names_of
from sudokit.core.errors import PuzzleError

DRAWINGS = ("line", "circle", "rectangle", "text", "cage")
# The keys that f-puzzles and SudokuPad both draw by themselves.
_DRAWN_THERE = {
    "diagonal-", "extraregion", "killercage", "difference", "ratio", "xv", "odd", "even", "minimum",
    "maximum", "thermometer", "arrow", "littlekillersum", "sandwichsum", "quadruple", "betweenline", "clone",
    "palindrome",
}  # fmt: skip
# With the names by which setters' scripts for f-puzzles know their own drawings.
_LINES = {"renban": ("Renban", "#F067F0"), "whispers": ("Whispers", "#67F067")}
_OTHER_COLOUR = "#F0A050"


def refuse_drawings(data: Json, constraints: Iterable[Constraint]) -> None:
    """All but those that repeat a clue: by their own account, or because they lie on exactly its cells."""
    clues = {frozenset(names_of(each.cells)) for each in constraints if len(each.cells) > 1}
    for key in DRAWINGS:
        for cells in _unexplained(key, data.get(key) or ()):
            if key not in ("line", "cage") or frozenset(cells) not in clues:
                place = f" at {cells[0].lower()[:12]}" if cells else ""
                raise PuzzleError(f"the puzzle has a drawing that may be a rule: the {key!r}{place}")


def _unexplained(key: str, drawings: Iterable[Json]) -> Iterator[list[str]]:
    for drawing in drawings:
        # SudokuPad keeps notes in cages of no cells.
        is_empty = (key == "cage" and not drawing.get("cells")) or (
            key == "text" and not drawing.get("value")
        )
        if not drawing.get("fromConstraint") and not is_empty:
            yield from drawing.get("lines", [drawing.get("cells", [])])


def drawings_of(constraints: Iterable[Constraint]) -> dict[str, list[dict[str, Any]]]:
    drawings: dict[str, list[dict[str, Any]]] = {}
    for clue in constraints:
        if clue.key in _DRAWN_THERE or not clue.cells:
            continue
        name, colour = _LINES.get(clue.id, (clue.name, _OTHER_COLOUR))
        cells, common = names_of(clue.cells), {"outlineC": colour, "fromConstraint": name}
        if isinstance(clue, OnLine):
            drawings.setdefault("line", []).append({"lines": [cells], "width": 0.3, **common})
        else:
            value = "" if clue.value is None else str(clue.value)
            drawings.setdefault("cage", []).append(
                {"cells": cells, "value": value, "fontC": colour, **common}
            )
    return drawings
