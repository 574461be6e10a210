"""Cuts a solved grid into cages as a setter would: connected, small, and with no digit twice in one."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import combinations
from typing import Any

import cython

from sudokit.core.constraints.draft import Draft
from sudokit.core.constraints.kinds import Constraint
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
_IDENTITY = bytes(range(256))


@cython.final
@cython.cclass
class Tiling:
    """It starts from cages of one cell. Whatever it joins, it joins in each of the draft's images too.

    cage_of[cell]  the cells of its cage; `former[cell]` is that before the last join, for those `joined`
    holding[digit] the cells that have it, by the digit's value
    free           the cells that are in none of the cages that are kept
    """

    memory: list[bytes]
    layout: Layout
    chance: Random
    images: list[bytes]
    ways: list[Counter[int]]
    largest: Int
    ease: Int
    digits: Array[Cell, Int]
    holding: Array[Int, Cells]
    free: Cells
    joined: Cells
    cage_of: Array[Cell, Cells]
    former: Array[Cell, Cells]

    def __init__(self, draft: Draft, kept: Iterable[Constraint]) -> None:
        layout: Layout = layout_of(draft.grid)
        solution: bytes = draft.solution
        self.layout, self.chance, self.ease = layout, draft.chance, round(100 * draft.ease)
        self.images = [_IDENTITY, *draft.images]
        self.ways, self.largest = _ways(layout.size), min(LARGEST, layout.size - 1)
        self.memory = []
        self.digits = Array[Cell, Int](self.memory, layout.cell_count)
        self.holding = Array[Int, Cells](self.memory, layout.size + 1)
        self.cage_of = Array[Cell, Cells](self.memory, layout.cell_count)
        self.former = Array[Cell, Cells](self.memory, layout.cell_count)
        self.free = layout.all_cells
        for cell in layout.cells:
            self.digits[cell], self.cage_of[cell] = solution[cell], Cells.of(cell)
            self.holding[self.digits[cell]] += cell
        for clue in kept:
            cage = Cells()
            for named in clue.cells:
                cage += layout.number_of(named)
            self.make_one(cage)
            self.free -= cage

    def cages(self) -> list[tuple[tuple[Any, ...], int]]:
        """The cells and the sum of each new one."""
        self.cut()
        names, cages = self.layout.geometry.cells, []
        for first in self.free:
            if self.cage_of[first].first() == first:
                cells = []
                for cell in self.cage_of[first]:
                    cells.append(names[cell])
                cages.append((tuple(cells), self.total(first)))
        return cages

    @cython.cfunc
    def cut(self) -> object:
        """Going in reading order strands few cells. The easiest puzzles leave some alone."""
        aims = AIMS[(self.ease * (len(AIMS) - 1) + 50) // 100]
        for cell in self.free:
            if self.cage_of[cell].is_single():
                aim: Int = aims[self.chance.below(len(aims))]
                while self.cage_of[cell].size() < aim and self.grow(cell, 1):
                    pass
        for cell in self.free:
            if self.cage_of[cell].is_single() and (self.ease < 90 or self.chance.below(2)):
                for most in range(2, self.largest):
                    if self.grow(cell, most):
                        break
        return None

    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def grow(self, cell: Cell, most: Int) -> Bool:
        """Join its cage to the least dull one beside it that has up to so many cells."""
        best = cell
        least: Int = 0
        for outer in self.beside(self.cage_of[cell]) & self.free:
            if self.cage_of[outer].size() <= most:
                self.join(cell, outer)
                if self.is_sound():
                    dullness = self.dullness(cell, outer)
                    if best == cell or dullness < least:
                        best, least = outer, dullness
                for each in self.joined:
                    self.cage_of[each] = self.former[each]
        self.join(cell, best)
        return best != cell

    @cython.cfunc
    def beside(self, cage: Cells) -> Cells:
        size, cells, found = self.layout.size, self.layout.cells, Cells()
        for cell in cage:
            found += cells[cell - size * (cell >= size)]
            found += cells[cell + size * (cell + size < cells.size())]
            found += cells[cell - (cell % size > 0)]
            found += cells[cell + ((cell + 1) % size > 0)]
        return found - cage

    @cython.cfunc
    def total(self, cell: Cell) -> Int:
        total: Int = 0
        for each in self.cage_of[cell]:
            total += self.digits[each]
        return total

    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def dullness(self, inner: Cell, outer: Cell) -> Int:
        """A cage gives more away if few sets of digits make its sum, and if it keeps within a box."""
        ways: Int = self.ways[self.cage_of[inner].size()][self.total(inner)]
        ways += self.layout.seats[inner][0].house != self.layout.seats[outer][0].house
        return self.chance.below(100) + max(self.ease - 50, 0) * ways

    @cython.cfunc
    def join(self, inner: Cell, outer: Cell) -> object:
        cells = self.layout.cells
        self.joined = Cells()
        image: bytes
        for image in self.images:
            self.make_one(self.cage_of[cells[image[inner]]] | self.cage_of[cells[image[outer]]])
        return None

    @cython.cfunc
    def make_one(self, cage: Cells) -> cython.void:
        for cell in cage - self.joined:
            self.former[cell] = self.cage_of[cell]
        self.joined |= cage
        for cell in cage:
            self.cage_of[cell] = cage

    @cython.cfunc
    def is_sound(self) -> Bool:
        """Whether the last join made only cages that can stay."""
        for one in self.joined:
            if self.cage_of[one].size() > self.largest:
                return False
            for other in (self.cage_of[one] - self.former[one]).after(one):
                if self.digits[one] == self.digits[other]:
                    return False
                if self.lines_could_swap(one, other) or self.digits_could_swap(one, other):
                    return False
        return True

    @cython.cfunc
    def lines_could_swap(self, one: Cell, other: Cell) -> Bool:
        """Whether, in one line, they close a ring of digits with pairs that are caged in parallel lines.

        3 5      No sum would tell it from the ring with each pair the other way round.
        5 8      Most second solutions are of this kind.
        8 3
        """
        layout, digits = self.layout, self.digits
        if layout.row_of[one] == layout.row_of[other]:
            across = layout.column_of[one]
        elif layout.column_of[one] == layout.column_of[other]:
            across = layout.row_of[one]
        else:
            return False
        second = other
        while digits[second] != digits[one]:
            first = (self.holding[digits[second]] & layout.cells_of[across]).first()
            second = layout.cells[first + other - one]
            if not self.cage_of[first].has(second):
                return False
        return True

    @cython.cfunc
    def digits_could_swap(self, one: Cell, other: Cell) -> Bool:
        """Whether their two digits are caged together wherever a swap of these would force another."""
        both = self.holding[self.digits[one]] | self.holding[self.digits[other]]
        swapped, forced = Cells(), Cells.of(one)
        while forced:
            cell = forced.first()
            if (self.cage_of[cell] & both).is_single():
                return False
            swapped += cell
            forced = (forced | (self.layout.peers[cell] & both)) - swapped
        return True


@cache
def _ways(size: int) -> list[Counter[int]]:
    """By a cage's length and sum, how many sets of digits it could hold."""
    return [Counter(map(sum, combinations(range(1, size + 1), length))) for length in range(LARGEST + 1)]
