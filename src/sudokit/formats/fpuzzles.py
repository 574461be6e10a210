"""The JSON inside f-puzzles and SudokuPad links."""

import re
from typing import Any

from sudokit.core.errors import PuzzleError
from sudokit.core.geometry import Geometry, box_shapes, geometry
from sudokit.core.model.position import digits_in
from sudokit.core.model.puzzle import Puzzle
from sudokit.formats.cells import mask_of, shown
from sudokit.formats.draft import Draft
from sudokit.formats.drawing import cut
from sudokit.formats.model import SIZES

# Any other key is taken for a rule, so that one invented later is refused too.
_UNDERSTOOD = {"size", "grid", "diagonal+", "diagonal-", "extraregion"}
_HARMLESS = {"title", "author", "ruleset", "solution", "highlightConflicts", "truecandidatesoptions"}
# Setters also state rules in words alone.
_RULE_WORDS = re.compile(
    r"killer|cage|thermo|arrow|knight|\bking|consecutive|sandwich|kropki|whisper|renban|palindrom|disjoint"
    r"|\bsums?\b|\beven\b|\bodd\b",
    re.IGNORECASE,
)


def read_fpuzzles(data: Any) -> Draft:
    try:
        return _read(data)
    except PuzzleError:
        raise
    except (AttributeError, KeyError, TypeError, ValueError, OverflowError):
        raise PuzzleError("this is not the grid of an f-puzzles or SudokuPad puzzle") from None


def _read(data: dict[str, Any]) -> Draft:
    rules = [shown(key) for key, value in data.items() if value and key not in _UNDERSTOOD | _HARMLESS]
    rules = rules or [shown(word.lower()) for word in _RULE_WORDS.findall(str(data.get("ruleset")))[:1]]
    if rules:
        raise PuzzleError(f"the puzzle has rules that are not supported: {', '.join(rules[:8])}")
    size = len(data["grid"])
    if size not in SIZES or any(len(row) != size for row in data["grid"]):
        raise PuzzleError("the grid is not a square of 3 to 9, 12 or 16 rows")
    cells = [cell for row in data["grid"] for cell in row]

    def digit(value: Any) -> int:
        if not 1 <= int(value) <= size:
            raise PuzzleError(f"a {size}x{size} grid can't hold {shown(value)}")
        return int(value)

    def marks(key: str) -> list[int]:
        return [mask_of(map(digit, cell.get(key) or ())) for cell in cells]

    values = bytes(digit(cell["value"]) if cell.get("value") else 0 for cell in cells)
    draft = Draft(bytes(value if cell.get("given") else 0 for cell, value in zip(cells, values, strict=True)))
    draft.play(values)
    draft.marks_are_clues = any(marks("givenPencilMarks"))
    draft.note(marks("givenPencilMarks" if draft.marks_are_clues else "centerPencilMarks"))
    draft.variant = _variant(data, size)
    _take_regions(draft, cells)
    return draft


def _variant(data: dict[str, Any], size: int) -> str | None:
    diagonals = [key for key in ("diagonal+", "diagonal-") if data.get(key)]
    extra = {frozenset(map(str.upper, region["cells"])) for region in data.get("extraregion") or ()}
    if len(diagonals) == 1:
        raise PuzzleError(f"the rule {diagonals[0]!r} is not supported without the other diagonal")
    if not extra:
        return "diagonal" if diagonals else None
    windows = _windows(geometry(size, variant="windoku")) if size in (4, 9, 16) else []
    if diagonals or extra != set(map(frozenset, windows)):
        raise PuzzleError("the rule 'extraregion' is supported only as the windows of a plain windoku")
    return "windoku"


def _windows(shape: Geometry) -> list[list[str]]:
    return [[str(cell).upper() for cell in house.cells] for house in shape.houses if house.kind == "window"]


def _regions(size: int, box: tuple[int, int] | None) -> list[int]:
    """Each cell's box. Without boxes, f-puzzles makes each row a region."""
    high, wide = box or (1, size)
    return [row // high * high + column // wide for row in range(size) for column in range(size)]


def _take_regions(draft: Draft, cells: list[dict[str, Any]]) -> None:
    size = draft.size
    usual = _regions(size, geometry(size).box)
    labels = [str(cell.get("region", region)) for cell, region in zip(cells, usual, strict=True)]
    if "None" in labels:
        raise PuzzleError("cells outside every region are not supported")
    for box in [geometry(size).box, *box_shapes(size)]:
        if len(set(zip(labels, _regions(size, box), strict=True))) == len(set(labels)) == size:
            draft.box = box
            return
    draft.regions = tuple(labels)


def write_fpuzzles(puzzle: Puzzle) -> dict[str, Any]:
    shape, size = puzzle.geometry, puzzle.size
    regions, usual = shape.regions or _regions(size, shape.box), _regions(size, geometry(size).box)
    cells: list[dict[str, Any]] = [{} for _ in shape.cells]
    for index, (cell, digit) in enumerate(zip(cells, puzzle.digits, strict=True)):
        if digit:
            cell["value"] = digit
        if puzzle.givens[index]:
            cell["given"] = True
        if puzzle.marks and puzzle.marks[index]:
            cell["givenPencilMarks" if puzzle.marks_are_clues else "centerPencilMarks"] = digits_in(
                puzzle.marks[index]
            )
        if regions[index] != usual[index]:
            cell["region"] = regions[index]
    data: dict[str, Any] = {
        "size": size,
        "grid": cut(cells, size),
    }
    if shape.variant == "diagonal":
        data |= {"diagonal+": True, "diagonal-": True}
    if shape.variant == "windoku":
        data["extraregion"] = [{"cells": window} for window in _windows(shape)]
    return data
