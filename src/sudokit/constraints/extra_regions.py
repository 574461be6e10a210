"""Extra regions, of which the windows of a windoku are the best known."""

from collections.abc import Iterator
from itertools import islice
from math import isqrt
from typing import Self

from sudokit.core.constraints.clauses import Clause, Distinct
from sudokit.core.constraints.draft import Draft
from sudokit.core.constraints.figures import Figure, Shade
from sudokit.core.constraints.growth import grown, larger_patches
from sudokit.core.constraints.kinds import Cells, Everywhere, Json, OnCells, cells_named, names_of
from sudokit.core.geometry import Geometry, block
from sudokit.core.words import N_


def windows(size: int) -> list[Cells]:
    side = isqrt(size)
    starts = range(1, size - side + 1, side + 1) if side * side == size else ()
    return [block(top, left, side, side) for top in starts for left in starts]


class Windows(Everywhere):
    id, key, name, house = "windoku", "extraregion", N_("Windoku"), "window"
    rule = N_("Each shaded window also holds every digit once.")

    def houses(self, grid: Geometry) -> list[Cells]:
        return windows(grid.size)

    def figures(self, grid: Geometry) -> Iterator[Figure]:
        yield from (Shade(window, bordered=True) for window in windows(grid.size))

    def flaw(self, grid: Geometry) -> str | None:
        fits = windows(grid.size) and (grid.regions or (grid.box and grid.box[0] == grid.box[1]))
        return None if fits else "needs square boxes: a 4x4, 9x9 or 16x16 grid"

    @classmethod
    def from_json(cls, data: Json, size: int) -> Iterator[Self]:
        drawn = {tuple(sorted(cells_named(entry["cells"]))) for entry in data.get(cls.key) or ()}
        if drawn and windows(size) and drawn.issuperset(windows(size)):
            yield cls()

    def to_json(self, size: int) -> Json:
        return {self.key: [{"cells": names_of(window)} for window in windows(size)]}


class ExtraRegion(OnCells):
    """A house, unless it is too small to hold every digit."""

    id, key, name, house = "extra-regions", "extraregion", N_("Extra regions"), "extra"
    rule = N_("No digit repeats in a shaded region with a thin border.")
    noun = N_("the shaded region at {cell}")

    def houses(self, grid: Geometry) -> Iterator[Cells]:
        if len(self.cells) == grid.size:
            yield self.cells

    def clauses(self, grid: Geometry) -> Iterator[Clause]:
        if len(self.cells) < grid.size:
            yield Clause(self.cells, Distinct())

    def figures(self, grid: Geometry) -> Iterator[Figure]:
        yield Shade(self.cells, bordered=True)

    def flaw(self, grid: Geometry) -> str | None:
        return f"has more than {grid.size} cells" if len(self.cells) > grid.size else None

    @classmethod
    def propose(cls, draft: Draft) -> Iterator[Self]:
        size, houses = draft.grid.size, {house.cells for house in draft.grid.houses}
        regions = grown(cls, draft, larger_patches, range(size, size + 1))
        return islice((region for region in regions if region.cells not in houses), size // 2)

    @classmethod
    def from_json(cls, data: Json, size: int) -> Iterator[Self]:
        taken = windows(size) if any(Windows.from_json(data, size)) else []
        return (region for region in super().from_json(data, size) if region.cells not in taken)
