"""Naked and hidden pairs, triples and quads: locked sets within one house."""

import cython

if cython.compiled:
    from cython.cimports.sudokit.techniques.base import *
    from cython.cimports.sudokit.techniques.locked_sets import *
else:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.locked_sets import next_locked, union_of


@cython.cclass
class Subset(Technique):
    size: Int
    options: Ints

    def __init__(self, id: str, name: str, hodoku: str, size: int) -> None:
        Technique.__init__(self, id, name, "subsets", hodoku)
        self.size = size
        self.options = new_ints(self.memory, 16)


@cython.cclass
class NakedSubset(Subset):
    """n cells of a house with n digits between them: the digits leave the rest of the house."""

    @cython.ccall
    @cython.exceptval(-1, check=False)
    def find(self, board: Board, out: Findings) -> Bool:
        for house in range(board.house_count):
            if count(board.open_slots[house]) < self.size:
                continue
            for slot in range(board.size):
                self.options[slot] = board.candidates[board.layout.members[house][slot]]
            slots = next_locked(self.options, board.size, self.size, 0)
            while slots:
                out.begin()
                if self.conclude(board, out, house, slots, union_of(self.options, slots)) and out.emit():
                    return True
                slots = next_locked(self.options, board.size, self.size, slots)
        return False

    @cython.cfunc
    def conclude(self, board: Board, out: Findings, house: Int, slots: Mask, digits: Mask) -> Bool:
        if not union_of(self.options, board.open_slots[house] & ~slots) & digits:
            return False
        return clear_house(board, out, house, board.layout.cells_at(house, slots), digits)


@cython.cclass
class LockedSubset(NakedSubset):
    """A naked subset that lies in two houses and clears both."""

    @cython.cfunc
    def conclude(self, board: Board, out: Findings, house: Int, slots: Mask, digits: Mask) -> Bool:
        cells = board.layout.cells_at(house, slots)
        houses: Word = board.layout.common_houses(cells)
        cleared: Int = 0
        while houses:
            cleared += clear_house(board, out, lowest(houses), cells, digits)
            houses &= houses - 1
        return cleared > 1


@cython.cfunc
def clear_house(board: Board, out: Findings, house: Int, cells: Cells, digits: Mask) -> Bool:
    others = without(board.layout.house_cells[house], cells)
    if not board.digits_in(others) & digits:
        return False
    while digits:
        out.eliminate_from(others, lowest(digits))
        out.link_house(house, lowest(digits))
        digits &= digits - 1
    while any_cell(cells):
        out.truth_cell(first(cells))
        cells = rest(cells)
    out.by_counting()
    return True


@cython.cclass
class HiddenSubset(Subset):
    """n digits with n places between them in a house: other digits leave those cells."""

    @cython.ccall
    @cython.exceptval(-1, check=False)
    def find(self, board: Board, out: Findings) -> Bool:
        for house in range(board.house_count):
            if count(board.open_slots[house]) <= self.size:
                continue
            digits = next_locked(board.places[house], board.size, self.size, 0)
            while digits:
                if self.conclude(board, out, house, digits, union_of(board.places[house], digits)):
                    return True
                digits = next_locked(board.places[house], board.size, self.size, digits)
        return False

    @cython.cfunc
    def conclude(self, board: Board, out: Findings, house: Int, digits: Mask, slots: Mask) -> Bool:
        out.begin()
        cells = board.layout.cells_at(house, slots)
        while any_cell(cells):
            out.eliminate(first(cells), ~digits)
            cells = rest(cells)
        if not out.any():
            return False
        prove_hidden(board, out, house, digits, slots)
        return out.emit()


@cython.cclass
class DirectHiddenSubset(HiddenSubset):
    """A hidden subset that leaves another digit one place in the house."""

    @cython.cfunc
    def conclude(self, board: Board, out: Findings, house: Int, digits: Mask, slots: Mask) -> Bool:
        members = board.layout.members[house]
        for digit in range(board.size):
            cleared: Mask = board.places[house][digit] & slots
            left: Mask = board.places[house][digit] & ~slots
            if not cleared or not is_single(left):
                continue
            out.begin()
            while cleared:
                out.implies(candidate_at(members[lowest(cleared)], digit), False)
                cleared &= cleared - 1
            prove_hidden(board, out, house, digits, slots)
            out.place(members[lowest(left)], digit)
            out.truth_house(house, digit)
            out.by_counting()
            if out.emit():
                return True
        return False


@cython.cfunc
def prove_hidden(board: Board, out: Findings, house: Int, digits: Mask, slots: Mask) -> cython.void:
    while digits:
        out.truth_house(house, lowest(digits))
        out.link_cell(board.layout.members[house][lowest(slots)])
        digits &= digits - 1
        slots &= slots - 1
    out.by_counting()


def techniques() -> list[Technique]:
    return [
        LockedSubset("locked-pair", "Locked Pair", "0110", 2),
        LockedSubset("locked-triple", "Locked Triple", "0111", 3),
        NakedSubset("naked-pair", "Naked Pair", "0200", 2),
        NakedSubset("naked-triple", "Naked Triple", "0201", 3),
        NakedSubset("naked-quad", "Naked Quad", "0202", 4),
        HiddenSubset("hidden-pair", "Hidden Pair", "0210", 2),
        HiddenSubset("hidden-triple", "Hidden Triple", "0211", 3),
        HiddenSubset("hidden-quad", "Hidden Quad", "0212", 4),
        DirectHiddenSubset("direct-hidden-pair", "Direct Hidden Pair", "", 2),
        DirectHiddenSubset("direct-hidden-triple", "Direct Hidden Triple", "", 3),
    ]
