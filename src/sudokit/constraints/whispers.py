"""German whispers."""

from collections.abc import Iterator

from sudokit.core.constraints.clauses import Clause, along
from sudokit.core.constraints.figures import Figure, Line, through
from sudokit.core.constraints.kinds import OnLine
from sudokit.core.geometry import Geometry
from sudokit.core.words import N_, _


def far_apart(one: int, other: int, gap: int) -> bool:
    return abs(one - other) >= gap


class Whispers(OnLine):
    """`value` is the least gap, if not the usual one."""

    id, key, name = "whispers", "whispers", N_("German whispers")
    rule = N_("Neighbours on a green line with dashes differ by at least {gap}.")
    noun = N_("the green line from {cell}")
    lengths = range(3, 9)

    def gap(self, grid: Geometry) -> int:
        return (grid.size + 1) // 2 if self.value is None else int(self.value)

    def clauses(self, grid: Geometry) -> Iterator[Clause]:
        return along(self.cells, far_apart, self.gap(grid))

    def figures(self, grid: Geometry) -> Iterator[Figure]:
        yield Line(through(self.cells), "green", 0.24)
        yield Line(through(self.cells), "dim", dashed=True)

    def sentence(self, grid: Geometry) -> str:
        return _(self.rule, gap=self.gap(grid))
