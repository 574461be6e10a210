"""Renban lines."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from sudokit.core.constraints.clauses import Clause, Rule
from sudokit.core.constraints.figures import Figure, Line, through
from sudokit.core.constraints.kinds import OnLine
from sudokit.core.geometry import Geometry
from sudokit.core.words import N_


@dataclass(frozen=True)
class Run(Rule):
    """So many different digits are consecutive if they span no more. It remembers the lowest and highest."""

    length: int
    distinct = True

    def read(self, seen: tuple[int, ...], digit: int, left: int) -> Hashable | None:
        low, high = min((*seen, digit)), max((*seen, digit))
        return (low, high) if high - low < self.length else None


class Renban(OnLine):
    id, key, name = "renban", "renban", N_("Renban")
    rule = N_("A purple line with dark edges holds consecutive digits, in any order and with no repeat.")
    noun = N_("the purple line from {cell}")

    def clauses(self, grid: Geometry) -> Iterator[Clause]:
        cells = tuple(dict.fromkeys(self.cells))
        yield Clause(cells, Run(len(cells)))

    def figures(self, grid: Geometry) -> Iterator[Figure]:
        yield Line(through(self.cells), "dim", 0.34)
        yield Line(through(self.cells), "purple", 0.3)

    def flaw(self, grid: Geometry) -> str | None:
        return f"is longer than {grid.size} cells" if len(set(self.cells)) > grid.size else None
