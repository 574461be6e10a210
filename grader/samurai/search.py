"""Trials that run from grid to grid: suppose a candidate, follow the singles, and see it fail.

With no guess on the way that is a dynamic forcing chain, and otherwise search.
"""

from typing import Any

import cython

from sudokit.core.proof.witness import Witness
from sudokit.core.search.limits import check_interrupts

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.grader.samurai.board import JointBoard

_SURVIVES = cython.declare(Int, 1 << 30)
# Work is counted in digits placed on trial, for a whole solve.
_MOST_WORK = cython.declare(Int, 10_000_000)
_LONGEST_PROOF = cython.declare(Int, 30_000)
_WORK_PER_PLACEMENT = cython.declare(Int, 81)
# What looking for a single comes to.
_NONE, _PLACED, _STUCK = cython.declare(Int, 0), cython.declare(Int, 1), cython.declare(Int, 2)


class JointSearch:
    """Removes one candidate: the `weakest`, whose refutation places the fewest digits.

    `houses[grid][house]` is a grid's house as the whole board numbers it.
    """

    def __init__(self, board: JointBoard, out: Findings) -> None:
        self.board, self.out = board, out
        self.copies: list[JointBoard] = []
        numbers = {house: number for number, house in enumerate(board.geometry.houses)}
        self.houses: list[list[Any]] = [
            [numbers[each] for each in window.houses()] for window in board.windows
        ]
        self.weakest = cython.cast(Candidate, 0)
        self.placed, self.narrating = 0, False

    def find(self, guesses: Bool) -> Bool:
        """If it finds a step, `out.witness` has the notes."""
        out = self.out
        allowance: Int = 16 if guesses else self.board.cell_count
        while not self._try_candidates(allowance, guesses):
            if not guesses:
                return False
            if allowance >= _LONGEST_PROOF or out.searched > _MOST_WORK:
                out.gave_up = out.over_budget = True
                return False
            allowance *= 4
        if out.proving:
            self.narrating, out.notes = True, [(Witness.conclude, self.weakest, False)]
            self._refute(self.board, self.weakest, 0, allowance, guesses)
            out.witness = out.notes
        return True

    def _try_candidates(self, allowance: Int, guesses: Bool) -> Bool:
        """A guess starts only from the cells with the fewest candidates."""
        board, found, self.narrating = self.board, False, False
        most = board.candidates(narrowest(board)).size() if guesses else MOST_DIGITS
        for cell in Range[Cell](0, board.cell_count):
            check_interrupts()
            for digit in board.candidates(cell).when(board.candidates(cell).size() <= most):
                self.placed = 0
                effort = self._refute(board, candidate_at(cell, digit), 0, allowance, guesses)
                if effort < allowance:
                    found, self.weakest, allowance = True, candidate_at(cell, digit), effort
                self.out.searched += self.placed * guesses
                if (
                    self.out.searched > _MOST_WORK
                    if guesses
                    else self.out.spend(self.placed * _WORK_PER_PLACEMENT)
                ):
                    return found
        return found

    def _refute(
        self, before: JointBoard, candidate: Candidate, depth: Int, allowance: Int, guesses: Bool
    ) -> Int:
        """How many placements show that the candidate fails; `allowance` or more if they don't."""
        if depth == len(self.copies):
            boards = [Board(each.geometry) for each in before.boards]
            self.copies.append(JointBoard(before.geometry, boards))
        board: JointBoard = self.copies[depth]
        board.copy_from(before)
        board.place(cell_of(candidate), digit_of(candidate))
        if self.narrating:
            self.out.suppose(candidate, True)
        effort: Int = 1
        while effort < allowance:
            self.placed += 1
            outcome = self._follow_single(board)
            if outcome == _STUCK:
                break
            if outcome == _PLACED:
                effort += 1
            elif not (board.empty and guesses):
                return _SURVIVES
            else:
                cell = narrowest(board)
                guess = board.candidates(cell).first()
                effort += self._refute(board, candidate_at(cell, guess), depth + 1, allowance - effort, True)
                board.eliminate(cell, guess)
        if self.narrating:
            self.out.end()
        return min(effort, _SURVIVES)

    def _follow_single(self, whole: JointBoard) -> Int:
        """Place one, unless some cell or digit has nowhere to go."""
        board: Board
        for grid in range(len(whole.boards)):
            board = whole.boards[grid]
            for cell in board.layout.cells:
                if not board.options(cell):
                    self._narrate_cell(whole.cell_on_board[grid][cell])
                    return _STUCK
            for house in board.layout.houses:
                for digit in board.missing[house]:
                    if not board.places[house][digit]:
                        self._narrate_house(grid, house, digit)
                        return _STUCK
        for cell in Range[Cell](0, whole.cell_count):
            if whole.candidates(cell).is_single():
                whole.place(cell, whole.candidates(cell).first())
                self._narrate_cell(cell)
                return _PLACED
        for grid in range(len(whole.boards)):
            board = whole.boards[grid]
            for house in board.layout.houses:
                for digit in board.lone[house]:
                    board.place(board.layout.cell_at[house][board.places[house][digit].first()], digit)
                    whole.share()
                    self._narrate_house(grid, house, digit)
                    return _PLACED
        return _NONE

    def _narrate_cell(self, cell: Cell) -> cython.void:
        if self.narrating:
            self.out.truth_cell(cell)
            self.out.by_counting()

    def _narrate_house(self, grid: Int, house: House, digit: Digit) -> cython.void:
        if self.narrating:
            self.out.truth_house(self.houses[grid][house], digit)
            self.out.by_counting()


@cython.cfunc
def narrowest(board: JointBoard) -> Cell:
    best: Cell = cython.cast(Cell, 0)
    fewest: Int = MOST_DIGITS
    for cell in Range[Cell](0, board.cell_count):
        if 0 < board.candidates(cell).size() < fewest:
            best, fewest = cell, board.candidates(cell).size()
    return best
