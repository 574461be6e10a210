"""Sandwich sums."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import Self

from sudokit.core.constraints.clauses import Clause, Rule
from sudokit.core.constraints.figures import Figure, Text, middle
from sudokit.core.constraints.kinds import Json, Outside, cells_named, number_in, ray
from sudokit.core.geometry import Geometry
from sudokit.core.words import N_


@dataclass(frozen=True)
class Filling(Rule):
    """The digits between the *crusts*, 1 and `size`, add up to `total`. It remembers those seen so far."""

    total: int
    size: int
    start = frozenset[int]()

    def read(self, seen: frozenset[int], digit: int, left: int) -> Hashable | None:
        crusts = frozenset({1, self.size})
        if digit in seen or (not left and not crusts <= seen | {digit}):
            return None
        if digit not in crusts and (not seen or seen == crusts):
            return seen
        filling = sum((seen | {digit}) - crusts)
        if seen and digit in crusts:
            return crusts if filling == self.total else None
        return seen | {digit} if filling <= self.total else None


class Sandwich(Outside):
    id, key, name = "sandwich", "sandwichsum", N_("Sandwich")
    rule = N_("A number outside a row or column is the sum of the digits between its lowest and its highest.")
    noun = N_("the sandwich from {cell}")

    def clauses(self, grid: Geometry) -> Iterator[Clause]:
        yield Clause(self.cells, Filling(self.value, grid.size))

    def figures(self, grid: Geometry) -> Iterator[Figure]:
        inwards = complex(*reversed(self.direction))
        yield Text(middle(self.margin) + inwards * 0.24, str(self.value), 0.34)

    def flaw(self, grid: Geometry) -> str | None:
        most = sum(range(2, grid.size))
        return f"can't add up to {self.value}" if self.value in (1, most - 1) or self.value > most else None

    @classmethod
    def from_entry(cls, entry: Json, size: int) -> Iterator[Self]:
        (margin,) = cells_named([entry["cell"]])
        down, across = ((line < 1) - (line > size) for line in margin)
        if (total := number_in(entry)) is not None:
            yield cls(() if down and across else ray(margin, down, across, size), total, margin)
