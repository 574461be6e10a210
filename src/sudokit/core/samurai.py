"""The samurai: five 9x9 grids on a 21x21 board. The middle one shares a corner box with each of the others.

A A A . B B B
A A A . B B B
A A * M * B B
. . M M M . .
C C * M * D D
C C C . D D D
C C C . D D D
"""

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from sudokit.core.errors import PuzzleError
from sudokit.core.geometry import SAMURAI, Candidate, Cell, Geometry, House, block, geometry

if TYPE_CHECKING:
    from sudokit.core.constraints.kinds import Constraint

SIDE, CELL_COUNT = 21, 369
# The rows above each grid and the columns to its left, in reading order.
CORNERS = {
    "top left": (0, 0),
    "top right": (0, 12),
    "middle": (6, 6),
    "bottom left": (12, 0),
    "bottom right": (12, 12),
}
MIDDLE = list(CORNERS).index("middle")


class Samurai(Geometry):
    """Its lines are numbered across the whole board, and its boxes from 1 to 9 in each grid.

    A shared box goes by its outer grid.
    """

    def __reduce__(self) -> tuple[object, ...]:
        return geometry, (9, None, SAMURAI)

    @cached_property
    def variant(self) -> str:
        return SAMURAI

    @cached_property
    def side(self) -> int:
        return SIDE

    @cached_property
    def grids(self) -> tuple[tuple[Cell, ...], ...]:
        return tuple(block(top, left, 9, 9) for top, left in CORNERS.values())

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(sorted({cell for grid in self.grids for cell in grid}))

    @cached_property
    def _indexes(self) -> dict[tuple[int, ...], int]:
        return {cell: index for index, cell in enumerate(self.cells)}

    def index(self, cell: Cell | Candidate) -> int:
        return self._indexes[cell[:2]]

    def with_constraints(self, constraints: "Iterable[Constraint]", known_sound: bool = False) -> Geometry:
        if list(constraints):
            raise PuzzleError("a samurai can have no other rules or clues")
        return self

    @property
    def boxes(self) -> list[tuple[Cell, ...]]:
        return [house.cells for house in self.houses if house.kind == "box"]

    @cached_property
    def houses(self) -> tuple[House, ...]:
        found: dict[tuple[Cell, ...], House] = {}
        for grid, (top, left) in sorted(CORNERS.items(), key=lambda item: item[0] == "middle"):
            for kind, number, cells, _ in geometry().houses:
                moved = tuple(Cell(top + row, left + column) for row, column in cells)
                before = {"box": 0, "row": top, "column": left}[kind]
                found.setdefault(moved, House(kind, before + number, moved, grid))
        return tuple(sorted(found.values(), key=lambda house: house.kind))


BOARD = Samurai(9, (3, 3))
