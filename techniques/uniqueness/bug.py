"""The Bivalue Universal Grave: all the empty cells together as one deadly pattern.

If each had two digits, and each digit two places in each house, every cell could take its other digit. So
where only a few extras stand in the way, one of them is true. In BUG+1 a single cell has three candidates,
and takes the one that appears three times in its row.
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.uniqueness.deadly import DeadlyPattern

_LARGEST_SUBSET = cython.declare(Int, 6)


@cython.final
@cython.cclass
class Bug(DeadlyPattern):
    @cython.cfunc
    def find(self) -> Bool:
        if not (self.find_roofs() and self.find_extras() and self.is_grave()):
            return False
        self.size_cost = 0 if self.roofs.is_single() else 1
        return self.conclude()

    @cython.cfunc
    def subsets(self, house: House, size: Int) -> Bool:
        return size <= _LARGEST_SUBSET and self.naked_subsets(house, size)

    @cython.cfunc
    def find_roofs(self) -> Bool:
        """False unless some cell sees them all, which every type needs and few positions offer."""
        board, seen = self.board, self.layout.all_cells
        self.cells, self.roofs = Cells(), Cells()
        for cell in self.layout.cells:
            if board.digits[cell]:
                continue
            self.cells += cell
            self.pairs[cell] = board.candidates[cell]
            if not board.candidates[cell].is_pair():
                self.roofs += cell
                seen &= self.layout.peers[cell]
                if not seen:
                    return False
        return self.roofs.any()

    @cython.cfunc
    def find_extras(self) -> Bool:
        """A digit without two places in a house is an extra of its roof cell there, if there is just one.

        If no other digit is irregular anywhere, it is the extra of all its roof cells there.
        """
        board, irregular, suspects = self.board, Digits(), Cells()
        self.extras = Digits()
        for house in self.layout.houses:
            for digit in self.layout.digits:
                if not board.places[house][digit] or board.places[house][digit].is_pair():
                    continue
                roofs = self.roofs & self.layout.cells_of[house] & board.where[digit]
                if not roofs:
                    return False
                irregular += digit
                suspects |= roofs
                if roofs.is_single():
                    self.set_extra(roofs, digit)
        if irregular.is_single():
            self.set_extra(suspects, irregular.first())
        return True

    @cython.cfunc
    def set_extra(self, cells: Cells, digit: Digit) -> cython.void:
        self.extras += digit
        for cell in cells:
            self.pairs[cell] -= digit

    @cython.cfunc
    def is_grave(self) -> Bool:
        for house in self.layout.houses:
            once, twice = Digits(), Digits()
            for slot in self.board.open_slots[house]:
                pair = self.pairs[self.layout.cell_at[house][slot]]
                if not pair.is_pair() or pair & twice:
                    return False
                twice |= once & pair
                once |= pair
            if once != twice:
                return False
        return True


def techniques() -> list[Technique]:
    return [
        Bug("bug", types=(1, 2, 3, 4), on_se_scale=True),
        Bug("bug-1", hodoku=("0610",), types=(1,)),
        Bug("bug-2", types=(2,)),
        Bug("bug-3", types=(3,)),
        Bug("bug-4", types=(4,)),
    ]
