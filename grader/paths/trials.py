"""Tries out each step that is open in a position."""

from collections.abc import Sequence
from functools import reduce
from math import inf
from operator import attrgetter, or_
from typing import NamedTuple

from sudokit.core.model.position import Position
from sudokit.grader.paths.routine import Routine
from sudokit.grader.paths.survey import Survey
from sudokit.grader.samurai.routine import JointRoutine
from sudokit.grader.solving.conclusions import struck_by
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

    def of(self, position: Position, slack: int) -> list[Trial]:
        """The easiest first, up to `slack` more effort than one that reaches the goal.

        A step is passed over if an easier one leads to all its conclusions anyway.
        """
        options = self.survey.options(position, self.choices) or self.survey.first(position, self.all_allowed)
        self.routine.load(position)
        trials, endings, most_effort = list[Trial](), list[int](), inf
        for move, conclusions, effort in sorted(options, key=attrgetter("effort")):
            if effort > most_effort:
                break
            struck = reduce(or_, map(struck_by, conclusions))
            if all(map(struck.__and__, endings)):
                doubt, ending = self.routine.follow(conclusions)
                trials.append(Trial(move, conclusions, effort, doubt, ending))
                if doubt:
                    endings.append(int.from_bytes(ending, "little"))
                else:
                    most_effort = min(most_effort, effort + slack)
        return trials
