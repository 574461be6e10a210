"""Singles: a truth with one candidate left."""

import cython

if cython.compiled:
    from cython.cimports.sudokit.techniques.base import *
else:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique


@cython.cclass
class FullHouse(Technique):
    """The last empty cell of a house."""

    @cython.ccall
    @cython.exceptval(-1, check=False)
    def find(self, board: Board, out: Findings) -> Bool:
        for house in range(board.house_count):
            if is_single(board.open_slots[house]) and board.lone[house]:
                place_in_house(board, out, house, lowest(board.lone[house]))
                if out.emit():
                    return True
        return False


@cython.cclass
class HiddenSingle(Technique):
    """A digit with one place in a house. Boxes come first: people spot those sooner."""

    @cython.ccall
    @cython.exceptval(-1, check=False)
    def find(self, board: Board, out: Findings) -> Bool:
        for house in range(board.house_count):
            digits: Mask = board.lone[house]
            while digits:
                place_in_house(board, out, house, lowest(digits))
                if out.offer(0, 0 if house < board.layout.first_column else 3) or not out.exhaustive:
                    return True
                digits &= digits - 1
        return False


@cython.cclass
class NakedSingle(Technique):
    """A cell with one candidate."""

    @cython.ccall
    @cython.exceptval(-1, check=False)
    def find(self, board: Board, out: Findings) -> Bool:
        for cell in range(board.cell_count):
            if is_single(board.candidates[cell]):
                out.begin()
                out.place(cell, lowest(board.candidates[cell]))
                out.truth_cell(cell)
                out.by_counting()
                if out.emit():
                    return True
        return False


@cython.cfunc
def place_in_house(board: Board, out: Findings, house: Int, digit: Int) -> cython.void:
    out.begin()
    out.place(board.layout.members[house][lowest(board.places[house][digit])], digit)
    if out.proving:
        out.truth_house(house, digit)
        out.by_counting()


def techniques() -> list[Technique]:
    return [
        FullHouse("full-house", "Full House", "singles", "0000"),
        HiddenSingle("hidden-single", "Hidden Single", "singles", "0002"),
        NakedSingle("naked-single", "Naked Single", "singles", "0003"),
    ]
