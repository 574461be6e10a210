"""Follows the clauses within a trial, one deduction at a time."""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *


class Follower:
    """`heard[depth][cell]` is the cell's candidates when its clauses last had nothing to say."""

    def __init__(self, out: Findings) -> None:
        self.out = out
        self.memory: list[bytes] = []
        self.heard = Table[Int, Cell, Digits](self.memory, out.board.cell_count + 1, out.board.cell_count)
        self.sifted = Array[Int, Long](self.memory, out.board.clauses.capacity)
        self.turn = 0

    def enter(self, depth: Int) -> cython.void:
        for cell in self.out.board.layout.cells:
            self.heard[depth][cell] = self.heard[depth - 1][cell] if depth else Digits(-1)

    def move(self, board: Board, depth: Int, narrating: Bool) -> Bool:
        """Act on the first clause that rules something out, or that `is_broken`. False if there is none."""
        self.turn += 1
        heard = self.heard[depth]
        for cell in board.constrained:
            if board.candidates[cell] != heard[cell]:
                for clause in board.clauses.of_cell[cell]:
                    if self.sifted[clause] != self.turn and self._obey(board, clause, narrating):
                        return True
                heard[cell] = board.candidates[cell]
        return False

    def _obey(self, board: Board, clause: Int, narrating: Bool) -> Bool:
        clauses, clock = board.clauses, board.clock
        self.sifted[clause] = self.turn
        self.is_broken = not board.sift(clause)
        if not self.is_broken:
            cells = clauses.cells[clause]
            for place in range(cells.size()):
                for digit in board.candidates[cells[place]] - clauses.sieve.kept[place]:
                    self._eliminate(board, cells[place], digit, narrating)
            for digit in clauses.sieve.needed:
                for cell in clauses.seeing(clause, digit) & board.where[digit]:
                    self._eliminate(board, cell, digit, narrating)
            if board.clock == clock:
                return False
        if narrating:
            self.out.ground(clauses.ground(clause))
            self.out.by_filling()
        return True

    def _eliminate(self, board: Board, cell: Cell, digit: Digit, narrating: Bool) -> cython.void:
        board.eliminate(cell, digit)
        if narrating:
            self.out.implies(candidate_at(cell, digit), False)
