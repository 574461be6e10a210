"""Sue de Coq: a *core* of cells where two houses cross, and a *side* of further cells in each house.

Together they have as many digits as cells. The sides share none of the core's digits, so no digit fits twice
and every one is used. A digit outside the core may be on both sides, and then counts twice.

    1234  1234 | 12  .      The core and 12 take the row's 1 and 2;
    34    .    |            the core and 34 take the box's 3 and 4.
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.dead_ends import DeadEnds

_LARGEST_CORE = cython.declare(Int, 4)


@cython.final
@cython.cclass
class Side:
    """The `slots` chosen so far in one of the houses, and their `digits`."""

    house: House
    slots: Slots
    digits: Digits
    options: Array[Slot, Digits]

    def __init__(self, memory: list[bytes]) -> None:
        self.options = Array[Slot, Digits](memory, MOST_DIGITS)

    @cython.cfunc
    def load(self, board: Board, core: Cells) -> Slots:
        """Fill in `options`, and return the slots that the side may take."""
        usable = Slots()
        for slot in board.open_slots[self.house]:
            cell = board.layout.cell_at[self.house][slot]
            self.options[slot] = board.candidates[cell]
            usable |= Slots.of(slot).when(board.candidates[cell].any() and not core.has(cell))
        return usable

    @cython.cfunc
    def sharing(self, slots: Slots, digits: Digits) -> Slots:
        kept = Slots()
        for slot in slots:
            kept |= Slots.of(slot).when((self.options[slot] & digits).any())
        return kept


@cython.final
@cython.cclass
class SueDeCoq(Technique):
    first: Side
    second: Side
    core: Cells
    core_size: Int
    core_digits: Digits
    clashing: Array[Slot, Slots]
    largest_side: Int
    work: Int
    dead_ends: DeadEnds

    def prepare(self) -> None:
        self.first, self.second = Side(self.memory), Side(self.memory)
        self.clashing = Array[Slot, Slots](self.memory, MOST_DIGITS)
        self.largest_side = 6 if self.layout.size <= 9 else 3
        self.dead_ends = DeadEnds(self.layout.house_count**2)

    @cython.cfunc
    def find(self) -> Bool:
        self.work = 0
        for house in self.layout.houses:
            for other in self.layout.crossing[house].after(house):
                if self.find_between(house, other):
                    return True
        return self.out.spend(self.work)

    @cython.cfunc
    def find_between(self, house: House, other: House) -> Bool:
        board, before = self.board, self.work
        part, date = house * board.house_count + other, board.touched[house] + board.touched[other]
        if self.dead_ends.has(part, date):
            self.work += self.dead_ends.work[part]
            return False
        self.first.house, self.second.house = house, other
        if self.choose_core(Slots(), self.layout.shared_slots[house][other] & board.open_slots[house]):
            return True
        if not (self.out.found or self.out.exhaustive):
            self.dead_ends.add(part, date, self.work - before)
        return False

    @cython.cfunc
    def choose_core(self, chosen: Slots, undecided: Slots) -> Bool:
        if undecided:
            slot = undecided.last()
            return self.choose_core(chosen + slot, undecided - slot) or self.choose_core(
                chosen, undecided - slot
            )
        self.core_size = chosen.size()
        if not 2 <= self.core_size <= _LARGEST_CORE:
            return False
        self.core = self.layout.cells_at(self.first.house, chosen)
        self.core_digits = self.board.digits_in(self.core)
        if self.core_digits.size() < self.core_size + 2:
            return False
        usable, facing = self.first.load(self.board, self.core), self.second.load(self.board, self.core)
        for slot in usable:
            self.clashing[slot] = self.second.sharing(facing, self.first.options[slot] & self.core_digits)
        return self.grow_first(usable, facing, Slots(), Digits())

    @cython.cfunc
    def grow_first(self, usable: Slots, facing: Slots, slots: Slots, digits: Digits) -> Bool:
        """`facing` has the slots of the second side that share no core digit with the first so far."""
        for slot in usable.when(slots.size() < self.largest_side):
            chosen, joined = slots + slot, digits | self.first.options[slot]
            still_facing = facing - self.clashing[slot]
            self.work += 1
            if not still_facing:
                continue
            self.first.slots, self.first.digits = chosen, joined
            # Each cell beyond a side's own digits takes one of the core's spare digits.
            taken: Int = chosen.size() - (joined - self.core_digits).size()
            spare: Int = self.core_digits.size() - self.core_size - taken
            if taken > 0 and spare > 0 and self.grow_second(still_facing, Slots(), Digits(), spare):
                return True
            if self.grow_first(usable.after(slot), still_facing, chosen, joined):
                return True
        return False

    @cython.cfunc
    def grow_second(self, usable: Slots, slots: Slots, digits: Digits, spare: Int) -> Bool:
        for slot in usable.when(slots.size() < self.largest_side):
            chosen, joined, later = slots + slot, digits | self.second.options[slot], usable.after(slot)
            self.work += 1
            self.second.slots, self.second.digits = chosen, joined
            untaken: Int = spare - chosen.size() + (joined - self.core_digits).size()
            if not untaken and self.conclude():
                return True
            if untaken <= later.size() and self.grow_second(later, chosen, joined, spare):
                return True
        return False

    @cython.cfunc
    def conclude(self) -> Bool:
        one = self.layout.cells_at(self.first.house, self.first.slots)
        other = self.layout.cells_at(self.second.house, self.second.slots)
        out, pattern = self.out, self.core | one | other
        if one & other or pattern.size() >= out.bound:
            return False
        out.begin()
        out.part("core", self.core, self.core_digits)
        self.clear_house(self.first, self.second, one, pattern)
        self.clear_house(self.second, self.first, other, pattern)
        return out.any() and out.offer(rank=pattern.size(), surcharge=0)

    @cython.cfunc
    def clear_house(self, side: Side, facing: Side, cells: Cells, pattern: Cells) -> cython.void:
        """The side's digits, and those of the core that the other side lacks, leave the rest of its house."""
        out = self.out
        digits = side.digits | (self.core_digits - facing.digits)
        outside = self.layout.cells_of[side.house] - self.core - cells
        out.part_house("house", side.house)
        out.part("set", cells, side.digits)
        if not self.board.digits_in(outside) & digits:
            return
        for digit in digits:
            out.eliminate_from(outside, digit)
            out.link_house(side.house, digit)
        for digit in facing.digits:
            out.link_house(facing.house, digit)
        out.truth_cells(pattern)
        out.by_counting()


def techniques() -> list[Technique]:
    return [SueDeCoq("sue-de-coq", "als", hodoku=("1101",))]
