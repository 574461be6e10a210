"""Cuts a solved grid into cages as a setter would: connected, small, and with no digit twice in one."""

from collections import Counter
from functools import cache
from itertools import combinations

from sudokit.core.constraints.draft import Draft
from sudokit.core.constraints.kinds import Cells
from sudokit.core.geometry import Cell, Geometry

# How many cells a new cage aims at, from the hardest puzzles to the easiest.
AIMS = ((3, 3, 4, 4, 5), (2, 3, 3, 3, 4, 4, 5), (2, 2, 2, 3, 3, 3, 4), (2, 2, 2, 2, 3, 3, 4), (2, 2, 2, 2, 3))
LARGEST = 5


class Tiling:
    """It starts from cages of one cell. Whatever it joins, it joins in each of the draft's images too."""

    def __init__(self, draft: Draft, free: list[Cell]) -> None:
        self.draft, self.free = draft, free
        self.cage_of: dict[Cell, Cells] = {cell: (cell,) for cell in free}
        self.beside = _beside(draft.grid.size)
        self.largest = min(LARGEST, draft.grid.size - 1)

    def cages(self) -> list[Cells]:
        """Going in reading order strands few cells. The easiest puzzles leave some of those alone."""
        draft, cage_of = self.draft, self.cage_of
        aims = AIMS[round(draft.ease * (len(AIMS) - 1))]
        for cell in self.free:
            aim = draft.pick(aims) if len(cage_of[cell]) == 1 else 0
            while len(cage_of[cell]) < aim and self._grow(cell, 1):
                pass
        for cell in self.free:
            if len(cage_of[cell]) == 1 and (draft.ease < 0.9 or draft.chance.below(2)):
                any(self._grow(cell, most) for most in range(2, self.largest))
        return list(dict.fromkeys(cage_of.values()))

    def _grow(self, cell: Cell, most: int) -> bool:
        """Join its cage to one beside it that has up to so many cells."""
        cage_of = self.cage_of
        sides = [
            (inner, outer)
            for inner in cage_of[cell]
            for outer in self.beside[inner]
            if outer in cage_of and len(cage_of[outer]) <= most and outer not in cage_of[cell]
        ]
        return any(self._join(*side) for side in sorted(sides, key=self._dullness))

    def _dullness(self, side: tuple[Cell, Cell]) -> float:
        """A cage gives more away if few sets of digits make its sum, and if it keeps within a box."""
        draft, (inner, outer) = self.draft, side
        if draft.ease <= 0.5:
            return draft.fraction()
        cells, houses = self.cage_of[inner] + self.cage_of[outer], draft.grid.houses_of
        ways = _ways(draft.grid.size, len(cells))[sum(draft.digits(cells))]
        return draft.fraction() + (draft.ease - 0.5) * (ways + (houses[inner][0] is not houses[outer][0]))

    def _join(self, inner: Cell, outer: Cell) -> bool:
        joined: dict[Cell, Cells] = {}
        for one, other in (inner, outer), *((image[inner], image[outer]) for image in self.draft.images):
            cage = joined.get(one) or self.cage_of[one]
            if other not in cage:
                cage += joined.get(other) or self.cage_of[other]
                if not len(cage) == len(set(self.draft.digits(cage))) <= self.largest:
                    return False
                joined.update(dict.fromkeys(cage, cage))
        self.cage_of.update(joined)
        return True


@cache
def _ways(size: int, cells: int) -> Counter[int]:
    return Counter(map(sum, combinations(range(1, size + 1), cells)))


@cache
def _beside(size: int) -> dict[Cell, list[Cell]]:
    grid = Geometry(size, None)
    return {cell: grid.beside(cell) for cell in grid.cells}
