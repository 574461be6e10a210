"""Follows the clauses within a trial, one deduction at a time."""

import cython

if not cython.compiled:
    from sudokit.core.engine.sieve import Sieve
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.clues.sieve_memo import SieveMemo


class Follower:
    """`heard[depth][cell]` is the cell's candidates when its clauses were last put in the `waiting` line."""

    def __init__(self, out: Findings) -> None:
        self.out, self.clauses = out, out.board.clauses
        self.memory: list[bytes] = []
        self.heard = Table[Int, Cell, Digits](self.memory, out.board.cell_count + 1, out.board.cell_count)
        self.waiting = Ints(self.memory, self.clauses.capacity)
        self.is_waiting = Ints(self.memory, self.clauses.capacity)
        self.roots = Ints(self.memory, self.clauses.capacity)
        self.first = self.length = 0
        self.memo = SieveMemo(self.clauses.sieve)
        self.ready_for: object = None

    def get_ready(self) -> None:
        """For the puzzle that the board has now."""
        if self.memo.sieve is not self.clauses.sieve:
            self.memo, self.ready_for = SieveMemo(self.clauses.sieve), None
        if self.ready_for is not self.out.board.geometry:
            self.roots.copy_from(self.clauses.roots, self.clauses.count)
            self.clauses.sharpen(self.roots)
            self.ready_for = self.out.board.geometry

    def enter(self, before: Board, depth: Int) -> cython.void:
        """A trial begins from that board, where the clauses had nothing more to say."""
        self.heard[depth].copy_from(before.candidates, before.cell_count)
        self.forget()

    def forget(self) -> cython.void:
        while self.length:
            self._next()

    def move(self, board: Board, depth: Int, narrating: Bool) -> Bool:
        """Act on the first clause that rules something out, or that `is_broken`. False if there is none."""
        self.board, self.narrating, self.is_broken = board, narrating, False
        heard = self.heard[depth]
        for cell in board.constrained:
            if board.candidates[cell] != heard[cell]:
                heard[cell] = board.candidates[cell]
                for clause in self.clauses.of_cell[cell]:
                    self._queue(clause)
        while self.length:
            if self._obey(self._next()):
                return True
        return self._point()

    def _queue(self, clause: Int) -> cython.void:
        if not self.is_waiting[clause]:
            self.is_waiting[clause] = True
            self.waiting[(self.first + self.length) % self.clauses.capacity] = clause
            self.length += 1

    def _next(self) -> Int:
        clause = self.waiting[self.first]
        self.first, self.length = (self.first + 1) % self.clauses.capacity, self.length - 1
        self.is_waiting[clause] = False
        return clause

    def _obey(self, clause: Int) -> Bool:
        board, cells, clock = self.board, self.clauses.cells[clause], self.board.clock
        sieve: Sieve = self.clauses.sieve
        for place in range(cells.size()):
            sieve.options[place] = board.options(cells[place])
        self.is_broken = not self.memo.sift(self.roots[clause], cells.size())
        if not self.is_broken:
            for place in range(cells.size()):
                for digit in board.candidates[cells[place]] - sieve.kept[place]:
                    self._eliminate(Cells.of(cells[place]), digit)
            for digit in sieve.needed:
                self._eliminate(self.clauses.seeing(clause, digit), digit)
            if board.clock == clock:
                return False
        if self.narrating:
            self.clauses.state(clause, self.out)
            self.out.by_filling()
        return True

    def _point(self) -> Bool:
        """A digit leaves the cells that see all its places in some house."""
        board = self.board
        for house in board.layout.houses:
            for digit in board.missing[house]:
                seeing = board.where[digit].when(board.places[house][digit].size() <= 3)
                for slot in board.places[house][digit].when(seeing.any()):
                    seeing &= self.clauses.apart[board.layout.cell_at[house][slot]]
                if seeing:
                    self._eliminate(seeing, digit)
                    if self.narrating:
                        self.out.truth_house(house, digit)
                        self.out.by_counting()
                    return True
        return False

    def _eliminate(self, cells: Cells, digit: Digit) -> cython.void:
        for cell in cells & self.board.where[digit]:
            self.board.eliminate(cell, digit)
            if self.narrating:
                self.out.implies(candidate_at(cell, digit), False)
