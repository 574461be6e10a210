"""Tries out each step that is open in a position."""

from collections.abc import Sequence
from typing import NamedTuple

from sudokit.core.model.position import Position
from sudokit.grader.paths.routine import Routine
from sudokit.grader.paths.survey import Survey
from sudokit.grader.samurai.routine import JointRoutine
from sudokit.grader.solving.solver import Solver
from sudokit.grader.solving.trace import Conclusions, Move


class Trial(NamedTuple):
    """An `Option`, tried out. After it and the routine work, `doubt` is what is left, and 0 at the goal.

    Trials that end in the same position have the same `ending`.
    """

    move: Move
    conclusions: Conclusions
    effort: int
    doubt: int
    ending: bytes


class Trials:
    """`routine` techniques are applied wherever they can be. The goal is the full grid, or else `one_digit`.

    Each step of the `choices` is tried or, where they have none, the first step that `all_allowed` have.
    """

    def __init__(
        self,
        solver: Solver,
        routine: Sequence[int],
        choices: Sequence[int],
        all_allowed: Sequence[int],
        one_digit: bool,
    ) -> None:
        self.solver, self.choices, self.all_allowed = solver, choices, all_allowed
        self.survey = Survey(solver)
        self.routine = (JointRoutine if solver.board.geometry.grids else Routine)(solver, routine, one_digit)

    @property
    def work(self) -> int:
        """All so far, in the units of the rules' budget."""
        return self.survey.work + self.routine.work

    def settled(self, position: Position, conclusions: Conclusions) -> tuple[Position, int]:
        """Where the conclusions and the routine work lead, and the doubt that is left there."""
        self.routine.load(position)
        doubt, _ = self.routine.follow(conclusions)
        return self.solver.board.position(), doubt

    def of(self, position: Position) -> list[Trial]:
        """Every step that reaches the goal, and the easiest that leads to each other position."""
        options = self.survey.options(position, self.choices) or self.survey.first(position, self.all_allowed)
        self.routine.load(position)
        arriving: list[Trial] = []
        easiest: dict[bytes, Trial] = {}
        for move, conclusions, effort in options:
            doubt, ending = self.routine.follow(conclusions)
            if not doubt:
                arriving.append(Trial(move, conclusions, effort, doubt, ending))
            elif ending not in easiest or effort < easiest[ending].effort:
                easiest[ending] = Trial(move, conclusions, effort, doubt, ending)
        return [*arriving, *easiest.values()]
