"""Colours a cluster: candidates joined by strong links, so that all of one colour are true."""

import cython

if cython.compiled:
    from cython.cimports.sudokit.techniques.single_digit.digitwise import other_place, state_truths

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.single_digit.digitwise import other_place, state_truths


class Palette:
    """One cluster of `size` candidates, in colours 0 and 1.

    Its strong links are `houses[digit]` and the cells `pairs`. It bears only on `digits`.
    """

    def __init__(self, board: Board) -> None:
        self.board = board
        self.memory: list[bytes] = []
        self.coloured = new_cell_sets(self.memory, 2 * board.size)
        self.denied = new_cell_sets(self.memory, 2 * board.size)
        self.houses = new_words(self.memory, board.size)
        self.queue = new_ints(self.memory, board.cell_count * board.size)
        self.digits = self.size = 0
        self.pairs = no_cells()

    def paint(self, cell: Int, digit: Int, through_cells: Bool) -> cython.void:
        """Colour a candidate's cluster, along conjugate pairs and perhaps cells with two candidates."""
        board, layout = self.board, self.board.layout
        while self.digits:
            stale = lowest(self.digits)
            self.digits &= self.digits - 1
            self.coloured[2 * stale] = self.coloured[2 * stale + 1] = no_cells()
            self.denied[2 * stale] = self.denied[2 * stale + 1] = no_cells()
            self.houses[stale] = 0
        self.size, self.pairs = 0, no_cells()
        self.add(cell, digit, 0)
        done: Int = 0
        while done < self.size:
            cell, digit = cell_of(self.queue[done]), digit_of(self.queue[done])
            colour: Int = has(self.cells(1, digit), cell)
            done += 1
            self.denied[2 * digit + colour] = either(self.denies(colour, digit), layout.peers[cell])
            for i in range(layout.degree[cell]):
                house = layout.houses_of[cell][i]
                if is_pair(board.places[house][digit]) and not self.houses[digit] & word_bit(house):
                    self.houses[digit] |= word_bit(house)
                    self.add(other_place(board, house, digit, cell), digit, 1 - colour)
            others: Mask = board.candidates[cell] & ~(1 << digit) if through_cells else 0
            self.digits |= others
            if is_single(others):
                self.pairs = either(self.pairs, only(cell))
                self.add(cell, lowest(others), 1 - colour)
            while others:
                add_cell(self.denied, 2 * lowest(others) + colour, cell)
                others &= others - 1

    def add(self, cell: Int, digit: Int, colour: Int) -> cython.void:
        if not has(either(self.cells(0, digit), self.cells(1, digit)), cell):
            add_cell(self.coloured, 2 * digit + colour, cell)
            self.digits |= 1 << digit
            self.queue[self.size] = candidate_at(cell, digit)
            self.size += 1

    def cells(self, colour: Int, digit: Int) -> Cells:
        return self.coloured[2 * digit + colour]

    def denies(self, colour: Int, digit: Int) -> Cells:
        """The cells that can't hold the digit if that colour is the true one."""
        return self.denied[2 * digit + colour]

    def state(self, out: Findings, role: str, opposite: str, colour: Int) -> cython.void:
        """State the strong links as truths, and name `colour` and the other one."""
        if not out.proving:
            return
        for digit in range(self.board.size):
            state_truths(out, self.houses[digit], digit)
            if any_cell(self.cells(colour, digit)):
                out.part(role, self.cells(colour, digit), 1 << digit)
            if any_cell(self.cells(1 - colour, digit)):
                out.part(opposite, self.cells(1 - colour, digit), 1 << digit)
        pairs = self.pairs
        while any_cell(pairs):
            out.truth_cell(first(pairs))
            pairs = rest(pairs)
