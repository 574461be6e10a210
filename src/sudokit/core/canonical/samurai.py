"""The canonical form of a samurai.

Its disguises are the turns and flips of the board, new names for the digits, any order of the lines within a
band or stack, and the swap of a corner grid's two outer bands or stacks. A line that runs through a shared
box moves in both grids at once.

The solution settles all these from the centre out. A turn and an order of the centre box's lines name the
digits; every other line then goes by its digit in a line that is in place already.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import permutations, product
from typing import NamedTuple

from sudokit.core.canonical.symmetry import view
from sudokit.core.canonical.transform import Transform
from sudokit.core.geometry import Cell
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.samurai import BOARD, CORNERS, SIDE

# Lines count from 0 here. Those of the centre box, and those of the shared boxes on either side of it:
_CENTRE, _BEFORE, _AFTER = range(9, 12), range(6, 9), range(12, 15)
_DIGITS = bytes(range(1, 10))


class _Start(NamedTuple):
    """The board as turned, by the cells' indexes, with an order for the centre box's lines."""

    board: Sequence[Sequence[int]]
    rows: tuple[int, ...]
    columns: tuple[int, ...]
    labels: bytes


def least_samurai(puzzle: Puzzle, solution: bytes) -> Transform:
    """The one that makes the solution least and, if the solution is symmetric, then the clues."""
    starts = list(_starts(solution))
    least = min(glimpse for glimpse, _ in starts)
    tied = [_transform(start, solution) for glimpse, start in starts if glimpse == least]

    def rank(way: Transform) -> tuple[object, ...]:
        marks = way.apply(puzzle.at_start()).marks if puzzle.clue_marks else None
        return way.apply_digits(solution), way.apply_digits(puzzle.givens), marks or ()

    return min(tied, key=rank)


@cache
def _turns() -> list[list[list[int]]]:
    indexes = [index for row in BOARD.in_rows(range(len(BOARD.cells)), -1) for index in row]
    views = (view(SIDE, *flips) for flips in product((False, True), repeat=3))
    return [
        [[indexes[at] for at in each[top : top + SIDE]] for top in range(0, SIDE**2, SIDE)] for each in views
    ]


def _starts(solution: bytes) -> Iterator[tuple[list[list[int]], _Start]]:
    """Each with a glimpse of where it leads, so that few need be followed: the digits beside the centre."""
    for board, rows in product(_turns(), permutations(_CENTRE)):
        beside = [bytes(solution[board[row][column]] for column in _BEFORE) for row in rows[:2]]
        for columns in permutations(_CENTRE):
            centre = bytes([solution[board[row][column]] for row in rows for column in columns])
            labels = bytes.maketrans(centre, _DIGITS)
            above = bytes([solution[board[row][columns[0]]] for row in _BEFORE])
            glimpse = [sorted(digits.translate(labels)) for digits in (*beside, above)]
            yield glimpse, _Start(board, rows, columns, labels[:10])


def _transform(start: _Start, solution: bytes) -> Transform:
    board, labels = start.board, start.labels
    digits = [[labels[solution[index]] for index in row] for row in board]
    flipped = list(zip(*digits, strict=True))

    def of_middle(lines: Sequence[Sequence[int]], centre: Sequence[int], across: int) -> list[int]:
        before, after = (sorted(band, key=lambda line: lines[line][across]) for band in (_BEFORE, _AFTER))
        return [*before, *centre, *after]

    def of_corner(lines: Sequence[Sequence[int]], first: int, middle: list[int], across: int) -> list[int]:
        def digit(line: int) -> int:
            return lines[line][across]

        bands = (sorted(range(top, top + 3), key=digit) for top in ((15, 18) if first else (0, 3)))
        outer = [line for band in sorted(bands, key=lambda band: digit(band[0])) for line in band]
        return middle[6:] + outer if first else outer + middle[:3]

    rows, columns = (
        of_middle(digits, start.rows, start.columns[0]),
        of_middle(flipped, start.columns, start.rows[0]),
    )
    sources: dict[Cell, int] = {}
    for (name, (top, left)), cells in zip(CORNERS.items(), BOARD.grids, strict=True):
        down, along = rows, columns
        if name != "middle":
            down = of_corner(digits, top, rows, columns[-1 if left else 0])
            along = of_corner(flipped, left, columns, rows[-1 if top else 0])
        sources.update(zip(cells, (board[row][column] for row in down for column in along), strict=True))
    return Transform(BOARD, BOARD, tuple(sources[cell] for cell in BOARD.cells), labels)
