"""Unique loops: deadly patterns of any even length on one pair of digits, as Sudoku Explainer rates them."""

from typing import Any

import cython

if cython.compiled:
    from cython.cimports.sudokit.techniques.base import *
    from cython.cimports.sudokit.techniques.uniqueness.deadly import *
else:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.uniqueness.deadly import DeadlyPattern

_LARGEST_SUBSET = cython.declare(Int, 7)
# Cells tried from one start. Only a large grid with the same few candidates all over comes near it.
_MOST_TRIES = cython.declare(Int, 20_000)


@cython.final
@cython.cclass
class UniqueLoop(DeadlyPattern):
    """Grows a pattern from a bivalue cell, on two sides: one would take the first digit and one the second.

    It is deadly once each house that it touches has one cell of each side.
    """

    path: Ints
    pair: Mask
    tries: Int

    @cython.ccall
    def prepare(self, board: Board, shared: dict[str, Any]) -> object:
        self.path = new_ints(self.memory, 2 * board.size + 1)
        return DeadlyPattern.prepare(self, board, shared)

    @cython.ccall
    @cython.exceptval(-1, check=False)
    def find(self, board: Board, out: Findings) -> Bool:
        for cell in range(board.cell_count):
            if is_pair(board.candidates[cell]):
                self.pair, self.path[0], self.tries = board.candidates[cell], cell, 0
                if not self.has_partners(board, cell):
                    continue
                if self.grow(board, out, 1, board.layout.house_set[cell], 0, 0, 0) or out.spend(self.tries):
                    return True
        return False

    @cython.cfunc
    def slots_with_pair(self, board: Board, house: Int) -> Mask:
        return board.places[house][lowest(self.pair)] & board.places[house][highest(self.pair)]

    @cython.cfunc
    def has_partners(self, board: Board, cell: Int) -> Bool:
        """Whether each house of the cell has another cell with both digits."""
        houses: Word = board.layout.house_set[cell]
        while houses and not is_single(self.slots_with_pair(board, lowest(houses))):
            houses &= houses - 1
        return houses == 0

    @cython.cfunc
    def open_house(self, board: Board, length: Int, lopsided: Word) -> Int:
        """A house that lacks a side: one of the latest cell if possible, so the pattern grows as a ring."""
        layout = board.layout
        for step in range(length - 1, -1, -1):
            for i in range(layout.degree[self.path[step]]):
                if lopsided & word_bit(layout.houses_of[self.path[step]][i]):
                    return layout.houses_of[self.path[step]][i]
        return lowest(lopsided)

    @cython.cfunc
    def grow(
        self, board: Board, out: Findings, length: Int, odd: Word, even: Word, roofs: Int, extras: Mask
    ) -> Bool:
        """`odd` and `even` are the houses in which each side has its cell."""
        if odd == even:
            return roofs > 0 and self.conclude(board, out, length)
        layout = board.layout
        house = self.open_house(board, length, odd ^ even)
        if even & word_bit(house):
            odd, even = even, odd
        slots: Mask = self.slots_with_pair(board, house)
        while slots and self.tries < _MOST_TRIES:
            cell = layout.members[house][lowest(slots)]
            slots &= slots - 1
            self.tries += 1
            own: Mask = board.candidates[cell] & ~self.pair
            now_roofs: Int = roofs + (own != 0)
            # A pattern is found from its first bivalue cell. Past two roof cells, only type 2 is left.
            if (not own and cell <= self.path[0]) or (now_roofs > 2 and not is_single(extras | own)):
                continue
            houses: Word = layout.house_set[cell]
            if houses & even or self.is_on_path(cell, length) or not self.has_partners(board, cell):
                continue
            self.path[length] = cell
            if self.grow(board, out, length + 1, odd, even | houses, now_roofs, extras | own):
                return True
        return False

    @cython.cfunc
    def is_on_path(self, cell: Int, length: Int) -> Bool:
        step: Int = 0
        while step < length and self.path[step] != cell:
            step += 1
        return step < length

    @cython.cfunc
    def conclude(self, board: Board, out: Findings, length: Int) -> Bool:
        cells = no_cells()
        for step in range(length):
            cells = either(cells, only(self.path[step]))
        self.take(board, cells, self.pair)
        self.extra_cost = 5 if length >= 10 else length // 2 - 2
        if count_cells(self.roofs) == 1:
            return self.lone_roof(board, out)
        if is_single(self.extras) and self.lone_extra(board, out):
            return True
        if count_cells(self.roofs) > 2 or not board.layout.common_houses(self.roofs):
            return False
        if not is_single(self.extras) and self.subsets(board, out):
            return True
        for digit in (lowest(self.pair), highest(self.pair)):
            houses: Word = board.layout.common_houses(self.roofs)
            while houses:
                if self.conjugate_pair(board, out, lowest(houses), digit):
                    return True
                houses &= houses - 1
        return False

    @cython.cfunc
    def subsets(self, board: Board, out: Findings) -> Bool:
        """Type 3. A subset of over half the house is found as its complement, naked or hidden."""
        for size in range(2, _LARGEST_SUBSET + 1):
            houses: Word = board.layout.common_houses(self.roofs)
            while houses:
                house = lowest(houses)
                houses &= houses - 1
                empty: Int = count(board.open_slots[house])
                if 2 * size <= empty and self.naked_subsets(board, out, house, size):
                    return True
                if 2 * size < empty and self.hidden_subsets(board, out, house, size):
                    return True
        return False


def techniques() -> list[Technique]:
    return [UniqueLoop("unique-loop", "Unique Loop", "", "1234")]
