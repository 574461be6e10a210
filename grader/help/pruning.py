"""A path without the steps that nothing needs. Singles are left to be found afresh between the others.

The singles that may be used are the solver's first `limit` techniques.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from sudokit.core.geometry import Candidate
from sudokit.core.model.position import Position
from sudokit.core.model.step import Step
from sudokit.grader.help.premises import premises, refreshed
from sudokit.grader.solving.single_runs import after_singles, count_singles
from sudokit.grader.solving.solver import Solver
from sudokit.grader.solving.trace import Move, proved

_Moment = tuple[Position, Step]


def pruned(solver: Solver, start: Position, moves: Sequence[Move], limit: int) -> list[Step]:
    """The steps other than singles, less those that neither a later one nor the singles rest on."""
    singles = count_singles(solver)
    path = [(move.position, proved(solver, move)) for move in moves if move.technique >= singles]
    kept: list[_Moment] = []
    rested_on: set[Candidate] = set()
    # Singles had given out, so the solve needs at least one other step.
    while path and len(path) + len(kept) > 1:
        before, step = path.pop()
        is_needed = step.placements or not rested_on.isdisjoint(step.eliminations)
        if is_needed or not _singles_bridge(solver, before, kept, limit):
            kept.insert(0, (before, step))
            if path:
                loose = after_singles(solver, replace(start, digits=before.digits), 0)
                rested_on |= premises(step, before, loose)
    return [step for _, step in path + kept]


def between_singles(
    solver: Solver, position: Position, steps: Iterable[Step], limit: int
) -> Iterator[_Moment]:
    """Each step in the position in which singles give out before it."""
    for step in steps:
        position = after_singles(solver, position, limit)
        yield position, refreshed(step, position)
        position = position.after(step.placements, step.eliminations)


def _singles_bridge(solver: Solver, position: Position, moments: Sequence[_Moment], limit: int) -> bool:
    """Whether singles lead from each of these steps to the digits of the next, and then to the end."""
    for before, step in moments:
        if position.digits != before.digits:
            return False
        position = after_singles(solver, position.after(step.placements, step.eliminations), limit)
    return position.solved
