"""Almost locked sets: n cells of a house with n + 1 digits between them.

If any one of the digits is absent, the set is *locked*: it holds all the others.

    r4c1 12   r4c5 23   r4c9 134      three cells, four digits: without the 4 they are 1, 2 and 3
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.als.nodes import *

_LARGEST = cython.declare(Int, 8)
_LARGEST_ABOVE_9X9 = cython.declare(Int, 5)


class AlmostLockedSets:
    """After `refresh`, `all` has the board's sets, smallest first. A bivalue cell is a set of one.

    cells[als], digits[als], sizes[als]  what the set is made of; `nodes` lists each digit of each set
    holders[node]                        the set's cells that have the digit
    seeing[node]                         the cells that have the digit and see all of those

    Where there would be over `MOST_SETS`, the largest sizes are left out, which is reported.
    """

    def __init__(self, board: Board) -> None:
        self.board = board
        self.clock = board.clock - 1
        self.memory: list[bytes] = []
        self.nodes = Stack[AlsDigit](self.memory, MOST_ALS_DIGITS)
        self.cells = Array[Als, Cells](self.memory, MOST_SETS)
        self.digits = Array[Als, Digits](self.memory, MOST_SETS)
        self.sizes = Array[Als, Int](self.memory, MOST_SETS)
        self.holders = Array[AlsDigit, Cells](self.memory, MOST_ALS_DIGITS)
        self.seeing = Array[AlsDigit, Cells](self.memory, MOST_ALS_DIGITS)
        self.starts = Ints(self.memory, _LARGEST + 2)
        self.by_size = Stacks[Int, Cells](self.memory, _LARGEST + 1, MOST_SETS)
        self.options = Array[Slot, Digits](self.memory, board.size)

    def refresh(self, out: Findings) -> cython.void:
        if self.clock != self.board.clock:
            self.clock = self.board.clock
            self.largest = _LARGEST if self.board.size <= 9 else _LARGEST_ABOVE_9X9
            self.gather_all()
            self.is_partial = self.gathered == MOST_SETS
            while self.gathered == MOST_SETS:
                self.largest -= 1
                self.gather_all()
            self.all = Range[Als](0, self.gathered)
            self.nodes.clear()
            for size in range(1, _LARGEST + 1):
                found = self.by_size[size]
                self.starts[size + 1] = self.starts[size] + found.size()
                for index in range(found.size()):
                    self.describe(self.all[self.starts[size] + index], found[index])
        if self.is_partial:
            out.cut_short()

    def of_sizes(self, fewest: Int, most: Int) -> Range[Als]:
        return Range[Als](self.starts[fewest], self.starts[min(most, _LARGEST) + 1])

    def gather_all(self) -> cython.void:
        layout = self.board.layout
        self.gathered = 0
        for size in range(1, _LARGEST + 1):
            self.by_size[size].clear()
        for house in layout.houses:
            usable = Slots()
            for slot in layout.slots:
                self.options[slot] = self.board.candidates[layout.cell_at[house][slot]]
                usable |= Slots.of(slot).when(self.options[slot].has_several())
            self.gather(house, usable, Slots(), 1, Digits())

    def gather(self, house: House, usable: Slots, chosen: Slots, size: Int, digits: Digits) -> cython.void:
        """Add each usable slot in turn to those `chosen`, which makes `size` of them."""
        for slot in usable:
            later, joined = usable.after(slot), digits | self.options[slot]
            needed: Int = joined.size() - 1
            if needed > self.largest or needed > size + later.size():
                continue
            if needed == size:
                self.keep(house, chosen + slot)
            if later and size < self.largest:
                self.gather(house, later, chosen + slot, size + 1, joined)

    def keep(self, house: House, slots: Slots) -> cython.void:
        """Cells that share several houses count in the first of them only."""
        layout = self.board.layout
        for earlier in layout.houses_of[layout.cell_at[house][slots.first()]].before(house):
            if slots <= layout.shared_slots[house][earlier]:
                return
        if self.gathered < MOST_SETS:
            self.by_size[slots.size()].push(layout.cells_at(house, slots))
            self.gathered += 1

    def describe(self, als: Als, cells: Cells) -> cython.void:
        board = self.board
        self.cells[als], self.sizes[als], self.digits[als] = cells, cells.size(), board.digits_in(cells)
        for digit in self.digits[als]:
            node, holders, seeing = als_digit(als, digit), cells & board.where[digit], board.where[digit]
            for cell in holders:
                seeing &= board.layout.peers[cell]
            self.holders[node], self.seeing[node] = holders, seeing
            self.nodes.push(node)
