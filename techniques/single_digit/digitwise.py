"""What the techniques that argue about one digit at a time have in common."""

from typing import Any

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique
    from sudokit.techniques.single_digit.template_search import Overlay


class Digitwise(Technique):
    """Calls `search` for each `digit` that has `suspects`, the only places that it could lose.

    `rows`, `columns` and `blocks` are sets of houses; a block is any house but a row or a column.
    """

    def prepare(self, board: Board, shared: dict[str, Any]) -> object:
        if "overlay" not in shared:
            shared["overlay"] = Overlay(board)
        self.overlay: Overlay = shared["overlay"]
        self.board, self.layout = board, board.layout
        self.barren_at = new_ints(self.memory, board.size)
        self.digit, self.suspects = 0, no_cells()
        lines: Word = word_bit(board.size) - 1
        self.rows = lines << self.layout.first_row
        self.columns = lines << self.layout.first_column
        self.blocks = (word_bit(board.house_count) - 1) & ~self.rows & ~self.columns
        return None

    def find(self, board: Board, out: Findings) -> Bool:
        for digit in range(board.size):
            if self.barren_at[digit] == board.changed[digit]:
                continue
            self.digit, self.suspects = digit, self.overlay.suspects(digit)
            if any_cell(self.suspects):
                if self.search(out):
                    return True
                if out.exhaustive or out.found:
                    continue
            self.barren_at[digit] = board.changed[digit]
        return out.found

    def search(self, out: Findings) -> Bool:
        """Hand in the steps on `digit`; True if `out` said to stop."""
        raise NotImplementedError

    def places(self, house: Int) -> Cells:
        return both(self.board.where[self.digit], self.layout.house_cells[house])


def conjugate_houses(board: Board, digit: Int) -> Word:
    """The houses with just two places for the digit."""
    houses: Word = 0
    for house in range(board.house_count):
        houses |= word_bit(house) * is_pair(board.places[house][digit])
    return houses


def other_place(board: Board, house: Int, digit: Int, cell: Int) -> Int:
    """The cell's partner in a house with just two places for the digit."""
    return first(without(both(board.where[digit], board.layout.house_cells[house]), only(cell)))


def state_truths(out: Findings, houses: Word, digit: Int) -> cython.void:
    while houses and out.proving:
        out.truth_house(lowest(houses), digit)
        houses &= houses - 1


def name_houses(out: Findings, role: str, houses: Word) -> cython.void:
    while houses and out.proving:
        out.part_house(role, lowest(houses))
        houses &= houses - 1
