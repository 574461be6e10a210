"""Applies a step and then the routine techniques, to see how far they get."""

from collections.abc import Sequence
from math import log2

import cython

from sudokit.core.engine import numbers
from sudokit.core.model.position import Position
from sudokit.grader.solving.trace import Conclusions, set_up

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.grader.solving.solver import Solver

# Of a cell, by its number of options: in hundredths of a bit, so that one lost counts for more among few.
DOUBT = [round(100 * log2(options)) + 1 if options else 0 for options in range(numbers.MOST_DIGITS + 1)]


@cython.final
@cython.cclass
class Routine:
    """The goal is the full grid, or else `one_digit` more. `work` is in the units of the rules' budget."""

    work = cython.declare(Long, visibility="readonly")
    memory: list[bytes]
    solver: Solver
    before: Board
    techniques: Stack[Int]
    one_digit: Bool
    doubts: Ints

    def __init__(self, solver: Solver, techniques: Sequence[int], one_digit: bool) -> None:
        self.solver, self.one_digit, self.work = solver, one_digit, 0
        self.before = Board(solver.board.layout.geometry)
        self.memory = []
        self.techniques = Stack[Int](self.memory, len(techniques) + 1)
        for index in techniques:
            self.techniques.push(index)
        self.doubts = Ints(self.memory, len(DOUBT))
        for options, doubt in enumerate(DOUBT):
            self.doubts[options] = doubt

    def load(self, position: Position) -> None:
        set_up(self.solver, position)
        self.before.copy_from(self.solver.board)

    def follow(self, conclusions: Conclusions) -> tuple[int, bytes]:
        """From the position loaded. Gives the doubt left, which is 0 at the goal, and the candidates."""
        board, out = self.solver.board, self.solver.out
        board.copy_from(self.before)
        out.kept.clear()
        for conclusion in conclusions:
            out.kept.push(conclusion)
        out.apply()
        while board.empty and not (self.one_digit and board.empty < self.before.empty):
            if not self.take_step():
                return self.doubt(), self.ending()
        return 0, self.ending()

    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def take_step(self) -> Bool:
        for index in self.techniques:
            self.work += self.before.cell_count // 6
            if self.solver.attempt(index):
                self.solver.apply(index)
                return True
        return False

    @cython.cfunc
    def doubt(self) -> Int:
        board = self.solver.board
        total: Int = 0
        for cell in board.layout.cells:
            total += self.doubts[board.candidates[cell].size()]
        return total

    @cython.cfunc
    def ending(self) -> bytes:
        board = self.solver.board
        masks: bytearray = bytearray(2 * board.cell_count)
        for cell in board.layout.cells:
            masks[2 * cell] = board.candidates[cell].bits & 255
            masks[2 * cell + 1] = board.candidates[cell].bits >> 8
        return bytes(masks)
