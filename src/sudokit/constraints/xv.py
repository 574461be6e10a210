"""X and V marks, and the rule that all are given."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Self

from sudokit.core.constraints.clauses import Clause, Total, where
from sudokit.core.constraints.figures import Figure, Spot, Text, middle
from sudokit.core.constraints.kinds import Json, Negative, OnEdge, cells_named
from sudokit.core.geometry import Geometry
from sudokit.core.words import N_

SUMS = {"X": 10, "V": 5}


def makes_neither(one: int, other: int) -> bool:
    return one + other not in SUMS.values()


class XV(OnEdge):
    """`value` is the letter."""

    id, key, name = "xv", "xv", N_("XV")
    rule = N_("Digits joined by an X add up to 10, and by a V to 5.")
    noun = N_("the X or V at {cell}")

    def clauses(self, grid: Geometry) -> Iterator[Clause]:
        yield Clause(self.cells, Total(SUMS[self.value]))

    def figures(self, grid: Geometry) -> Iterator[Figure]:
        yield Spot(middle(*self.cells), 0.14, "paper", above=True)
        yield Text(middle(*self.cells), self.value, 0.28)

    def flaw(self, grid: Geometry) -> str | None:
        return super().flaw(grid) if self.value in SUMS else "is neither an X nor a V"

    @classmethod
    def values(cls, digits: Sequence[int], size: int) -> Iterable[str]:
        return SUMS

    @classmethod
    def from_entry(cls, entry: Json, size: int) -> Iterator[Self]:
        yield cls(cells_named(entry["cells"]), str(entry.get("value")).upper())


class AllXV(Negative):
    id, marks, name = "all-xv", "xv", N_("All X and V")
    rule = N_("Digits side by side never add up to 5 or 10, unless a V or an X joins them.")
    noun = N_("the lack of an X or V at {cell}")
    lifted_by = "xv"

    def clauses(self, grid: Geometry) -> Iterator[Clause]:
        marked = {mark.cells for mark in grid.clues(XV)}
        return (where(edge, makes_neither) for edge in grid.edges if edge not in marked)
