"""The last resort, and no logic: try a candidate, guess on, and see every path fail."""

from typing import Any

import cython

from sudokit.core.model.step import SEARCH

if cython.compiled:
    from cython.cimports.sudokit.techniques.base import *
else:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique

_SURVIVES = cython.declare(Int, 1 << 30)
# Work is counted in digits placed on trial, for a whole solve. Past `_THRIFT`, fewer candidates are tried.
_THRIFT = cython.declare(Int, 1_000_000)
_MOST_WORK = cython.declare(Int, 10_000_000)
# A placement that becomes a line of a proof counts as so many, which bounds the memory of a walkthrough.
_PROOF_WEIGHT = cython.declare(Int, 30)
_FEW_TRIALS = cython.declare(Int, 16)


@cython.cclass
class Search(Technique):
    """Removes one candidate: of those tried, the one whose refutation places the fewest digits."""

    boards: list[Board]
    placed: Int
    undecided: Int

    @cython.ccall
    def prepare(self, board: Board, shared: dict[str, Any]) -> object:
        self.boards = []
        return None

    @cython.ccall
    @cython.exceptval(-1, check=False)
    def find(self, board: Board, out: Findings) -> Bool:
        # A true candidate would cost a whole solve to try, so the allowance grows only until a trial fails.
        allowance: Int = 64
        while board.empty:
            affordable: Int = (_MOST_WORK - out.searched) // _PROOF_WEIGHT
            best = self.weakest(board, out, min(allowance, affordable))
            if best >= 0:
                out.begin()
                out.eliminate(cell_of(best), 1 << digit_of(best))
                effort = self.refute(board, best, 0, allowance, out if out.proving else None)
                out.searched += _PROOF_WEIGHT * effort
                return out.emit()
            if not self.undecided:
                break
            if allowance >= affordable:
                out.over_budget = out.gave_up = True
                break
            allowance *= 8
        return False

    @cython.cfunc
    def weakest(self, board: Board, out: Findings, allowance: Int) -> Int:
        """The candidate that fails soonest, or -1; then `undecided` trials have outlasted the allowance."""
        best: Int = -1
        fewest = max(options_with(board, best_guess(board, narrowest(board))), 2)
        self.undecided = 0
        for cell in range(board.cell_count):
            digits: Mask = board.candidates[cell]
            while digits:
                candidate = candidate_at(cell, lowest(digits))
                digits &= digits - 1
                thrifty = allowance > 4096 or out.searched > _THRIFT
                if thrifty and (self.undecided >= _FEW_TRIALS or options_with(board, candidate) > fewest):
                    continue
                self.placed = 0
                effort = self.refute(board, candidate, 0, allowance, None)
                out.searched += self.placed
                if effort < allowance:
                    best, allowance = candidate, effort
                elif effort < _SURVIVES:
                    self.undecided += 1
        return best

    @cython.cfunc
    def refute(self, before: Board, candidate: Int, depth: Int, allowance: Int, out: Findings | None) -> Int:
        """How many placements show that the candidate fails; `allowance` or more if they don't."""
        if depth == len(self.boards):
            self.boards.append(Board(before.layout.geometry))
        board: Board = self.boards[depth]
        board.copy_from(before)
        board.place(cell_of(candidate), digit_of(candidate))
        if out is not None:
            out.suppose(candidate, True)
        effort: Int = 1
        while effort < allowance and not is_stuck(board, out):
            self.placed += 1
            if not board.empty:
                return _SURVIVES
            cell = narrowest(board)
            if count(board.candidates[cell]) == 1:
                effort += 1
                board.place(cell, lowest(board.candidates[cell]))
                if out is not None:
                    out.truth_cell(cell)
                    out.by_counting()
            elif place_hidden_single(board, out):
                effort += 1
            else:
                guess = best_guess(board, cell)
                effort += self.refute(board, guess, depth + 1, allowance - effort, out)
                board.eliminate(cell_of(guess), digit_of(guess))
        if out is not None:
            out.end()
        return min(effort, _SURVIVES)


@cython.cfunc
def narrowest(board: Board) -> Int:
    best: Int = 0
    fewest = board.size + 1
    for cell in range(board.cell_count):
        if board.candidates[cell] and count(board.candidates[cell]) < fewest:
            best, fewest = cell, count(board.candidates[cell])
    return best


@cython.cfunc
def best_guess(board: Board, cell: Int) -> Int:
    """A candidate of the narrowest cell, unless some digit has fewer places in a house, as in a sukaku."""
    best = candidate_at(cell, lowest(board.candidates[cell]))
    fewest = count(board.candidates[cell])
    for house in range(board.house_count if fewest > 2 else 0):
        for digit in range(board.size):
            places = board.places[house][digit]
            if 0 < count(places) < fewest:
                best, fewest = candidate_at(board.layout.members[house][lowest(places)], digit), count(places)
    return best


@cython.cfunc
def options_with(board: Board, candidate: Int) -> Int:
    """The fewest options that the candidate is one of, in its cell or in a house."""
    cell = cell_of(candidate)
    fewest = count(board.candidates[cell])
    for i in range(board.layout.degree[cell]):
        fewest = min(fewest, count(board.places[board.layout.houses_of[cell][i]][digit_of(candidate)]))
    return fewest


@cython.cfunc
def place_hidden_single(board: Board, out: Findings | None) -> Bool:
    for house in range(board.house_count):
        if board.lone[house]:
            digit = lowest(board.lone[house])
            board.place(board.layout.members[house][lowest(board.places[house][digit])], digit)
            if out is not None:
                out.truth_house(house, digit)
                out.by_counting()
            return True
    return False


@cython.cfunc
def is_stuck(board: Board, out: Findings | None) -> Bool:
    """Whether some cell or digit has nowhere to go; the proof is told of all that might be the one."""
    if not board.is_broken():
        return False
    if out is not None:
        for cell in range(board.cell_count):
            if not board.digits[cell] and not board.candidates[cell]:
                out.truth_cell(cell)
                out.by_counting()
        for house in range(board.house_count):
            for digit in range(board.size):
                if board.missing[house] >> digit & 1 and not board.places[house][digit]:
                    out.truth_house(house, digit)
                    out.by_counting()
    return True


def techniques() -> list[Technique]:
    return [Search(SEARCH, "Search", "search")]
