"""Thermometers. One that forks is several from the same bulb."""

from collections.abc import Iterator
from operator import lt

from sudokit.core.constraints.clauses import Clause, Distinct, along
from sudokit.core.constraints.figures import Figure, Line, Spot, middle, through
from sudokit.core.constraints.kinds import OnLine
from sudokit.core.geometry import Geometry
from sudokit.core.words import N_


class Thermometer(OnLine):
    id, key, name = "thermo", "thermometer", N_("Thermo")
    rule = N_("The digits on a thermometer rise from its bulb to its tip.")
    noun = N_("the thermometer from {cell}")
    has_direction, lengths = True, range(3, 8)

    def clauses(self, grid: Geometry) -> Iterator[Clause]:
        yield from along(self.cells, lt)
        yield Clause(self.cells, Distinct())

    def figures(self, grid: Geometry) -> Iterator[Figure]:
        yield Line(through(self.cells), "grey", 0.28)
        yield Spot(middle(self.cells[0]), 0.4)

    def flaw(self, grid: Geometry) -> str | None:
        return f"is longer than {grid.size} cells" if len(self.cells) > grid.size else None
