"""Runs of singles on the user's grid, in the order in which a player would follow them."""

from collections.abc import Iterator
from itertools import takewhile

from sudokit.core.geometry import Candidate
from sudokit.core.model.position import Position
from sudokit.core.model.step import Step
from sudokit.grader.solving.conclusions import meaning_of
from sudokit.grader.solving.solver import Solver
from sudokit.grader.solving.trace import Conclusions, open_conclusions, open_steps, set_up


def count_singles(solver: Solver) -> int:
    """How many of the solver's techniques, from the first on, are singles."""
    return len(list(takewhile(lambda technique: technique.family == "singles", solver.techniques)))


def after_singles(solver: Solver, position: Position, limit: int) -> Position:
    """Where the solver's first `limit` techniques lead. Their order makes no difference."""
    set_up(solver, position)
    solver.run(limit)
    return solver.board.position()


def run_of_singles(solver: Solver, position: Position, limit: int, last: Candidate | None) -> Iterator[Step]:
    """Of the easiest singles open, each time the one nearest to `last`, the candidate last ruled on."""
    shape = position.geometry
    grids = list(map(set, shape.grids))

    def distance(conclusions: Conclusions) -> tuple[bool, ...]:
        placed, _ = meaning_of(shape, min(conclusions))
        if last is None:
            return ()
        elsewhere = all(placed.cell not in grid for grid in grids if last.cell in grid)
        return elsewhere, placed.digit != last.digit, placed.cell not in (last.cell, *shape.peers[last.cell])

    while True:
        set_up(solver, position)
        index = solver.find(limit)
        if index < 0:
            return
        found = open_conclusions(solver, position, index)
        chosen = min(found, key=lambda conclusions: (found[conclusions], distance(conclusions)))
        step = next(open_steps(solver, position, index, only=chosen))
        yield step
        position, last = position.after(step.placements, ()), step.placements[0]
