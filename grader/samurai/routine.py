"""A path's routine work on a samurai."""

from collections.abc import Sequence
from struct import pack

from sudokit.core.model.position import Position
from sudokit.grader.paths.routine import DOUBT
from sudokit.grader.solving.solver import Solver
from sudokit.grader.solving.trace import Conclusions, after, set_up

_DOUBT_BY_MASK = [DOUBT[mask.bit_count()] for mask in range(1 << 9)]
# Loading and reading the boards, and a routine step, in the units of the rules' budget.
_PER_TRIAL, _PER_STEP = 15_000, 150


class JointRoutine:
    """It stands in for a `Routine`."""

    def __init__(self, solver: Solver, techniques: Sequence[int], one_digit: bool) -> None:
        self.solver, self.techniques, self.one_digit = solver, techniques, one_digit
        self.work = 0

    def load(self, position: Position) -> None:
        self.before = position

    def follow(self, conclusions: Conclusions) -> tuple[int, bytes]:
        solver = self.solver
        set_up(solver, after(self.before, conclusions))
        goal = max(self.before.digits.count(0) - 1, 0) if self.one_digit else 0
        self.work += _PER_TRIAL
        while solver.board.empty > goal and (index := next(filter(solver.attempt, self.techniques), -1)) >= 0:
            solver.apply(index)
            self.work += _PER_STEP
        masks = solver.board.position().masks
        doubt = sum(map(_DOUBT_BY_MASK.__getitem__, masks)) if solver.board.empty > goal else 0
        return doubt, pack(f"<{len(masks)}H", *masks)
