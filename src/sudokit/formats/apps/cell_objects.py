"""Grids with an object for each cell, as web apps and GNOME Sudoku save them."""

from typing import Any

from sudokit.core.errors import PuzzleError
from sudokit.formats.drafts.cells import mask_of, read_digits, shown, side_of, symbol
from sudokit.formats.drafts.draft import Draft
from sudokit.formats.text.tables import PUZZLE_NAMES, name_of

VALUE_NAMES = ("value", "val", "digit")
_GIVEN_NAMES = ("given", "fixed", "clue", "locked", "readonly", "initial", "original", "prefilled")
_MARK_NAMES = ("earmarks", "notes", "candidates", "pencilmarks", "marks")
_MOST_CELLS = 256

Members = dict[str, Any]


def read_cell_objects(value: list[Any]) -> Draft | None:
    """From a list of cells, or of rows of them. None for any other list."""
    objects = [cell for row in value[: _MOST_CELLS + 1] for cell in (row if isinstance(row, list) else [row])]
    if len(objects) < 9 or not all(isinstance(cell, dict) for cell in objects):
        return None
    cells = [{name_of(key).removeprefix("is"): member for key, member in each.items()} for each in objects]
    if not any(name in cell for cell in cells for name in VALUE_NAMES) or any(map(_holds_puzzle, cells)):
        return None
    if "position" in cells[0]:
        cells = _by_position(cells)
    size = side_of(len(cells))
    digits = read_digits([symbol(str(_first(cell, VALUE_NAMES) or "")) for cell in cells])
    flags = [_is_given(cell) for cell in cells]
    if set(flags) == {None}:
        flags = [True] * len(cells)
    draft = Draft(bytes(digit if given else 0 for digit, given in zip(digits, flags, strict=True)))
    draft.play(digits)
    draft.note([_marks(_first(cell, _MARK_NAMES), size) for cell in cells])
    return draft


def _holds_puzzle(members: Members) -> bool:
    return any(len(str(members.get(name))) >= 16 for name in (*PUZZLE_NAMES, *VALUE_NAMES))


def _first(cell: Members, names: tuple[str, ...]) -> Any:
    return next((cell[name] for name in names if name in cell), None)


def _is_given(cell: Members) -> bool | None:
    """None where the cell doesn't say."""
    flag = not _is_true(cell["editable"]) if "editable" in cell else _first(cell, _GIVEN_NAMES)
    return None if flag is None else _is_true(flag)


def _is_true(flag: Any) -> bool:
    return bool(flag) and flag != "0"


def _by_position(cells: list[Members]) -> list[Members]:
    """GNOME Sudoku lists only the cells that hold something, each with its row and column from 0."""
    places = [[str(row), str(column)] for row in range(9) for column in range(9)]
    grid: list[Members] = [{} for _ in places]
    for cell in cells:
        if cell.get("position") not in places:
            raise PuzzleError(f"{shown(cell.get('position'))} is not a position in a 9x9 grid")
        grid[places.index(cell["position"])] = cell
    return grid


def _marks(marks: Any, size: int) -> int:
    """From a list of digits, or of a flag for each digit."""
    if not isinstance(marks, list):
        return 0
    if len(marks) in (size, size + 1) and all(isinstance(flag, bool) for flag in marks):
        return mask_of(digit for digit, flag in enumerate(marks[-size:], 1) if flag)
    return mask_of(digit for digit in range(1, size + 1) if str(digit) in marks)
