"""Little killers: sums of diagonals, written outside the grid."""

from collections.abc import Iterator
from typing import Self

from sudokit.core.constraints.clauses import Clause, Total
from sudokit.core.constraints.draft import Draft
from sudokit.core.constraints.figures import Figure, Line, Text, middle
from sudokit.core.constraints.kinds import Json, Outside, cells_named, names_of, number_in, ray, sum_flaw
from sudokit.core.geometry import Cell, Geometry
from sudokit.core.words import N_

DIRECTIONS = {"UL": (-1, -1), "UR": (-1, 1), "DL": (1, -1), "DR": (1, 1)}


class LittleKiller(Outside):
    id, key, name = "little-killer", "littlekillersum", N_("Little killer")
    rule = N_("A number outside the grid is the sum of the diagonal that its arrow points along.")
    noun = N_("the diagonal sum from {cell}")

    def clauses(self, grid: Geometry) -> Iterator[Clause]:
        yield Clause(self.cells, Total(self.value))

    def figures(self, grid: Geometry) -> Iterator[Figure]:
        corner, way = middle(self.margin, self.cells[0]), complex(*reversed(self.direction))
        yield Line((corner - way * 0.19, corner - way * 0.04), "ink", 0.025, arrowhead=True)
        yield Text(corner - complex(way.real * 0.33, way.imag * 0.34), str(self.value), 0.27)

    def flaw(self, grid: Geometry) -> str | None:
        return sum_flaw(self.value, len(self.cells), len(self.cells) * grid.size)

    @classmethod
    def stations(cls, draft: Draft) -> Iterator[tuple[Cell, tuple[int, int]]]:
        """Each side has the diagonals of its far half, so that the arrows go round like a pinwheel."""
        size = draft.grid.size
        for line in draft.shuffled(range(size // 3, size - 1))[: size // 2]:
            yield Cell(0, line), (1, 1)
            yield Cell(line, size + 1), (1, -1)
            yield Cell(size + 1, size + 1 - line), (-1, -1)
            yield Cell(size + 1 - line, 0), (-1, 1)

    @classmethod
    def from_entry(cls, entry: Json, size: int) -> Iterator[Self]:
        (margin,) = cells_named([entry["cell"]])
        if (total := number_in(entry)) is not None:
            yield cls(ray(margin, *DIRECTIONS[entry["direction"]], size), total, margin)

    def to_entry(self, size: int) -> Json:
        direction = next(name for name, move in DIRECTIONS.items() if move == self.direction)
        return {**super().to_entry(size), "direction": direction, "cells": names_of(self.cells)}
