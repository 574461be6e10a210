"""What follows from a deadly pattern: cells on two digits each that could be swapped for a second solution.

The puzzle has one solution, so the pattern can't stand, unless a clue touches it. Its *floor* cells have only
its digits. Its *roof* cells have *extras* too, and one extra must be true. Rectangles, loops and BUGs all
conclude in four ways:

    type 1   12  12     type 2   12   12      type 3   12   12         type 4   12   12
             12  123             123  123              123  124  34             123  124
             it is 3             3 leaves what         3 and 4 leave the        if 1 has no other place in
                                 sees both             rest of the row          the row, 2 leaves both
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.locked_sets import LockedSets, union_of

_LARGEST_SUBSET = cython.declare(Int, 7)
_MOST_TYPES = cython.declare(Int, 8)


class DeadlyPattern(Technique):
    """A finder sets `cells`, their `pairs`, the `roofs` and their `extras`, then calls `conclude`.

    `on_se_scale`, a step costs more for its `size_cost` and its subset, and clears one house at a time.
    The methods that conclude return True when the finder should stop.
    """

    def __init__(
        self, id: str, hodoku: tuple[str, ...] = (), types: tuple[int, ...] = (), on_se_scale: bool = False
    ) -> None:
        Technique.__init__(self, id, "uniqueness", hodoku)
        self.needs_uniqueness = True
        self.types = SmallSet[Int]()
        number: Int
        for number in types:
            self.types += number
        self.on_se_scale = on_se_scale
        self.size_cost = 0

    def prepare(self) -> None:
        self.pairs = Array[Cell, Digits](self.memory, self.layout.cell_count)
        self.options = Array[Slot, Digits](self.memory, self.layout.size)
        self.locked_sets: LockedSets = self.shared(LockedSets)

    def take(self, cells: Cells, pair: Digits) -> cython.void:
        """Set up a pattern that has the same two digits throughout."""
        self.cells, self.roofs, self.extras = cells, Cells(), Digits()
        for cell in cells:
            self.pairs[cell] = pair
            if self.board.candidates[cell] - pair:
                self.roofs += cell
                self.extras |= self.board.candidates[cell] - pair

    def conclude(self) -> Bool:
        types = self.types
        if self.cells & self.board.constrained:
            return False
        if not self.roofs.has_several():
            return types.has(1) and self.roofs.any() and self.lone_roof()
        if types.has(2) and self.extras.is_single() and self.lone_extra():
            return True
        houses = self.layout.common_houses(self.roofs)
        if types.has(3) and self.extras.has_several() and self.any_subsets(houses):
            return True
        return types.has(4) and self.roofs.is_pair() and self.conjugate_pairs(houses)

    def lone_roof(self) -> Bool:
        """Type 1: the only roof cell takes an extra."""
        out, roof = self.out, self.roofs.first()
        out.begin()
        if not out.eliminate(roof, self.pairs[roof]):
            return False
        self.state()
        out.link_cell(roof)
        out.by_counting()
        return self.offer(1, subset_cost=0)

    def lone_extra(self) -> Bool:
        """Type 2: the only extra digit is in one of the roof cells."""
        out = self.out
        out.begin()
        if not out.eliminate_from(self.layout.common_peers(self.roofs), self.extras.first()):
            return False
        self.state()
        out.by_counting()
        return self.offer(2, subset_cost=0)

    def any_subsets(self, houses: Houses) -> Bool:
        """Type 3: the extras, as one cell, make a subset with other cells of a house of the roof."""
        for size in range(2, _LARGEST_SUBSET + 1):
            for house in houses:
                if self.subsets(house, size):
                    return True
        return False

    def subsets(self, house: House, size: Int) -> Bool:
        """Each kind of pattern says which sizes it tries."""
        raise NotImplementedError

    def naked_subsets(self, house: House, size: Int) -> Bool:
        if self.extras.size() > size:
            return False
        layout = self.layout
        roof = layout.slots_in(house, self.roofs)
        for slot in layout.slots:
            self.options[slot] = self.board.candidates[layout.cell_at[house][slot]].when(not roof.has(slot))
        stand_in = roof.first()
        self.options[stand_in] = self.extras
        for slots in self.locked_sets.among(self.options, layout.slots, size):
            digits = union_of(self.options, slots - stand_in)
            if slots.has(stand_in) and digits.size() == size:
                subset = layout.cells_at(house, slots - stand_in)
                houses = Houses.of(house) if self.on_se_scale else layout.common_houses(subset | self.roofs)
                if self.clear_houses(houses, subset, digits) and self.offer(3, subset_cost=size - 1):
                    return True
        return False

    def clear_houses(self, houses: Houses, subset: Cells, digits: Digits) -> Bool:
        """Whether the subset's digits leave any other cell of those houses."""
        out, targets = self.out, Cells()
        out.begin()
        for house in houses:
            others = self.layout.cells_of[house] - subset - self.roofs
            if self.board.digits_in(others - targets) & digits:
                out.part_house("house", house)
                targets |= others
        if not targets:
            return False
        self.state()
        out.part("subset", subset, digits)
        for digit in digits:
            out.eliminate_from(targets, digit)
        out.truth_cells(subset)
        out.by_cases()
        return True

    def conjugate_pairs(self, houses: Houses) -> Bool:
        """Type 4: one of the two roof cells has to take a digit of the pattern, so the other escapes."""
        out, roofs = self.out, self.roofs
        for house in houses:
            for digit in (self.pairs[roofs.first()] & self.pairs[roofs.last()]) - self.extras:
                if self.board.where[digit] & self.layout.cells_of[house] != roofs:
                    continue
                out.begin()
                for roof in roofs:
                    out.eliminate(roof, self.pairs[roof] - digit)
                if out.any():
                    self.state()
                    self.state_confined(house, digit)
                    out.link_cells(roofs)
                    out.by_counting()
                    if self.offer(4, subset_cost=0):
                        return True
        return False

    def state(self) -> cython.void:
        """State the pattern, its parts and the truth that an extra holds."""
        out = self.out
        if not out.proving:
            return
        out.part("floor", self.cells - self.roofs, self.layout.all_digits)
        for cell in self.cells:
            out.deadly(cell, self.pairs[cell])
            if self.roofs.has(cell):
                out.part("roof", Cells.of(cell), self.pairs[cell])
                out.part("extra", Cells.of(cell), self.board.candidates[cell] - self.pairs[cell])
        out.truth_escapes()

    def state_confined(self, house: House, digit: Digit) -> cython.void:
        """State that, in this house, the digit has no place outside the pattern."""
        self.out.truth_house(house, digit)
        self.out.part_house("house", house)
        self.out.part("conjugate", self.layout.cells_of[house], Digits.of(digit))

    def offer(self, type_number: Int, subset_cost: Int) -> Bool:
        """The lowest cost wins, then the lowest type. Costs are in tenths."""
        cost: Int = self.size_cost + subset_cost
        return self.out.offer(
            rank=cost * _MOST_TYPES + type_number, surcharge=cost if self.on_se_scale else 0
        )
