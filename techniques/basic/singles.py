"""Singles. Each cell holds a digit and each house holds every digit, so the last way to do that is true.

    Full House      a house has one empty cell
    Hidden Single   a digit has one place in a house
    Naked Single    a cell has one candidate

If a row's empty cells have the candidates 12, 125 and 2, the 5 is a hidden single and the last 2 a naked one.
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique

# People spot a hidden single in a box sooner than in a line, which therefore costs this many tenths more.
_OUTSIDE_BOXES = cython.declare(Int, 3)


@cython.final
@cython.cclass
class FullHouse(Technique):
    @cython.cfunc
    def find(self) -> Bool:
        board = self.board
        for house in self.layout.houses:
            if board.open_slots[house].is_single() and board.lone[house]:
                self.out.begin()
                place_in_house(self.out, house, board.open_slots[house].first(), board.lone[house].first())
                if self.out.emit():
                    return True
        return False


@cython.final
@cython.cclass
class HiddenSingle(Technique):
    @cython.cfunc
    def find(self) -> Bool:
        out, lone = self.out, self.board.lone
        for house in self.layout.houses:
            for digit in lone[house]:
                out.begin()
                place_in_house(out, house, self.board.places[house][digit].first(), digit)
                surcharge = 0 if self.layout.boxes.has(house) else _OUTSIDE_BOXES
                if out.offer(rank=0, surcharge=surcharge) or not out.exhaustive:
                    return True
        return False


@cython.final
@cython.cclass
class NakedSingle(Technique):
    @cython.cfunc
    def find(self) -> Bool:
        candidates = self.board.candidates
        for cell in self.layout.cells:
            if candidates[cell].is_single() and self.conclude(cell, candidates[cell].first()):
                return True
        return False

    @cython.cfunc
    def conclude(self, cell: Cell, digit: Digit) -> Bool:
        out = self.out
        out.begin()
        out.place(cell, digit)
        out.truth_cell(cell)
        out.by_counting()
        return out.emit()


def place_in_house(out: Findings, house: House, slot: Slot, digit: Digit) -> cython.void:
    """The slot is the digit's last place there, given what the step has shown so far."""
    out.place(out.board.layout.cell_at[house][slot], digit)
    if out.proving:
        out.truth_house(house, digit)
        out.by_counting()


def techniques() -> list[Technique]:
    return [
        FullHouse("full-house", "singles", hodoku=("0000",)),
        HiddenSingle("hidden-single", "singles", hodoku=("0002",)),
        NakedSingle("naked-single", "singles", hodoku=("0003",)),
    ]
