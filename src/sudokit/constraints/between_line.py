"""Between lines."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from sudokit.core.constraints.clauses import Clause, Distinct, Rule
from sudokit.core.constraints.figures import Figure, Line, Spot, middle, through
from sudokit.core.constraints.kinds import OnLine
from sudokit.core.geometry import Geometry
from sudokit.core.words import N_


@dataclass(frozen=True)
class Between(Rule):
    """The first two digits are the ends, and it remembers only those."""

    def read(self, seen: tuple[int, ...], digit: int, left: int) -> Hashable | None:
        if len(seen) < 2:
            return (*seen, digit)
        return seen if min(seen) < digit < max(seen) else None


class BetweenLine(OnLine):
    id, key, name = "between-line", "betweenline", N_("Between lines")
    rule = N_("The digits on a line between two circles lie strictly between the digits in the circles.")
    noun = N_("the line from the circle at {cell}")

    def clauses(self, grid: Geometry) -> Iterator[Clause]:
        first, *inner, last = self.cells
        yield Clause((first, last, *inner), Between())
        yield from (Clause((first, cell, last), Distinct()) for cell in inner)

    def figures(self, grid: Geometry) -> Iterator[Figure]:
        yield Line(through(self.cells), "dim", 0.04)
        yield from (Spot(middle(end), 0.4, "paper", "dim") for end in (self.cells[0], self.cells[-1]))
