"""Sue de Coq: cells where two houses cross, and more cells in each, with as many digits as cells.

The two sides share none of the crossing's digits, so no digit fits twice and every one is used.
"""

import cython

if cython.compiled:
    from cython.cimports.sudokit.techniques.base import *
else:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique

_LARGEST_CORE = cython.declare(Int, 4)


@cython.final
@cython.cclass
class SueDeCoq(Technique):
    """The *core* lies in both houses. Side 0 is the further cells of the first house, side 1 of the second.

    A digit outside the core may be on both sides, and then counts twice.
    """

    houses: Ints
    slots: Ints
    digits: Ints
    options: Table
    core: Cells
    core_size: Int
    core_digits: Mask
    largest_side: Int
    work: Int

    def __init__(self) -> None:
        Technique.__init__(self, "sue-de-coq", "Sue de Coq", "als", "1101")
        self.houses = new_ints(self.memory, 2)
        self.slots = new_ints(self.memory, 2)
        self.digits = new_ints(self.memory, 2)
        self.options = new_table(self.memory, 2, 16)

    @cython.ccall
    @cython.exceptval(-1, check=False)
    def find(self, board: Board, out: Findings) -> Bool:
        layout = board.layout
        self.largest_side = 6 if board.size <= 9 else 3
        self.work = 0
        for house in range(board.house_count):
            others: Word = layout.crossing[house] & ~(word_bit(house) - 1)
            while others:
                other = lowest(others)
                others &= others - 1
                shared: Mask = layout.shared_slots[house][other] & board.open_slots[house]
                if count(shared) > 1 and self.find_in(board, out, house, other, shared):
                    return True
        return out.spend(self.work)

    @cython.cfunc
    def find_in(self, board: Board, out: Findings, house: Int, other: Int, shared: Mask) -> Bool:
        layout = board.layout
        self.houses[0], self.houses[1] = house, other
        core = shared
        while core:
            self.core_size = count(core)
            if 1 < self.core_size <= _LARGEST_CORE:
                self.core = layout.cells_at(house, core)
                self.core_digits = board.digits_in(self.core)
                if count(self.core_digits) >= self.core_size + 2 and self.find_sides(board, out):
                    return True
            core = (core - 1) & shared
        return False

    @cython.cfunc
    def find_sides(self, board: Board, out: Findings) -> Bool:
        return self.grow_first(board, out, self.load(board, 0), self.load(board, 1), 0, 0)

    @cython.cfunc
    def load(self, board: Board, side: Int) -> Mask:
        """Fill in the side's `options`, and return its usable slots."""
        usable: Mask = 0
        slots: Mask = board.open_slots[self.houses[side]]
        while slots:
            slot = lowest(slots)
            slots &= slots - 1
            cell = board.layout.members[self.houses[side]][slot]
            self.options[side][slot] = board.candidates[cell]
            usable |= (board.candidates[cell] != 0 and not has(self.core, cell)) << slot
        return usable

    @cython.cfunc
    def grow_first(
        self, board: Board, out: Findings, usable: Mask, facing: Mask, slots: Mask, digits: Mask
    ) -> Bool:
        """`facing` has the slots of the second side that share no core digit with the first so far."""
        while usable and count(slots) < self.largest_side:
            slot = lowest(usable)
            usable &= usable - 1
            joined: Mask = digits | self.options[0][slot]
            left = self.avoiding(facing, joined & self.core_digits)
            if not left:
                continue
            self.slots[0], self.digits[0] = slots | 1 << slot, joined
            # Each cell beyond a side's own digits takes one of the core's spare digits.
            taken: Int = count(self.slots[0]) - count(joined & ~self.core_digits)
            spare: Int = count(self.core_digits) - self.core_size - taken
            if taken > 0 and spare > 0 and self.grow_second(board, out, left, 0, 0, spare):
                return True
            if self.grow_first(board, out, usable, left, slots | 1 << slot, joined):
                return True
        return False

    @cython.cfunc
    def avoiding(self, slots: Mask, digits: Mask) -> Mask:
        kept: Mask = 0
        self.work += 1
        while slots:
            kept |= (self.options[1][lowest(slots)] & digits == 0) << lowest(slots)
            slots &= slots - 1
        return kept

    @cython.cfunc
    def grow_second(
        self, board: Board, out: Findings, usable: Mask, slots: Mask, digits: Mask, spare: Int
    ) -> Bool:
        while usable and count(slots) < self.largest_side:
            chosen: Mask = slots | usable & -usable
            joined: Mask = digits | self.options[1][lowest(usable)]
            usable &= usable - 1
            self.work += 1
            short: Int = spare - count(chosen) + count(joined & ~self.core_digits)
            self.slots[1], self.digits[1] = chosen, joined
            if not short and self.conclude(board, out):
                return True
            if short <= count(usable) and self.grow_second(board, out, usable, chosen, joined, spare):
                return True
        return False

    @cython.cfunc
    def conclude(self, board: Board, out: Findings) -> Bool:
        layout = board.layout
        one = layout.cells_at(self.houses[0], self.slots[0])
        other = layout.cells_at(self.houses[1], self.slots[1])
        cells = either(self.core, either(one, other))
        if overlap(one, other) or count_cells(cells) >= out.bound:
            return False
        out.begin()
        out.part("core", self.core, self.core_digits)
        self.clear(board, out, 0, one, cells)
        self.clear(board, out, 1, other, cells)
        return out.any() and out.offer(count_cells(cells), 0)

    @cython.cfunc
    def clear(self, board: Board, out: Findings, side: Int, own: Cells, cells: Cells) -> cython.void:
        """The side's digits, and those of the core that the other side lacks, leave the rest of its house."""
        house = self.houses[side]
        facing: Mask = self.digits[1 - side]
        digits: Mask = self.digits[side] | self.core_digits & ~facing
        outside = without(board.layout.house_cells[house], either(self.core, own))
        out.part_house("house", house)
        out.part("set", own, self.digits[side])
        if not board.digits_in(outside) & digits:
            return
        while digits:
            out.eliminate_from(outside, lowest(digits))
            out.link_house(house, lowest(digits))
            digits &= digits - 1
        while facing:
            out.link_house(self.houses[1 - side], lowest(facing))
            facing &= facing - 1
        while any_cell(cells):
            out.truth_cell(first(cells))
            cells = rest(cells)
        out.by_counting()


def techniques() -> list[Technique]:
    return [SueDeCoq()]
