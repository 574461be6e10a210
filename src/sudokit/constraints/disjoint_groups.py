"""Disjoint groups."""

from collections.abc import Iterable

from sudokit.core.constraints.kinds import Cells, Everywhere
from sudokit.core.geometry import Geometry
from sudokit.core.words import N_


class DisjointGroups(Everywhere):
    id, key, name, house = "disjoint-groups", "disjointgroups", N_("Disjoint groups"), "group"
    rule = N_("Cells in the same place within their boxes hold different digits.")

    def houses(self, grid: Geometry) -> Iterable[Cells]:
        return zip(*grid.boxes, strict=True)

    def flaw(self, grid: Geometry) -> str | None:
        return None if grid.box else "needs boxes"
