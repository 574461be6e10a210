"""Arrows. A circle with several arrows is several clues."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from sudokit.core.constraints.clauses import Clause, Total
from sudokit.core.constraints.draft import Draft
from sudokit.core.constraints.figures import Figure, Line, Spot, middle, through
from sudokit.core.constraints.growth import grown, longer_lines
from sudokit.core.constraints.kinds import Cells, Constraint, Json, Move, cells_named, names_of
from sudokit.core.geometry import Cell, Geometry
from sudokit.core.words import N_


@dataclass(frozen=True)
class Arrow(Constraint):
    """`cells` are the line, from where it leaves the circle. A `pill` is a circle of several cells."""

    pill: Cells = ()

    id, key, name = "arrow", "arrow", N_("Arrow")
    rule = N_("The digits along an arrow add up to the number in its circle, and may repeat.")
    noun = N_("the arrow from {cell}")

    @property
    def circle(self) -> Cells:
        return self.pill or self.cells[:1]

    def clauses(self, grid: Geometry) -> Iterator[Clause]:
        shaft = self.cells[1:]
        powers = [-(10**power) for power in reversed(range(len(self.circle)))]
        yield Clause(self.circle + shaft, Total(0, weights=(*powers, *[1] * len(shaft))))

    def figures(self, grid: Geometry) -> Iterator[Figure]:
        start, following, *rest = through(self.cells)
        rim = start + (following - start) / abs(following - start) * 0.4
        yield Line((rim, following, *rest), "dim", 0.04, arrowhead=True)
        if self.pill:
            yield Line(through(self.pill), "dim", 0.8)
            yield Line(through(self.pill), "paper", 0.73)
        else:
            yield Spot(middle(*self.circle), 0.4, "paper", "dim")

    def flaw(self, grid: Geometry) -> str | None:
        if self.pill and (grid.size > 9 or len(self.pill) > 3):
            return "has a pill, which may have three cells at most, on a grid up to 9x9"
        return None if self.cells[0] in self.circle else "does not start in its circle"

    def moved(self, move: Move) -> Self:
        return replace(super().moved(move), pill=tuple(map(move, self.pill)))

    @classmethod
    def propose(cls, draft: Draft) -> Iterator[Self]:
        return grown(cls, draft, longer_lines, range(3, 6))

    @classmethod
    def from_entry(cls, entry: Json, size: int) -> Iterator[Self]:
        circle: list[Cell] = sorted(cells_named(entry["cells"]))
        for line in map(cells_named, entry["lines"]):
            if len(line) > 1:
                yield cls(line, pill=tuple(circle) if circle != [line[0]] else ())

    def to_entry(self, size: int) -> Json:
        return {"cells": names_of(self.circle), "lines": [names_of(self.cells)]}
