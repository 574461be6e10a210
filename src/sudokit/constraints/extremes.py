"""Minimum and maximum cells. Neighbours with the same mark are not compared."""

from collections.abc import Iterator
from operator import gt, lt
from typing import ClassVar

from sudokit.core.constraints.clauses import Clause, Test, where
from sudokit.core.constraints.figures import Figure, Line, Shade, middle
from sudokit.core.constraints.kinds import OnCell
from sudokit.core.geometry import Cell, Geometry
from sudokit.core.words import N_


class Extreme(OnCell):
    variant, name = "min-max", N_("Minimum and maximum")
    beats: ClassVar[Test]
    # How far from the cell's middle an arrowhead's base and tip are.
    chevron: ClassVar[tuple[float, float]]

    def beaten(self, grid: Geometry) -> list[Cell]:
        alike = {other.cells[0] for other in grid.clues(type(self))}
        return [cell for cell in grid.beside(self.cells[0]) if cell not in alike]

    def clauses(self, grid: Geometry) -> Iterator[Clause]:
        return (where((*self.cells, other), type(self).beats) for other in self.beaten(grid))

    def figures(self, grid: Geometry) -> Iterator[Figure]:
        yield Shade(self.cells)
        at, (base, tip) = middle(*self.cells), self.chevron
        for out in (middle(other) - at for other in self.beaten(grid)):
            yield Line(tuple(at + out * point for point in (base - 0.1j, tip, base + 0.1j)), "ink")


class Minimum(Extreme):
    id, key, beats = "minimum", "minimum", lt
    chevron = 0.47, 0.4
    rule = N_("A cell with arrows pointing in is less than each neighbour that they come from.")
    noun = N_("the minimum at {cell}")


class Maximum(Extreme):
    id, key, beats = "maximum", "maximum", gt
    chevron = 0.4, 0.47
    rule = N_("A cell with arrows pointing out is greater than each neighbour that they point to.")
    noun = N_("the maximum at {cell}")
