"""Naked and hidden pairs, triples and quads: locked sets within one house.

If n cells have only n digits between them, they take those digits, which leave the rest of the house.
If n digits have only n places between them, they fill those cells, which lose their other digits.

    a row's empty cells   12   12   134  2345  15      The first two are a naked pair on 1 and 2. The next
    lose                            1    2  5  1       two, the only places of 3 and 4, are a hidden pair.
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.basic.singles import place_in_house
    from sudokit.techniques.locked_sets import LockedSets, union_of


@cython.cclass
class Subset(Technique):
    """A house that gave nothing is skipped until it changes."""

    size: Int
    fewest_open: Int
    locked_sets: LockedSets
    fruitless_at: Array[House, Int]

    def __init__(self, id: str, size: int, hodoku: tuple[str, ...] = ()) -> None:
        Technique.__init__(self, id, "subsets", hodoku)
        self.size, self.fewest_open = size, size + 1

    def prepare(self) -> None:
        self.locked_sets = self.shared(LockedSets)
        self.fruitless_at = Array[House, Int](self.memory, self.layout.house_count)

    @cython.cfunc
    def find(self) -> Bool:
        touched, worth_a_look = self.board.touched, Houses()
        for house in self.layout.houses:
            is_roomy: Bool = self.locked_sets.sizes[self.board.open_slots[house].bits] >= self.fewest_open
            worth_a_look |= Houses.of(house).when(is_roomy & (self.fruitless_at[house] != touched[house]))
        for house in worth_a_look:
            if self.find_in(house):
                return True
            if not self.out.exhaustive:
                self.fruitless_at[house] = touched[house]
        return False

    @cython.cfunc
    def find_in(self, house: House) -> Bool:
        raise NotImplementedError


@cython.cclass
class NakedSubset(Subset):
    """`candidates` are those of the house in hand."""

    candidates: Array[Slot, Digits]

    def prepare(self) -> None:
        Subset.prepare(self)
        self.candidates = Array[Slot, Digits](self.memory, self.layout.size)

    @cython.cfunc
    def find_in(self, house: House) -> Bool:
        board, layout = self.board, self.layout
        for slot in layout.slots:
            self.candidates[slot] = board.candidates[layout.cell_at[house][slot]]
        for slots in self.locked_sets.among(self.candidates, layout.slots, self.size):
            if self.conclude(house, slots, union_of(self.candidates, slots)):
                return True
        return False

    @cython.cfunc
    def conclude(self, house: House, slots: Slots, digits: Digits) -> Bool:
        if not digits & union_of(self.candidates, self.board.open_slots[house] - slots):
            return False
        self.out.begin()
        return self.clear(house, self.layout.cells_at(house, slots), digits) and self.out.emit()

    @cython.cfunc
    def clear(self, house: House, cells: Cells, digits: Digits) -> Bool:
        """Remove the subset's digits from the rest of a house; False if it has none of them."""
        out = self.out
        others = self.layout.cells_of[house] - cells
        if not digits & self.board.digits_in(others):
            return False
        for digit in digits:
            out.eliminate_from(others, digit)
            out.link_house(house, digit)
        out.truth_cells(cells)
        out.by_counting()
        return True


@cython.final
@cython.cclass
class LockedSubset(NakedSubset):
    """A naked subset that lies in two houses and clears both."""

    def prepare(self) -> None:
        NakedSubset.prepare(self)
        # It may fill the house in hand, and clear two others.
        self.fewest_open = self.size

    @cython.cfunc
    def conclude(self, house: House, slots: Slots, digits: Digits) -> Bool:
        cells = self.layout.cells_at(house, slots)
        cleared = Houses()
        self.out.begin()
        for common in self.layout.common_houses(cells):
            if self.clear(common, cells, digits):
                cleared += common
        return cleared.has_several() and self.out.emit()


@cython.cclass
class HiddenSubset(Subset):
    @cython.cfunc
    def find_in(self, house: House) -> Bool:
        places = self.board.places[house]
        for digits in self.locked_sets.among(places, self.layout.digits, self.size):
            if self.conclude(house, union_of(places, digits), digits):
                return True
        return False

    @cython.cfunc
    def conclude(self, house: House, slots: Slots, digits: Digits) -> Bool:
        out = self.out
        out.begin()
        for cell in self.layout.cells_at(house, slots):
            out.eliminate(cell, self.layout.all_digits - digits)
        if not out.any():
            return False
        self.prove(house, slots, digits)
        return out.emit()

    @cython.cfunc
    def prove(self, house: House, slots: Slots, digits: Digits) -> cython.void:
        for digit in digits:
            self.out.truth_house(house, digit)
        self.out.link_cells(self.layout.cells_at(house, slots))
        self.out.by_counting()


@cython.final
@cython.cclass
class DirectHiddenSubset(HiddenSubset):
    """A hidden subset that leaves another digit one place in the house."""

    @cython.cfunc
    def conclude(self, house: House, slots: Slots, digits: Digits) -> Bool:
        layout, out = self.layout, self.out
        for digit in layout.digits:
            places = self.board.places[house][digit]
            cleared, left = places & slots, places - slots
            if not cleared or not left.is_single():
                continue
            out.begin()
            for cell in layout.cells_at(house, cleared):
                out.implies(candidate_at(cell, digit), False)
            self.prove(house, slots, digits)
            place_in_house(out, house, left.first(), digit)
            if out.emit():
                return True
        return False


def techniques() -> list[Technique]:
    return [
        LockedSubset("locked-pair", size=2, hodoku=("0110",)),
        LockedSubset("locked-triple", size=3, hodoku=("0111",)),
        NakedSubset("naked-pair", size=2, hodoku=("0200",)),
        NakedSubset("naked-triple", size=3, hodoku=("0201",)),
        NakedSubset("naked-quad", size=4, hodoku=("0202",)),
        HiddenSubset("hidden-pair", size=2, hodoku=("0210",)),
        HiddenSubset("hidden-triple", size=3, hodoku=("0211",)),
        HiddenSubset("hidden-quad", size=4, hodoku=("0212",)),
        DirectHiddenSubset("direct-hidden-pair", size=2),
        DirectHiddenSubset("direct-hidden-triple", size=3),
    ]
