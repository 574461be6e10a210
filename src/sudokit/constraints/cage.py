"""Killer cages."""

from collections.abc import Hashable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import starmap
from typing import Self

from sudokit.constraints.tiling import Tiling
from sudokit.core.constraints.clauses import Clause, Distinct, Total
from sudokit.core.constraints.draft import Draft
from sudokit.core.constraints.figures import Fence, Figure, Tag
from sudokit.core.constraints.kinds import Json, Move, OnCells, cells_named, number_in, sum_flaw
from sudokit.core.geometry import Cell, Geometry
from sudokit.core.words import N_

_total = cache(Total)
_fix = object.__setattr__


class Cage(OnCells):
    """`value` is its sum, if it has one."""

    id, key, name = "killer", "killercage", N_("Killer")
    rule = N_("The digits in a dashed cage add up to the number in its corner, and do not repeat in it.")
    noun = N_("the cage at {cell}")
    may_overlap, tiles = False, True

    def __init__(self, cells: Iterable[Cell] = (), value: int | None = None) -> None:
        """Each killer has some thirty, and the dataclass's own way takes twice as long."""
        _fix(self, "cells", tuple(sorted(cells)))
        _fix(self, "value", value)

    def clauses(self, grid: Geometry) -> Iterable[Clause]:
        return (Clause(self.cells, Distinct() if self.value is None else _total(self.value, True)),)

    def figures(self, grid: Geometry) -> Iterator[Figure]:
        yield Fence(self.cells)
        if self.value is not None:
            yield Tag(self.cells[0], str(self.value))

    def flaw(self, grid: Geometry) -> str | None:
        cells = len(self.cells)
        if cells > grid.size:
            return f"has {cells} cells, too many for {grid.size} different digits"
        least = cells * (cells + 1) // 2
        return sum_flaw(self.value, least, least + cells * (grid.size - cells))

    def moved(self, move: Move) -> Self:
        return type(self)(map(move, self.cells), self.value)

    @classmethod
    def propose(cls, draft: Draft) -> list[Self]:
        kept = [clue for clue in draft.clues if isinstance(clue, cls)]
        return list(starmap(cls, Tiling(draft, kept).cages()))

    @property
    def room(self) -> Iterable[Hashable]:
        """Lines and marks may be drawn within it."""
        return ()

    @classmethod
    def from_json(cls, data: Json, size: int) -> Iterator[Self]:
        named, entries = cls._named, data.get(cls.key) or ()
        # SudokuPad keeps notes in cages of no cells.
        return iter([named(each.get("value"), *cells) for each in entries if (cells := each.get("cells"))])

    @classmethod
    @lru_cache(maxsize=1 << 15)
    def _named(cls, value: object, *cells: str) -> Self:
        """The same small cages come again and again in a file of killers."""
        return cls(cells_named(cells), number_in({"value": value}))
