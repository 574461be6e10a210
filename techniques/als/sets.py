"""Almost locked sets: n cells of a house with n + 1 digits. If one digit is absent, all others are there."""

from typing import Any

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *

_MOST_SETS = cython.declare(Int, 2048)


class AlmostLockedSets:
    """After `refresh`, the board's `length` sets, smallest first. A bivalue cell is a set of one.

    A *node* is one digit of one set, numbered `candidate_at(index, digit)`.

    cells[index], sizes[index]  its cells and how many; `digits[index]` and `houses[index]` likewise
    starts[size]                the index of the first set with that many cells or more, for sizes to 9
    holders[node]               the set's cells that have the digit
    seeing[node]                the cells that have the digit and see all of those

    Grids above 9x9 have sets of up to five cells. Past `capacity` sets, the largest sizes are left out.
    """

    def __init__(self, board: Board) -> None:
        self.capacity = _MOST_SETS
        self.clock = board.clock - 1
        self.length = self.gathered = self.largest = 0
        self.memory: list[bytes] = []
        self.sizes = new_ints(self.memory, self.capacity)
        self.digits = new_ints(self.memory, self.capacity)
        self.houses = new_ints(self.memory, self.capacity)
        self.starts = new_ints(self.memory, 10)
        self.cells = new_cell_sets(self.memory, self.capacity)
        self.holders = new_cell_sets(self.memory, candidate_at(self.capacity, 0))
        self.seeing = new_cell_sets(self.memory, candidate_at(self.capacity, 0))
        self.found_houses = new_ints(self.memory, self.capacity)
        self.found_slots = new_ints(self.memory, self.capacity)
        self.options = new_ints(self.memory, board.size)

    def refresh(self, board: Board) -> cython.void:
        if self.clock == board.clock:
            return
        self.clock = board.clock
        self.largest = 9 if board.size <= 9 else 6
        self.gathered = self.capacity
        while self.gathered == self.capacity:
            self.largest -= 1
            self.gathered = 0
            clear_ints(self.starts, 10)
            for house in range(board.house_count):
                usable: Mask = 0
                for slot in range(board.size):
                    self.options[slot] = board.candidates[board.layout.members[house][slot]]
                    usable |= (count(self.options[slot]) > 1) << slot
                self.gather(board, house, usable, 0, 1, 0)
        # A counting sort: each size's tally becomes its end, and filling backwards leaves its start.
        for size in range(1, 10):
            self.starts[size] += self.starts[size - 1]
        self.length = self.gathered
        for i in range(self.gathered - 1, -1, -1):
            cells: Int = count(self.found_slots[i])
            self.starts[cells] -= 1
            self.describe(board, self.starts[cells], self.found_houses[i], self.found_slots[i])

    def gather(
        self, board: Board, house: Int, usable: Mask, slots: Mask, size: Int, digits: Mask
    ) -> cython.void:
        """Add each usable slot in turn to `slots`, which makes `size` of them."""
        while usable:
            slot = lowest(usable)
            usable &= usable - 1
            joined: Mask = digits | self.options[slot]
            needed: Int = count(joined) - 1
            if needed > self.largest or needed > size + count(usable):
                continue
            chosen: Mask = slots | 1 << slot
            if needed == size and self.gathered < self.capacity and is_first_house(board, house, chosen):
                self.found_houses[self.gathered], self.found_slots[self.gathered] = house, chosen
                self.gathered += 1
                self.starts[size] += 1
            if usable and size < self.largest:
                self.gather(board, house, usable, chosen, size + 1, joined)

    def describe(self, board: Board, index: Int, house: Int, slots: Mask) -> cython.void:
        layout = board.layout
        cells = layout.cells_at(house, slots)
        digits: Mask = board.digits_in(cells)
        self.cells[index], self.sizes[index] = cells, count(slots)
        self.digits[index], self.houses[index] = digits, house
        while digits:
            digit = lowest(digits)
            digits &= digits - 1
            seeing = board.where[digit]
            self.holders[candidate_at(index, digit)] = both(cells, seeing)
            places: Mask = board.places[house][digit] & slots
            while places:
                seeing = both(seeing, layout.peers[layout.members[house][lowest(places)]])
                places &= places - 1
            self.seeing[candidate_at(index, digit)] = seeing


def is_first_house(board: Board, house: Int, slots: Mask) -> Bool:
    """Cells that share several houses count in the first of them only."""
    earlier: Word = word_bit(house) - 1
    while slots and earlier:
        earlier &= board.layout.house_set[board.layout.members[house][lowest(slots)]]
        slots &= slots - 1
    return earlier == 0


def almost_locked_sets(board: Board, shared: dict[str, Any]) -> AlmostLockedSets:
    """The one collector that a solver's techniques share. Call it in `prepare`."""
    if "almost locked sets" not in shared:
        shared["almost locked sets"] = AlmostLockedSets(board)
    return cython.cast(AlmostLockedSets, shared["almost locked sets"])
