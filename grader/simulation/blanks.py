"""What every simulated person starts from: a puzzle's empty cells, or *blanks*, and their false candidates.

A false candidate is a *rival* of the true one in its cell, and of its digit's true place in each of its
houses. A single is then a true candidate with no rival left in its cell, or in one of its houses.
"""

import cython

from sudokit.core.engine.layout import layout_of
from sudokit.core.geometry import Geometry

if not cython.compiled:
    from sudokit.core.engine.raw import *
    from sudokit.core.engine.vocabulary import *
    from sudokit.grader.simulation.terms import *


class Blanks:
    """After `read`, there are `count` of them, numbered in reading order.

    cells[blank]           where it is; `answers[blank]` is its digit, and `options[blank]` its candidates
    owners[house][digit]   the blank where the digit belongs; `members[house]` lists them all
    houses[view]           the house of that view; in a Latin square the row stands in for the box
    left[digit]            how many blanks it belongs in
    rivals                 a record for each: its candidate, and its groups in its box, row and column
    extras                 a rival's candidate, and its group in an extra house
    pairs                  two rivals that are each other's answer, their view, and their house

    Diagonals and windows are *extra* houses: a cell's seats from `first_extra` on.
    """

    def __init__(self, geometry: Geometry) -> None:
        self.layout = layout_of(geometry)
        cells, size = self.layout.cell_count, self.layout.size
        self.first_extra = 3 if self.layout.boxes.size() else 2
        self.count = 0
        self.memory: list[bytes] = []
        self.cells = Array[Long, Cell](self.memory, cells)
        self.answers = Array[Long, Digit](self.memory, cells)
        self.options = Array[Long, Digits](self.memory, cells)
        self.houses = Array[Long, House](self.memory, NAKED)
        self.owners = Table[House, Digit, Int](self.memory, self.layout.house_count, size)
        self.members = Stacks[House, Int](self.memory, self.layout.house_count, size)
        self.left = Ints(self.memory, size)
        self.rivals = Stack[Word](self.memory, cells * size)
        self.extras = Stack[Word](self.memory, 2 * cells * size)
        self.pairs = Stack[Word](self.memory, 3 * cells * size)

    def read(self, board: Board, solution: Raw) -> cython.void:
        """`solution` must be the board's one solution."""
        self.count = 0
        self.left.clear(board.size)
        for house in self.layout.houses:
            self.members[house].clear()
        for cell in self.layout.cells:
            if not board.digits[cell]:
                self._add_blank(cell, self.layout.digits[solution[cell] - 1], board.candidates[cell])
        self.rivals.clear()
        self.extras.clear()
        self.pairs.clear()
        for blank in range(self.count):
            for digit in self.options[blank] - self.answers[blank]:
                self._add_rival(blank, digit)

    def _add_blank(self, cell: Cell, answer: Digit, options: Digits) -> cython.void:
        blank, seats = self.count, self.layout.seats[cell]
        self.count += 1
        self.cells[blank], self.answers[blank], self.options[blank] = cell, answer, options
        self.left[answer] += 1
        for seat in seats:
            self.owners[seat.house][answer] = blank
            self.members[seat.house].push(blank)
        self.houses[BOX + blank] = seats[0].house
        self.houses[ROW + blank] = seats[self.first_extra - 2].house
        self.houses[COLUMN + blank] = seats[self.first_extra - 1].house

    def _add_rival(self, blank: Int, digit: Digit) -> cython.void:
        """List a false candidate with its groups, and any pair that it may become part of."""
        candidate = candidate_in(blank, digit)
        in_box = self.owners[self.houses[BOX + blank]][digit]
        in_row = self.owners[self.houses[ROW + blank]][digit]
        in_column = self.owners[self.houses[COLUMN + blank]][digit]
        box: Int = in_box + (BOX_ROW if in_box == in_row else BOX_COLUMN if in_box == in_column else BOX_REST)
        row: Int = in_row + (NOWHERE if in_box == in_row else ROW_REST)
        column: Int = in_column + (NOWHERE if in_box == in_column else COLUMN_REST)
        self.rivals.push(record(candidate, box, row, column))
        self._add_pair(blank, digit, BOX)
        self._add_pair(blank, digit, ROW)
        self._add_pair(blank, digit, COLUMN)
        seats = self.layout.seats
        for index in range(self.first_extra, seats[self.cells[blank]].size()):
            house = seats[self.cells[blank]][index].house
            other = self.owners[house][digit]
            is_first: Bool = seats[self.cells[other]][self.first_extra].house == house
            extra: Int = EXTRA if is_first else SECOND_EXTRA
            self.extras.push(record(candidate, other + extra, 0, 0))

    def _add_pair(self, blank: Int, digit: Digit, view: Int) -> cython.void:
        house, answer = self.houses[view + blank], self.answers[blank]
        other = self.owners[house][digit]
        pair = record(candidate_in(blank, digit), candidate_in(other, answer), view, house)
        self.pairs.push_if(pair, (other > blank) & self.options[other].has(answer))

    def extra_houses(self, blank: Int) -> Int:
        return self.layout.seats[self.cells[blank]].size() - self.first_extra
