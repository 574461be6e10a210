"""Clones."""

from collections.abc import Iterator
from operator import eq
from typing import Self

from sudokit.core.constraints.clauses import Clause, where
from sudokit.core.constraints.kinds import Cells, Constraint, Json, cells_named, names_of
from sudokit.core.geometry import Geometry
from sudokit.core.words import N_


class Clone(Constraint):
    """`cells` go in pairs: one of the first patch, then its twin in the second."""

    id, key, name = "clone", "clone", N_("Clones")
    rule = N_("Two patches with the same shading hold the same digits in the same places.")
    noun = N_("the clone at {cell}")

    def in_order(self, cells: Cells) -> Cells:
        pairs = list(zip(cells[::2], cells[1::2], strict=True))
        return tuple(cell for pair in min(sorted(pairs), sorted((b, a) for a, b in pairs)) for cell in pair)

    def clauses(self, grid: Geometry) -> Iterator[Clause]:
        return (where(pair, eq) for pair in zip(self.cells[::2], self.cells[1::2], strict=True))

    @classmethod
    def from_entry(cls, entry: Json, size: int) -> Iterator[Self]:
        pairs = zip(cells_named(entry["cells"]), cells_named(entry["cloneCells"]), strict=True)
        yield cls(tuple(cell for pair in pairs for cell in pair))

    def to_entry(self, size: int) -> Json:
        return {"cells": names_of(self.cells[::2]), "cloneCells": names_of(self.cells[1::2])}
