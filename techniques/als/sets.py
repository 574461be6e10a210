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
        self.ends = Ints(self.memory, _LARGEST + 1)
        self.in_house = Stacks[House, AlsCells](self.memory, board.house_count, MOST_SETS)
        self.touched = Array[House, Int](self.memory, board.house_count)
        self.gathered_up_to = Array[House, Int](self.memory, board.house_count)
        self.options = Array[Slot, Digits](self.memory, board.size)

    def refresh(self, out: Findings) -> cython.void:
        self.refresh_up_to(_LARGEST, out)

    def refresh_up_to(self, size: Int, out: Findings) -> cython.void:
        """List all the sets, but the `nodes` only of those with up to so many cells."""
        if self.clock != self.board.clock:
            self.clock = self.board.clock
            self.largest = _LARGEST if self.board.size <= 9 else _LARGEST_ABOVE_9X9
            self.is_partial = False
            while self.gather_all() >= MOST_SETS:
                self.largest -= 1
                self.is_partial = True
            self.sort_by_size()
            self.nodes.clear()
            self.described = 0
        for als in self.of_sizes(self.described + 1, size):
            self.describe(als)
        self.described = max(self.described, size)
        if self.is_partial:
            out.cut_short()

    def of_sizes(self, fewest: Int, most: Int) -> Range[Als]:
        return Range[Als](self.starts[fewest], self.starts[min(most, _LARGEST) + 1])

    def gather_all(self) -> Int:
        """Bring `in_house` up to date, and give the number of sets."""
        board, layout = self.board, self.board.layout
        total: Int = 0
        for house in layout.houses:
            if self.touched[house] != board.touched[house] or self.gathered_up_to[house] != self.largest:
                self.touched[house], self.gathered_up_to[house] = board.touched[house], self.largest
                usable = Slots()
                for slot in layout.slots:
                    self.options[slot] = board.candidates[layout.cell_at[house][slot]]
                    usable |= Slots.of(slot).when(self.options[slot].has_several())
                self.in_house[house].clear()
                self.gather(house, usable, Slots(), 1, Digits())
            total += self.in_house[house].size()
        return total

    def gather(self, house: House, usable: Slots, chosen: Slots, size: Int, digits: Digits) -> cython.void:
        """Add each usable slot in turn to those `chosen`, which makes `size` of them."""
        for slot in usable:
            later, joined = usable.after(slot), digits | self.options[slot]
            needed: Int = joined.size() - 1
            if needed > self.largest or needed > size + later.size():
                continue
            if needed == size:
                self.keep(house, chosen + slot, joined)
            if later and size < self.largest:
                self.gather(house, later, chosen + slot, size + 1, joined)

    def keep(self, house: House, slots: Slots, digits: Digits) -> cython.void:
        """Cells that share several houses count in the first of them only."""
        layout = self.board.layout
        for earlier in layout.houses_of[layout.cell_at[house][slots.first()]].before(house):
            if slots <= layout.shared_slots[house][earlier]:
                return
        if self.in_house[house].size() < MOST_SETS:
            self.in_house[house].push(AlsCells(layout.cells_at(house, slots), digits, slots.size()))

    def sort_by_size(self) -> cython.void:
        houses, starts, ends = self.board.layout.houses, self.starts, self.ends
        ends.clear(_LARGEST + 1)
        for house in houses:
            for found in self.in_house[house]:
                ends[found.size] += 1
        for size in range(1, _LARGEST + 1):
            starts[size + 1], ends[size] = starts[size] + ends[size], starts[size]
        self.all = Range[Als](0, starts[_LARGEST + 1])
        for house in houses:
            for found in self.in_house[house]:
                als = self.all[ends[found.size]]
                ends[found.size] += 1
                self.cells[als], self.digits[als], self.sizes[als] = found.cells, found.digits, found.size

    def describe(self, als: Als) -> cython.void:
        board, cells = self.board, self.cells[als]
        for digit in self.digits[als]:
            node, holders, seeing = als_digit(als, digit), cells & board.where[digit], board.where[digit]
            for cell in holders:
                seeing &= board.layout.peers[cell]
            self.holders[node], self.seeing[node] = holders, seeing
            self.nodes.push(node)
