"""What the choice of a path asks of `Trials`, for a samurai."""

from array import array
from collections.abc import Sequence
from math import log2

from sudokit.core.model.position import Position
from sudokit.grader.paths.survey import Survey
from sudokit.grader.paths.trials import Trial
from sudokit.grader.solving.solver import Solver
from sudokit.grader.solving.trace import Conclusions, after, set_up

# In hundredths of a bit, by a cell's mask.
_DOUBT = [round(100 * log2(mask.bit_count())) + 1 if mask else 0 for mask in range(1 << 9)]
# Loading and reading the boards, and a routine step, in the units of the rules' budget.
_PER_TRIAL, _PER_STEP = 15_000, 150


class JointTrials:
    def __init__(
        self,
        solver: Solver,
        routine: Sequence[int],
        choices: Sequence[int],
        all_allowed: Sequence[int],
        one_digit: bool,
    ) -> None:
        self.solver, self.survey, self.one_digit = solver, Survey(solver), one_digit
        self.routine, self.choices, self.all_allowed = routine, choices, all_allowed
        self.routine_work = 0

    @property
    def work(self) -> int:
        return self.survey.work + self.routine_work

    def settled(self, position: Position, conclusions: Conclusions) -> tuple[Position, int]:
        solver = self.solver
        set_up(solver, after(position, conclusions))
        goal = max(position.digits.count(0) - 1, 0) if self.one_digit else 0
        self.routine_work += _PER_TRIAL
        while solver.board.empty > goal and (index := next(filter(solver.attempt, self.routine), -1)) >= 0:
            solver.apply(index)
            self.routine_work += _PER_STEP
        reached = solver.board.position()
        return reached, sum(map(_DOUBT.__getitem__, reached.masks)) if solver.board.empty > goal else 0

    def of(self, position: Position) -> list[Trial]:
        options = self.survey.options(position, self.choices) or self.survey.first(position, self.all_allowed)
        trials = []
        for option in options:
            reached, doubt = self.settled(position, option.conclusions)
            trials.append(Trial(*option, doubt, array("H", reached.masks).tobytes()))
        return trials
