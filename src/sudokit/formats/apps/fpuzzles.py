"""The JSON inside f-puzzles and SudokuPad links."""

from functools import cache
from typing import Any

from sudokit.core.constraints.interchange import from_json, to_json, unknown_in
from sudokit.core.constraints.kinds import Constraint
from sudokit.core.errors import PuzzleError
from sudokit.core.geometry import box_shapes, geometry
from sudokit.core.model.alphabets import USUAL
from sudokit.core.model.position import digits_in
from sudokit.core.model.puzzle import Puzzle
from sudokit.formats.apps.fpuzzles_drawings import DRAWINGS, drawings_of, refuse_drawings
from sudokit.formats.drafts.cells import known_alphabet, mask_of, shown, symbol
from sudokit.formats.drafts.draft import Draft
from sudokit.formats.drafts.prose import rules_in_words
from sudokit.formats.drafts.rules import unsupported
from sudokit.formats.drawing import cut
from sudokit.formats.model import SIZES

# Any other key that holds more than words is taken for a rule, so that one invented later is refused too.
_WORDS = ("title", "ruleset", "rules")
_HARMLESS = {"author", "solution", "metadata", "highlightConflicts", "truecandidatesoptions", "disabledlogic"}
_NO_RULES = {"size", "grid", *_WORDS, *_HARMLESS}
_FLAGS = ("antiknight", "antiking", "nonconsecutive")
_EMPTY = (None, "", 0, "0")
_CAGES = ("cage", "killercage")


def read_fpuzzles(data: Any) -> Draft:
    try:
        return _read(data)
    except PuzzleError:
        raise
    except (AttributeError, KeyError, TypeError, ValueError, OverflowError):
        raise PuzzleError("this is not the grid of an f-puzzles or SudokuPad puzzle") from None


def _read(data: dict[str, Any]) -> Draft:
    size = len(data["grid"])
    if size not in SIZES or any(len(row) != size for row in data["grid"]):
        raise PuzzleError("the grid is not a square of 3 to 9, 12 or 16 rows")
    cells = [cell for row in data["grid"] for cell in row]

    draft = _read_cells(cells, size) if any(cells) else Draft(bytes(size * size), box=_usual_box(size))
    draft.constraints = read_constraints(data, size)
    draft.mentioned = rules_in_words("\n".join(_words(data)))
    if metadata := data.get("metadata"):
        flags = [key for key, value in metadata.items() if value in (True, "true") and key in _FLAGS]
        draft.constraints += from_json(dict.fromkeys(flags, True), size)
        draft.alphabet = known_alphabet(metadata.get("alphabet", USUAL)) if size > 9 else USUAL
    return draft


def _read_cells(cells: list[dict[str, Any]], size: int) -> Draft:
    def digit(value: Any) -> int:
        if not 1 <= (number := int(symbol(str(value)))) <= size:
            raise PuzzleError(f"a {size}x{size} grid can't hold {shown(value)}")
        return number

    def marks(key: str) -> list[int]:
        return [mask_of(map(digit, cell[key])) if cell.get(key) else 0 for cell in cells]

    values = bytes(digit(cell["value"]) if cell.get("value") not in _EMPTY else 0 for cell in cells)
    draft = Draft(bytes(value if cell.get("given") else 0 for cell, value in zip(cells, values, strict=True)))
    draft.play(values)
    draft.marks_are_clues = any(marks("givenPencilMarks"))
    draft.note(marks("givenPencilMarks" if draft.marks_are_clues else "centerPencilMarks"))
    _take_regions(draft, cells)
    return draft


def read_constraints(data: dict[str, Any], size: int) -> list[Constraint]:
    """All that the keys hold. An unknown rule, or a drawing that may be one, is refused."""
    rules = {
        key: value for key, value in data.items() if key not in _NO_RULES and value and not _is_text(value)
    }
    if unknown := unknown_in(rules).difference(DRAWINGS):
        raise unsupported(unknown)
    try:
        constraints = from_json(rules, size)
    except PuzzleError:
        raise
    except (AttributeError, LookupError, TypeError, ValueError, OverflowError):
        raise PuzzleError(
            f"a clue is incomplete or malformed, among {', '.join(map(shown, rules))}"
        ) from None
    if not rules.keys().isdisjoint(DRAWINGS):
        refuse_drawings(rules, constraints)
    return constraints


