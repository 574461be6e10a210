"""Reads a sum as an equation on its empty cells, and a cage as its combinations."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from typing import Self

from sudokit.core.constraints.clauses import Clause, Distinct, Total
from sudokit.core.geometry import Candidate, Cell
from sudokit.core.model.position import Position
from sudokit.core.proof.lines import Ground, Sum
from sudokit.reports.reading.grounds import are_few, ways


@dataclass(frozen=True, slots=True)
class Equation:
    """The cells `plus` add up to `total` more than the cells `minus`."""

    plus: tuple[Cell, ...]
    minus: tuple[Cell, ...]
    total: int

    @classmethod
    def of(cls, ground: Ground) -> Self | None:
        """None for what is no plain sum or difference."""
        if isinstance(ground, Sum):
            weights, total = ground.weights, total_of_houses(ground) - sum(totals_of_cages(ground))
        elif isinstance(ground, Clause) and isinstance(rule := ground.rule, Total):
            weights = dict(zip(ground.cells, rule.weights or [1] * len(ground.cells), strict=True))
            total = rule.total
        else:
            return None
        plus, minus = (tuple(cell for cell in weights if weights[cell] == sign) for sign in (1, -1))
        return cls(plus, minus, total).upright() if len(plus + minus) == len(weights) else None

    @property
    def cells(self) -> tuple[Cell, ...]:
        return self.plus + self.minus

    def flipped(self) -> Self:
        return type(self)(self.minus, self.plus, -self.total)

    def upright(self) -> Self:
        """With the larger side first."""
        return self.flipped() if not self.plus or (self.minus and self.total < 0) else self

    def remainder(self, position: Position) -> Self:
        """What is left for the empty cells."""
        held = position.digit
        plus, minus = (tuple(cell for cell in side if not held(cell)) for side in (self.plus, self.minus))
        return type(self)(
            plus, minus, self.total - sum(map(held, self.plus)) + sum(map(held, self.minus))
        ).upright()

    def without(self, cell: Cell) -> Self:
        """The others, turned so that the cell is `total`, less their `plus` and with their `minus` added."""
        turned = self if cell in self.plus else self.flipped()
        return type(self)(tuple(each for each in turned.plus if each != cell), turned.minus, turned.total)

    def reach(self, position: Position, apart: bool) -> set[int]:
        """What its cells can come to. `apart` minds their conflicts, if they are few enough."""
        count = len(self.plus)
        if apart and are_few(position, self.cells):
            return {sum(way[:count]) - sum(way[count:]) for way in ways(position, self.cells, Distinct())}
        sums = {0}
        for place, cell in enumerate(self.cells):
            sign = 1 if place < count else -1
            sums = {so_far + sign * digit for so_far in sums for digit in position.candidates(cell)}
        return sums


def total_of_houses(ground: Sum) -> int:
    return sum(sum(range(len(house.cells) + 1)) for house in ground.houses)


def totals_of_cages(ground: Sum) -> list[int]:
    return [cage.rule.total for cage in sorted(ground.cages) if isinstance(cage.rule, Total)]


@dataclass(frozen=True, slots=True)
class Combination:
    """Digits for a cage's empty `cells`. `fits` are the candidates in any way to arrange them there."""

    digits: tuple[int, ...]
    cells: tuple[Cell, ...]
    fits: frozenset[Candidate]

    def __str__(self) -> str:
        return "+".join(map(str, self.digits))

    def places(self, digit: int) -> list[Candidate]:
        return [each for each in self.fits if each.digit == digit]

    def denies(self, position: Position, candidate: Candidate) -> bool:
        if candidate.cell in self.cells:
            return candidate not in self.fits
        places = self.places(candidate.digit)
        return bool(places) and all(position.conflicts(candidate, each) for each in places)

    def denies_all(self, position: Position, members: Iterable[Candidate]) -> bool:
        return all(self.denies(position, member) for member in members)

    def excludes(self, position: Position, other: "Combination") -> bool:
        """Whether one of them leaves a digit or a cell of the other with nothing."""
        return any(
            one.denies_all(position, members)
            for one, two in ((self, other), (other, self))
            for members in (
                *map(two.places, two.digits),
                *([each for each in two.fits if each.cell == cell] for cell in two.cells),
            )
        )


def combinations_of(position: Position, cage: Equation) -> list[Combination]:
    """Each set of different digits that the cage lacks and that completes its sum, fit or not."""
    left, held = cage.remainder(position), set(map(position.digit, cage.cells))
    unused = [digit for digit in range(1, position.geometry.size + 1) if digit not in held]
    sets = (each for each in combinations(unused, len(left.cells)) if sum(each) == left.total)
    return [Combination(each, left.cells, _fits(position, left.cells, each)) for each in sets]


def _fits(position: Position, cells: tuple[Cell, ...], digits: tuple[int, ...]) -> frozenset[Candidate]:
    @cache
    def placing(rest: frozenset[int]) -> frozenset[Candidate]:
        cell, found = cells[-len(rest)], set[Candidate]()
        for digit in rest.intersection(position.candidates(cell)):
            if len(rest) == 1:
                found.add(Candidate(*cell, digit))
            elif later := placing(rest - {digit}):
                found |= {Candidate(*cell, digit), *later}
        return frozenset(found)

    return placing(frozenset(digits))
