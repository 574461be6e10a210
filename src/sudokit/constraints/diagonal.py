"""The two long diagonals, each a rule of its own."""

from collections.abc import Iterator
from typing import Self

from sudokit.core.constraints.figures import Figure, Line, Shade, middle
from sudokit.core.constraints.kinds import Cells, Json, OnCells
from sudokit.core.geometry import Cell, Geometry
from sudokit.core.words import N_


class Diagonal(OnCells):
    id, name, house = "diagonal", N_("Diagonal"), "diagonal"
    key, rising_key = "diagonal-", "diagonal+"
    keys = frozenset({key, rising_key})
    rule = N_("Each marked diagonal also holds every digit once.")

    def houses(self, grid: Geometry) -> Iterator[Cells]:
        yield self.cells

    def figures(self, grid: Geometry) -> Iterator[Figure]:
        first, last = middle(self.cells[0]), middle(self.cells[-1])
        half = (middle(self.cells[1]) - first) / 2
        yield Shade(self.cells)
        yield Line((first - half, last + half), "faint", 1 / 60)

    def flaw(self, grid: Geometry) -> str | None:
        return None if self in self.everywhere(grid.size) else "is not a long diagonal"

    @classmethod
    def everywhere(cls, size: int) -> tuple[Self, ...]:
        """The falling one, then the rising one."""
        rows = range(1, size + 1)
        return tuple(cls(tuple(map(Cell, rows, columns))) for columns in (rows, rows[::-1]))

    @classmethod
    def from_json(cls, data: Json, size: int) -> Iterator[Self]:
        for index, key in enumerate((cls.key, cls.rising_key)):
            if data.get(key):
                yield cls.everywhere(size)[index]

    def to_json(self, size: int) -> Json:
        return {self.key if self.cells[0].column == 1 else self.rising_key: True}
