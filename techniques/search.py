"""The last resort, and no logic: try a candidate, guess on, and see every path fail."""

from typing import Any

import cython

from sudokit.core.step import SEARCH

if cython.compiled:
    from cython.cimports.sudokit.techniques.base import *
else:
    from sudokit.core.bits import Bool, Int, Mask, candidate_at, count, lowest
    from sudokit.core.board import Board
    from sudokit.core.findings import Findings
    from sudokit.techniques.base import Technique

_SURVIVES = cython.declare(Int, 1 << 30)


@cython.cclass
class Search(Technique):
    """Removes one candidate: the one whose refutation places the fewest digits."""

    boards: list[Board]

    @cython.ccall
    def prepare(self, board: Board, shared: dict[str, Any]) -> object:
        self.boards = []
        return None

    @cython.ccall
    @cython.exceptval(-1, check=False)
    def find(self, board: Board, out: Findings) -> Bool:
        # A true candidate would cost a whole solve to try, so the allowance grows only until some trial fails.
        allowance: Int = 64
        while board.empty and allowance < _SURVIVES >> 8:
            best: Int = -1
            least = allowance
            for cell in range(board.cell_count):
                digits: Mask = board.candidates[cell]
                if allowance > 4096 and count(digits) > count(board.candidates[narrowest(board)]):
                    continue
                while digits:
                    effort = self.refute(board, cell, lowest(digits), 0, least, None)
                    if effort < least:
                        best, least = candidate_at(cell, lowest(digits)), effort
                    digits &= digits - 1
            if best >= 0:
                out.begin()
                out.eliminate(best >> 4, 1 << (best & 15))
                if out.proving:
                    self.refute(board, best >> 4, best & 15, 0, allowance, out)
                return out.emit()
            allowance *= 8
        return False

    @cython.cfunc
    def refute(
        self, before: Board, cell: Int, digit: Int, depth: Int, allowance: Int, out: Findings | None
    ) -> Int:
        """How many placements show that the digit fails there; `allowance` or more if they don't."""
        if depth == len(self.boards):
            self.boards.append(Board(before.layout.geometry))
        board: Board = self.boards[depth]
        board.copy_from(before)
        board.place(cell, digit)
        if out is not None:
            out.suppose(candidate_at(cell, digit), True)
        effort: Int = 1
        while effort < allowance and not is_stuck(board, out):
            if not board.empty:
                return _SURVIVES
            cell = narrowest(board)
            digit = lowest(board.candidates[cell])
            if count(board.candidates[cell]) == 1:
                effort += 1
                board.place(cell, digit)
                if out is not None:
                    out.truth_cell(cell)
                    out.by_counting()
            elif place_hidden_single(board, out):
                effort += 1
            else:
                effort += self.refute(board, cell, digit, depth + 1, allowance - effort, out)
                board.eliminate(cell, digit)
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
