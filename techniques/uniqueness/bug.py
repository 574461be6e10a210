"""The Bivalue Universal Grave: all the empty cells together as one deadly pattern."""

import cython

if cython.compiled:
    from cython.cimports.sudokit.techniques.base import *
    from cython.cimports.sudokit.techniques.uniqueness.deadly import *
else:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.uniqueness.deadly import DeadlyPattern

_LARGEST_SUBSET = cython.declare(Int, 6)


@cython.final
@cython.cclass
class Bug(DeadlyPattern):
    """But for the extras, each cell has two digits and each digit two places in each house."""

    @cython.ccall
    @cython.exceptval(-1, check=False)
    def find(self, board: Board, out: Findings) -> Bool:
        if not (self.find_roofs(board) and self.find_extras(board) and self.is_grave(board)):
            return False
        self.extra_cost = 0
        if count_cells(self.roofs) == 1:
            return self.allows(1) and self.lone_roof(board, out)
        self.extra_cost = 1
        if self.allows(2) and is_single(self.extras) and self.lone_extra(board, out):
            return True
        houses: Word = board.layout.common_houses(self.roofs)
        while houses:
            if self.conclude_in(board, out, lowest(houses)):
                return True
            houses &= houses - 1
        return False

    @cython.cfunc
    def conclude_in(self, board: Board, out: Findings, house: Int) -> Bool:
        """The types that need every roof cell in one house."""
        if self.allows(4) and count_cells(self.roofs) == 2:
            common: Mask = self.pairs[first(self.roofs)] & self.pairs[first(rest(self.roofs))] & ~self.extras
            if is_single(common) and self.conjugate_pair(board, out, house, lowest(common)):
                return True
        if self.allows(3) and not is_single(self.extras):
            for size in range(2, _LARGEST_SUBSET + 1):
                if self.naked_subsets(board, out, house, size):
                    return True
        return False

    @cython.cfunc
    def find_roofs(self, board: Board) -> Bool:
        """False unless some cell sees them all, which every type needs and few positions offer."""
        seen = board.layout.all_cells
        self.cells = self.roofs = no_cells()
        for cell in range(board.cell_count):
            if board.digits[cell]:
                continue
            self.cells = either(self.cells, only(cell))
            self.pairs[cell] = board.candidates[cell]
            if not is_pair(board.candidates[cell]):
                self.roofs = either(self.roofs, only(cell))
                seen = both(seen, board.layout.peers[cell])
                if not any_cell(seen):
                    return False
        return any_cell(self.roofs)

    @cython.cfunc
    def find_extras(self, board: Board) -> Bool:
        """A digit without two places in a house is an extra of its roof cell there, if there is just one.

        If no other digit is irregular anywhere, it is the extra of all its roof cells there.
        """
        irregular: Mask = 0
        suspects = no_cells()
        self.extras = 0
        for house in range(board.house_count):
            for digit in range(board.size):
                if not board.places[house][digit] or is_pair(board.places[house][digit]):
                    continue
                roofs = both(self.roofs, both(board.layout.house_cells[house], board.where[digit]))
                if not any_cell(roofs):
                    return False
                irregular |= 1 << digit
                suspects = either(suspects, roofs)
                if count_cells(roofs) == 1:
                    self.set_extra(roofs, 1 << digit)
        if is_single(irregular):
            self.set_extra(suspects, irregular)
        return True

    @cython.cfunc
    def set_extra(self, cells: Cells, digit: Mask) -> cython.void:
        self.extras |= digit
        while any_cell(cells):
            self.pairs[first(cells)] &= ~digit
            cells = rest(cells)

    @cython.cfunc
    def is_grave(self, board: Board) -> Bool:
        for house in range(board.house_count):
            once: Mask = 0
            twice: Mask = 0
            slots: Mask = board.open_slots[house]
            while slots:
                pair: Mask = self.pairs[board.layout.members[house][lowest(slots)]]
                slots &= slots - 1
                if not is_pair(pair) or pair & twice:
                    return False
                twice |= once & pair
                once |= pair
            if once != twice:
                return False
        return True


def techniques() -> list[Technique]:
    return [
        Bug("bug", "Bivalue Universal Grave", "", "1234"),
        Bug("bug-1", "BUG+1", "0610", "1"),
        Bug("bug-2", "BUG Type 2", "", "2"),
        Bug("bug-3", "BUG Type 3", "", "3"),
        Bug("bug-4", "BUG Type 4", "", "4"),
    ]
