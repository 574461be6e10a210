"""Kropki dots, and their negative forms. A dot of either colour exempts its two cells from both of those."""

from collections.abc import Iterator
from typing import ClassVar, Self

from sudokit.core.constraints.clauses import Clause, where
from sudokit.core.constraints.figures import Colour, Figure, Spot, Text, middle
from sudokit.core.constraints.kinds import Cells, Everywhere, Json, Negative, OnEdge
from sudokit.core.geometry import Geometry
from sudokit.core.words import N_


def differ_by(one: int, other: int, difference: int) -> bool:
    return abs(one - other) == difference


def in_ratio(one: int, other: int, ratio: int) -> bool:
    return one == ratio * other or other == ratio * one


def not_consecutive(one: int, other: int) -> bool:
    return not differ_by(one, other, 1)


def in_no_ratio(one: int, other: int, ratios: frozenset[int]) -> bool:
    return not any(in_ratio(one, other, ratio) for ratio in ratios)


class Dot(OnEdge):
    """`value` is None for the `usual` one."""

    variant, name = "kropki", N_("Kropki")
    usual: ClassVar[int]
    colours: ClassVar[tuple[Colour, Colour]]

    @property
    def number(self) -> int:
        return self.usual if self.value is None else int(self.value)

    def figures(self, grid: Geometry) -> Iterator[Figure]:
        at, (fill, ink) = middle(*self.cells), self.colours
        yield Spot(at, 0.11 if self.value is None else 0.14, fill, "ink", above=True)
        if self.value is not None:
            yield Text(at, str(self.value), 0.21, ink)

    @classmethod
    def from_entry(cls, entry: Json, size: int) -> Iterator[Self]:
        for dot in super().from_entry(entry, size):
            yield cls(dot.cells) if dot.value == cls.usual else dot


class WhiteDot(Dot):
    id, key, usual = "white-dot", "difference", 1
    colours = "white", "black"
    rule = N_("Digits joined by a white dot differ by 1, or by the number in the dot.")
    noun = N_("the white dot at {cell}")

    def clauses(self, grid: Geometry) -> Iterator[Clause]:
        yield where(self.cells, differ_by, self.number)


class BlackDot(Dot):
    id, key, usual = "black-dot", "ratio", 2
    colours = "black", "white"
    rule = N_(
        "Of two digits joined by a black dot, one is twice the other, or as many times as the dot says."
    )
    noun = N_("the black dot at {cell}")

    def clauses(self, grid: Geometry) -> Iterator[Clause]:
        yield where(self.cells, in_ratio, self.number)


def undotted(grid: Geometry) -> list[Cells]:
    dotted = {dot.cells for dot in grid.clues(Dot)}
    return [edge for edge in grid.edges if edge not in dotted]


class NonConsecutive(Everywhere):
    id, key, name = "non-consecutive", "nonconsecutive", N_("Non-consecutive")
    rule = N_("Digits side by side never differ by 1, unless a dot joins them.")
    noun = N_("the rule against consecutive digits at {cell}")
    lifted_by = "kropki"

    def clauses(self, grid: Geometry) -> Iterator[Clause]:
        return (where(edge, not_consecutive) for edge in undotted(grid))


class AllBlackDots(Negative):
    id, marks, name = "all-black-dots", "ratio", N_("All black dots")
    rule = N_("Digits side by side are never in a black dot's ratio, unless a dot joins them.")
    noun = N_("the lack of a dot at {cell}")
    lifted_by = "kropki"

    def clauses(self, grid: Geometry) -> Iterator[Clause]:
        ratios = frozenset([dot.number for dot in grid.clues(BlackDot)] or [BlackDot.usual])
        return (where(edge, in_no_ratio, ratios) for edge in undotted(grid))
