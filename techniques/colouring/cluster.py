"""Colours a cluster: candidates joined by strong links, so that all of one colour are true."""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.houses import other_place


class Cluster:
    """Its `members` have two colours. A colour is a Bool, so `not colour` is the other one.

    cells[colour][digit]    the members
    denied[colour][digit]   the cells that can't hold the digit if that colour is the true one
    houses[digit], pairs    its strong links: conjugate pairs, and cells with two candidates
    digits                  all that it bears on
    """

    def __init__(self, board: Board) -> None:
        self.board = board
        self.memory: list[bytes] = []
        self.members = Stack[Candidate](self.memory, board.cell_count * board.size)
        self.cells = Table[Bool, Digit, Cells](self.memory, 2, board.size)
        self.denied = Table[Bool, Digit, Cells](self.memory, 2, board.size)
        self.houses = Array[Digit, Houses](self.memory, board.size)
        self.digits = Digits()

    def paint(self, first_cell: Cell, first_digit: Digit, through_cells: Bool) -> cython.void:
        """Become a candidate's cluster, along conjugate pairs and perhaps cells with two candidates."""
        self._clear()
        self._add(first_cell, first_digit, False)
        for member in self.members:
            cell, digit = cell_of(member), digit_of(member)
            colour = self.cells[True][digit].has(cell)
            self._spread_in_houses(cell, digit, colour)
            if through_cells:
                self._spread_in_cell(cell, digit, colour)

    def _clear(self) -> cython.void:
        for digit in self.digits:
            self.cells[False][digit] = self.cells[True][digit] = Cells()
            self.denied[False][digit] = self.denied[True][digit] = Cells()
            self.houses[digit] = Houses()
        self.digits, self.pairs = Digits(), Cells()
        self.members.clear()

    def _spread_in_houses(self, cell: Cell, digit: Digit, colour: Bool) -> cython.void:
        board = self.board
        self.denied[colour][digit] |= board.layout.peers[cell]
        for seat in board.layout.seats[cell]:
            if board.places[seat.house][digit].is_pair() and not self.houses[digit].has(seat.house):
                self.houses[digit] += seat.house
                self._add(other_place(board, seat.house, digit, cell), digit, not colour)

    def _spread_in_cell(self, cell: Cell, digit: Digit, colour: Bool) -> cython.void:
        others = self.board.candidates[cell] - digit
        self.digits |= others
        for other in others:
            self.denied[colour][other] += cell
        if others.is_single():
            self.pairs += cell
            self._add(cell, others.first(), not colour)

    def _add(self, cell: Cell, digit: Digit, colour: Bool) -> cython.void:
        if not (self.cells[False][digit] | self.cells[True][digit]).has(cell):
            self.cells[colour][digit] += cell
            self.digits += digit
            self.members.push(candidate_at(cell, digit))

    def state(self, out: Findings, colour: Bool, role: str, opposite_role: str) -> cython.void:
        """State the strong links as truths, and name `colour` and the other one."""
        if not out.proving:
            return
        for digit in self.digits:
            out.truth_houses(self.houses[digit], digit)
            if self.cells[colour][digit]:
                out.part(role, self.cells[colour][digit], Digits.of(digit))
            if self.cells[not colour][digit]:
                out.part(opposite_role, self.cells[not colour][digit], Digits.of(digit))
        out.truth_cells(self.pairs)
