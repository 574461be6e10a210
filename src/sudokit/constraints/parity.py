"""Odd and even cells."""

from collections.abc import Iterator
from typing import ClassVar

from sudokit.core.constraints.clauses import Clause, where
from sudokit.core.constraints.figures import Figure, Spot, middle
from sudokit.core.constraints.kinds import OnCell
from sudokit.core.geometry import Geometry
from sudokit.core.words import N_


def leaves(digit: int, remainder: int) -> bool:
    return digit % 2 == remainder


class Parity(OnCell):
    variant, name = "odd-even", N_("Odd and even")
    remainder: ClassVar[int]

    def clauses(self, grid: Geometry) -> Iterator[Clause]:
        yield where(self.cells, leaves, self.remainder)

    def figures(self, grid: Geometry) -> Iterator[Figure]:
        yield Spot(middle(*self.cells), 0.38, square=not self.remainder)


class Odd(Parity):
    id, key, remainder = "odd", "odd", 1
    rule = N_("A grey circle holds an odd digit.")
    noun = N_("the grey circle at {cell}")


class Even(Parity):
    id, key, remainder = "even", "even", 0
    rule = N_("A grey square holds an even digit.")
    noun = N_("the grey square at {cell}")
