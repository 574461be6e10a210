"""How far a step takes the solve: the digits that it and the basic techniques then place."""

from collections.abc import Iterable

from sudokit.core.model.position import Position
from sudokit.core.model.step import BASIC_FAMILIES, Step
from sudokit.grader.rules import Rules
from sudokit.grader.solving.pool import solver_for
from sudokit.grader.solving.trace import set_up


def by_progress(position: Position, steps: Iterable[Step], rules: Rules) -> list[tuple[Step, int]]:
    """Each step with those digits, most first. A tie goes to the fewest candidates left, then as given."""
    solver = solver_for(position.geometry, rules)
    basics = [index for index, each in enumerate(solver.techniques) if each.family in BASIC_FAMILIES]

    def outcome(step: Step) -> tuple[int, int]:
        set_up(solver, position.after(step.placements, step.eliminations))
        while solver.board.empty and (index := next(filter(solver.attempt, basics), -1)) >= 0:
            solver.apply(index)
        return solver.board.empty, sum(mask.bit_count() for mask in solver.board.position().masks)

    ranked = sorted(((step, outcome(step)) for step in steps), key=lambda pair: pair[1])
    return [(step, position.digits.count(0) - blanks) for step, (blanks, _) in ranked]
