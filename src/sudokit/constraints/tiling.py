"""Cuts a solved grid into cages as a setter would: connected, small, and with no digit twice in one."""

from collections import Counter
from functools import cache
from itertools import combinations

import cython

from sudokit.core.constraints.draft import Draft
from sudokit.core.engine.layout import layout_of

if not cython.compiled:
    from sudokit.core.engine.randomness import Random
    from sudokit.core.engine.vocabulary import *

# How many cells a new cage aims at, from the hardest puzzles to the easiest.
AIMS = (
    (3, 3, 4, 4, 5),
    (2, 3, 3, 3, 4, 4, 5),
    (2, 2, 2, 3, 3, 3, 4),
    (2, 2, 2, 2, 3, 3, 4),
    (2, 2, 2, 2, 3),
)
LARGEST = 5


@cython.final
@cython.cclass
class Tiling:
    """It starts from cages of one cell. Whatever it joins, it joins in each of the draft's images too.

    Cells go by their index, and a cage by one of its cells. `trial` is `cage_of` after a join.
    """

    memory: list[bytes]
    chance: Random
    images: list[bytes]
    ways: list[Counter[int]]
    size: Int
    cell_count: Int
    largest: Int
    ease: Int
    digits: Ints
    box_of: Ints
    is_free: Ints
    cage_of: Ints
    trial: Ints
    members: Stack[Int]

    def __init__(self, draft: Draft, kept: list[list[int]]) -> None:
        layout: Layout = layout_of(draft.grid)
        solution: bytes = draft.solution
        self.chance, self.size, self.cell_count = draft.chance, layout.size, layout.cell_count
        self.images = [bytes(range(self.cell_count)), *draft.images]
        self.ways, self.largest = _ways(self.size), min(LARGEST, self.size - 1)
        self.ease = round(100 * draft.ease)
        memory = self.memory = []
        self.digits, self.box_of = Ints(memory, self.cell_count), Ints(memory, self.cell_count)
        self.is_free, self.cage_of = Ints(memory, self.cell_count), Ints(memory, self.cell_count)
        self.trial, self.members = Ints(memory, self.cell_count), Stack[Int](memory, self.cell_count)
        for cell in range(self.cell_count):
            self.digits[cell], self.box_of[cell] = solution[cell], layout.seats[layout.cells[cell]][0].house
            self.is_free[cell], self.cage_of[cell] = True, cell
        for cage in kept:
            for cell in cage:
                self.is_free[cell], self.cage_of[cell] = False, cage[0]

    def cages(self) -> list[list[int]]:
        """The new ones. Going in reading order strands few cells; the easiest puzzles leave some alone."""
        aims = AIMS[(self.ease * (len(AIMS) - 1) + 50) // 100]
        for cell in range(self.cell_count):
            if self.is_free[cell] and self.gather(self.cage_of, cell) == 1:
                aim: Int = aims[self.chance.below(len(aims))]
                while self.gather(self.cage_of, cell) < aim and self.grow(cell, 1):
                    pass
        for cell in range(self.cell_count):
            is_stranded = self.is_free[cell] and self.gather(self.cage_of, cell) == 1
            for most in range(
                2, self.largest if is_stranded and (self.ease < 90 or self.chance.below(2)) else 0
            ):
                if self.grow(cell, most):
                    break
        cages: dict[int, list[int]] = {}
        for cell in range(self.cell_count):
            if self.is_free[cell]:
                cages.setdefault(self.cage_of[cell], []).append(cell)
        return list(cages.values())

    @cython.cfunc
    def gather(self, cage_of: Ints, cell: Int) -> Int:
        """List the cells of its cage in `members`, and count them."""
        self.members.clear()
        for other in range(self.cell_count):
            if cage_of[other] == cage_of[cell]:
                self.members.push(other)
        return self.members.size()

    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def grow(self, cell: Int, most: Int) -> Bool:
        """Join its cage to the least dull one beside it that has up to so many cells."""
        best: Int = -1
        least: Int = 0
        for outer in range(self.cell_count):
            if not self.is_free[outer] or not self.touches(outer, self.cage_of[cell]):
                continue
            if self.gather(self.cage_of, outer) <= most and self.try_joining(cell, outer):
                dullness = self.dullness(cell, outer)
                if best < 0 or dullness < least:
                    best, least = outer, dullness
        if best >= 0 and self.try_joining(cell, best):
            self.cage_of.copy_from(self.trial, self.cell_count)
        return best >= 0

    @cython.cfunc
    def touches(self, cell: Int, cage: Int) -> Bool:
        size, cage_of = self.size, self.cage_of
        return cage_of[cell] != cage and (
            (cell >= size and cage_of[cell - size] == cage)
            or (cell + size < self.cell_count and cage_of[cell + size] == cage)
            or (cell > 0 and cage_of[cell - 1] == cage and cell % size > 0)
            or (cell + 1 < self.cell_count and cage_of[cell + 1] == cage and (cell + 1) % size > 0)
        )

    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def dullness(self, inner: Int, outer: Int) -> Int:
        """A cage gives more away if few sets of digits make its sum, and if it keeps within a box."""
        length = self.gather(self.trial, inner)
        total: Int = 0
        for cell in self.members:
            total += self.digits[cell]
        ways: Int = self.ways[length][total] + (self.box_of[inner] != self.box_of[outer])
        return self.chance.below(100) + max(self.ease - 50, 0) * ways

    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def try_joining(self, inner: Int, outer: Int) -> Bool:
        trial = self.trial
        trial.copy_from(self.cage_of, self.cell_count)
        image: bytes
        for image in self.images:
            self.gather(trial, image[outer])
            for cell in self.members:
                trial[cell] = trial[image[inner]]
        for image in self.images:
            if self.gather(trial, image[inner]) > self.largest:
                return False
            for one in self.members:
                for other in self.members:
                    if one < other and (
                        self.digits[one] == self.digits[other] or self.could_swap(one, other)
                    ):
                        return False
        return True

    @cython.cfunc
    def could_swap(self, one: Int, other: Int) -> Bool:
        """Whether, in one line, they face the same digits the other way round in a cage of a parallel line.

        3 5      No sum would tell the two ways apart. Two in three second solutions are of this kind.
        5 3
        """
        size, digits, gap = self.size, self.digits, other - one
        if one // size == other // size:
            start, stride = one % size, size
        elif gap % size == 0:
            start, stride = one - one % size, 1
        else:
            return False
        for line in range(size):
            cell = start + line * stride
            if digits[cell] == digits[other]:
                return digits[cell + gap] == digits[one] and self.trial[cell] == self.trial[cell + gap]
        return False


@cache
def _ways(size: int) -> list[Counter[int]]:
    """By a cage's length and sum, how many sets of digits it could hold."""
    return [Counter(map(sum, combinations(range(1, size + 1), length))) for length in range(LARGEST + 1)]
