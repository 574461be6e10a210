"""Tries out each step that is open in a position, to see how far routine work then gets."""

from collections.abc import Sequence
from math import log2
from typing import Any, NamedTuple

import cython

from sudokit.core.model.position import Position
from sudokit.grader.paths.survey import Survey
from sudokit.grader.solving.trace import Conclusions, Move, set_up

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.grader.solving.solver import Solver


class Trial(NamedTuple):
    """An `Option`, tried out. After it and the routine work, `doubt` is what is left, and 0 at the goal.

    Trials that end in the same position have the same `ending`.
    """

    move: Move
    conclusions: Conclusions
    effort: int
    doubt: int
    ending: bytes


@cython.final
@cython.cclass
class Trials:
    """`routine` techniques are applied wherever they can be. The goal is the full grid, or else `one_digit`.

    Each step of the `choices` is tried or, where they have none, the first step that `all_allowed` have.
    """

    memory: list[bytes]
    solver: Solver
    survey: Any
    before: Board
    routine: Stack[Int]
    choices: Sequence[int]
    all_allowed: Sequence[int]
    one_digit: Bool
    bits: Ints
    routine_work: cython.longlong

    def __init__(
        self,
        solver: Solver,
        routine: Sequence[int],
        choices: Sequence[int],
        all_allowed: Sequence[int],
        one_digit: bool,
    ) -> None:
        self.solver, self.choices, self.all_allowed, self.one_digit = solver, choices, all_allowed, one_digit
        self.survey, self.routine_work = Survey(solver), 0
        self.before = Board(solver.board.layout.geometry)
        self.memory = []
        self.routine = Stack[Int](self.memory, len(routine) + 1)
        for index in routine:
            self.routine.push(index)
        self.bits = Ints(self.memory, MOST_DIGITS + 1)
        for options in range(1, MOST_DIGITS + 1):
            self.bits[options] = round(100 * log2(options)) + 1

    @property
    def work(self) -> int:
        """All so far, in the units of the rules' budget."""
        return int(self.survey.work + self.routine_work)

    def settled(self, position: Position, conclusions: Conclusions) -> tuple[Position, int]:
        """Where the conclusions and the routine work lead, and the doubt that is left there."""
        self.load(position)
        doubt = self.follow(conclusions)
        return self.solver.board.position(), doubt

    def of(self, position: Position) -> list[Trial]:
        """Every step that reaches the goal, and the easiest that leads to each other position."""
        options = self.survey.options(position, self.choices) or self.survey.first(position, self.all_allowed)
        self.load(position)
        arriving: list[Trial] = []
        easiest: dict[bytes, Trial] = {}
        for move, conclusions, effort in options:
            self.solver.board.copy_from(self.before)
            doubt = self.follow(conclusions)
            ending = self.ending()
            if not doubt:
                arriving.append(Trial(move, conclusions, effort, doubt, ending))
            elif ending not in easiest or effort < easiest[ending].effort:
                easiest[ending] = Trial(move, conclusions, effort, doubt, ending)
        return [*arriving, *easiest.values()]

    def load(self, position: Position) -> None:
        set_up(self.solver, position)
        self.before.copy_from(self.solver.board)

    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def follow(self, conclusions: Conclusions) -> Int:
        board = self.solver.board
        conclusion: Conclusion
        for conclusion in conclusions:
            cell, digit = cell_of(subject_of(conclusion)), digit_of(subject_of(conclusion))
            if not is_placement(conclusion):
                board.eliminate(cell, digit)
            elif not board.digits[cell]:
                board.place(cell, digit)
        while board.empty and not (self.one_digit and board.empty < self.before.empty):
            if not self.take_routine_step():
                return self.doubt()
        return 0

    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def take_routine_step(self) -> Bool:
        for index in self.routine:
            self.routine_work += self.before.cell_count // 6
            if self.solver.attempt(index):
                self.solver.apply(index)
                return True
        return False

    @cython.cfunc
    def doubt(self) -> Int:
        """In hundredths of a bit, so that an option lost counts for more in a cell that has few."""
        board = self.solver.board
        total: Int = 0
        for cell in board.layout.cells:
            total += self.bits[board.candidates[cell].size()]
        return total

    @cython.cfunc
    def ending(self) -> bytes:
        board = self.solver.board
        masks: bytearray = bytearray(2 * board.cell_count)
        for cell in board.layout.cells:
            masks[2 * cell] = board.candidates[cell].bits & 255
            masks[2 * cell + 1] = board.candidates[cell].bits >> 8
        return bytes(masks)