def _is_text(value: Any) -> bool:
    return isinstance(value, str) and value not in ("1", "true")


def _words(data: dict[str, Any]) -> list[str]:
    """Setters also state rules in words alone. SudokuPad keeps those in metadata, or in cages of no cells."""
    metadata = data.get("metadata") or {}
    notes = [
        str(cage.get("value")) for key in _CAGES for cage in data.get(key) or () if not cage.get("cells")
    ]
    return [
        *(str(source[key]) for source in (data, metadata) for key in _WORDS if key in source),
        *(value for key, value in data.items() if _is_text(value) and key not in _HARMLESS),
        *(key for key, value in metadata.items() if value in (True, "true")),
        *(note.partition(":")[2] for note in notes if note.partition(":")[0] in _WORDS),
        *(note for note in notes if note.endswith("true")),
    ]


@cache
def _usual_box(size: int) -> tuple[int, int] | None:
    return geometry(size).box


def _regions(size: int, box: tuple[int, int] | None) -> list[int]:
    """Each cell's box. Without boxes, f-puzzles makes each row a region."""
    high, wide = box or (1, size)
    return [row // high * high + column // wide for row in range(size) for column in range(size)]


def _take_regions(draft: Draft, cells: list[dict[str, Any]]) -> None:
    size = draft.size
    usual = _regions(size, _usual_box(size))
    labels = [str(cell.get("region", region)) for cell, region in zip(cells, usual, strict=True)]
    if "None" in labels:
        raise PuzzleError("cells outside every region are not supported")
    for box in [_usual_box(size), *box_shapes(size)]:
        if len(set(zip(labels, _regions(size, box), strict=True))) == len(set(labels)) == size:
            draft.box = box
            return
    draft.regions = tuple(labels)


def _ruleset(puzzle: Puzzle) -> str:
    shape = puzzle.geometry
    *lines, last = ["row", "column", *({house.kind for house in shape.houses} & {"box", "region"})]
    usual = f"Each {', '.join(lines)} and {last} holds 1 to {shape.size} once."
    marks = " Each cell holds one of its marked digits." if puzzle.clue_marks else ""
    return " ".join([usual, *dict.fromkeys(each.sentence(shape) for each in shape.constraints)]) + marks


def write_for_players(puzzle: Puzzle) -> dict[str, Any]:
    """With the rules in words, and a drawing of each clue that the players' sites would not show."""
    return write_fpuzzles(puzzle) | {"ruleset": _ruleset(puzzle)} | drawings_of(puzzle.constraints)


def write_fpuzzles(puzzle: Puzzle) -> dict[str, Any]:
    shape, size = puzzle.geometry, puzzle.size
    regions, usual = shape.regions or _regions(size, shape.box), _regions(size, _usual_box(size))
    cells: list[dict[str, Any]] = [{} for _ in shape.cells]
    for index, (cell, digit) in enumerate(zip(cells, puzzle.digits, strict=True)):
        if digit:
            cell["value"] = digit
        if puzzle.givens[index]:
            cell["given"] = True
        marks = digits_in(puzzle.marks[index]) if puzzle.marks else ()
        if marks and puzzle.marks_are_clues:
            cell["givenPencilMarks"] = marks
        # SudokuPad shows neither given marks nor entries, so both are centre marks too.
        if not puzzle.givens[index] and (digit or marks):
            cell["centerPencilMarks"] = (digit,) if digit else marks
        if regions[index] != usual[index]:
            cell["region"] = regions[index]
    data: dict[str, Any] = {"size": size, "grid": cut(cells, size)}
    if puzzle.alphabet != USUAL:
        data["metadata"] = {"alphabet": puzzle.alphabet}
    return data | to_json(shape.constraints, size)
