"""Which of a sheet's empty rows and columns belong to its grid."""

from contextlib import suppress
from itertools import combinations, islice
from math import isqrt

from sudokit.core.errors import PuzzleError
from sudokit.core.geometry import box_shapes, geometry
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.search.solutions import solutions
from sudokit.formats.drafts.cells import read_digits
from sudokit.formats.text.rows import Row, cells_of

_MOST_READINGS = 200


def empty_columns(group: list[Row]) -> list[int]:
    columns = zip(*(row.cells for row in group), strict=False)
    return [index for index, column in enumerate(columns) if not any(column)]


def without_padding(group: list[Row], size: int) -> tuple[list[Row], list[int]]:
    """Of the empty rows and columns, some belong to the grid: those that leave it a solution."""
    hollow = [index for index, row in enumerate(group) if row.hollow]
    for high, _ in box_shapes(size):
        rules = range(high, len(group), high + 1)
        if len(group) == size + size // high - 1 and set(rules) <= set(hollow):
            return [row for index, row in enumerate(group) if index not in rules], list(range(size))
    unclear = PuzzleError("it is unclear which empty rows and columns belong to the grid: delete the others")
    readings = [
        ([group[index] for index in rows], columns)
        for rows in _ways(len(group), hollow, size)
        for columns in _ways(len(group[0].cells), empty_columns(group), size)
    ]
    if not 0 < len(readings) <= _MOST_READINGS:
        raise unclear
    distinct = {tuple(cells_of(*reading)): reading for reading in reversed(readings)}
    if len(distinct) == 1:
        return readings[0]
    fitting = [reading for cells, reading in distinct.items() if _solvable(cells)]
    tight = [reading for reading in fitting or readings if _is_tight(*reading)]
    if len(fitting) != 1 and len(tight) != 1:
        raise unclear
    return (tight or fitting)[0]


def _ways(count: int, empty: list[int], size: int) -> list[list[int]]:
    """The choices of `size` rows or columns that leave out only empty ones, the last ones first."""
    choices = islice(combinations(reversed(empty), count - size), _MOST_READINGS + 1)
    return [[index for index in range(count) if index not in dropped] for dropped in choices]


def _is_tight(rows: list[Row], columns: list[int]) -> bool:
    """Whether the grid is one block, bounded by clues or by the left of the sheet."""
    whole = rows[-1].line - rows[0].line == columns[-1] - columns[0] == len(rows) - 1
    starts = columns[0] == 0 or {columns[0], columns[-1]}.isdisjoint(empty_columns(rows))
    return whole and starts and not rows[0].hollow and not rows[-1].hollow


def _solvable(cells: tuple[str, ...]) -> bool:
    size = isqrt(len(cells))
    with suppress(PuzzleError):
        shapes = [geometry(size, box) for box in box_shapes(size)] or [geometry(size)]
        puzzles = [Puzzle(shape, read_digits(cells)) for shape in shapes]
        return any(not puzzle.clash() and (size > 9 or solutions(puzzle, 1)) for puzzle in puzzles)
    return False
