"""Palindromes."""

from collections.abc import Iterator
from operator import eq

from sudokit.core.constraints.clauses import Clause, where
from sudokit.core.constraints.figures import Figure, Line, through
from sudokit.core.constraints.kinds import OnLine
from sudokit.core.geometry import Geometry
from sudokit.core.words import N_


class Palindrome(OnLine):
    id, key, name = "palindrome", "palindrome", N_("Palindrome")
    rule = N_("The digits on a plain grey line read the same from either end.")
    noun = N_("the palindrome from {cell}")

    def clauses(self, grid: Geometry) -> Iterator[Clause]:
        half = self.cells[: len(self.cells) // 2]
        return (where((a, b), eq) for a, b in zip(half, reversed(self.cells), strict=False) if a != b)

    def figures(self, grid: Geometry) -> Iterator[Figure]:
        yield Line(through(self.cells), "grey", 0.14)
