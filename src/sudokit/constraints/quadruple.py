"""Quadruples: digits written on the corner that four cells share."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from sudokit.core.constraints.clauses import Clause, Rule
from sudokit.core.constraints.draft import Draft
from sudokit.core.constraints.figures import Figure, Spot, Text, middle
from sudokit.core.constraints.kinds import Json, OnCells, cells_named, names_of
from sudokit.core.geometry import SYMBOLS, Geometry, block
from sudokit.core.words import N_


@dataclass(frozen=True)
class Includes(Rule):
    """It starts from the digits that are wanted, and remembers those still missing."""

    start: tuple[int, ...]

    def read(self, seen: tuple[int, ...], digit: int, left: int) -> Hashable | None:
        missing = list(seen)
        if digit in missing:
            missing.remove(digit)
        return tuple(missing) if len(missing) <= left else None


class Quadruple(OnCells):
    """`value` is its digits, in order."""

    id, key, name = "quadruple", "quadruple", N_("Quadruple")
    rule = N_("The digits in a circle on a corner all appear in the four cells around it.")
    noun = N_("the circle at the corner of {cell}")

    def clauses(self, grid: Geometry) -> Iterator[Clause]:
        yield Clause(self.cells, Includes(self.value))

    def figures(self, grid: Geometry) -> Iterator[Figure]:
        at, digits = middle(*self.cells), [SYMBOLS[digit - 1] for digit in self.value]
        yield Spot(at, 0.25, "paper", "ink", above=True)
        rows = [digits] if len(digits) < 3 else [digits[:2], digits[2:]]
        for index, row in enumerate(rows):
            yield Text(at + 0.19j * (index - (len(rows) - 1) / 2), "".join(row), 0.21)

    def flaw(self, grid: Geometry) -> str | None:
        if self.cells != block(self.cells[0].row - 1, self.cells[0].column - 1, 2, 2):
            return "is not on the corner of four cells"
        fits = len(self.value) <= 4 and all(1 <= digit <= grid.size for digit in self.value)
        return None if fits else f"must have up to four digits from 1 to {grid.size}"

    @classmethod
    def propose(cls, draft: Draft) -> Iterator[Self]:
        corners = draft.shuffled(draft.grid.pairs_apart(1, 1))
        squares = (block(row - 1, column - 1, 2, 2) for (row, column), _ in corners)
        return draft.scattered(draft.fitting(cls, square) for square in squares)

    @classmethod
    def values(cls, digits: Sequence[int], size: int) -> Iterable[tuple[int, ...]]:
        return [tuple(sorted(digits))]

    @classmethod
    def from_entry(cls, entry: Json, size: int) -> Iterator[Self]:
        if entry.get("values"):
            yield cls(cells_named(entry["cells"]), tuple(sorted(map(int, entry["values"]))))

    def to_json(self, size: int) -> Json:
        return {self.key: [{"cells": names_of(self.cells), "values": list(self.value)}]}
