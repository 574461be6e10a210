"""Runs of singles on the user's grid, in the order in which a player would follow them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from sudokit.core.geometry import Candidate, Geometry
from sudokit.core.model.position import Position
from sudokit.core.model.step import Step
from sudokit.grader.solving.conclusions import meaning_of
from sudokit.grader.solving.solver import Solver
from sudokit.grader.solving.trace import MOST_OPEN_STEPS, Conclusions, Move, collect, proved, set_up


def count_singles(solver: Solver) -> int:
    """How many of the solver's techniques, from the first on, are singles."""
    return len(list(takewhile(lambda technique: technique.family == "singles", solver.techniques)))


def after_singles(solver: Solver, position: Position, limit: int) -> Position:
    """Where the solver's first `limit` techniques lead. Their order makes no difference."""
    set_up(solver, position)
    solver.run(limit)
    reached = solver.board.position()
    return reached if reached.alphabet == position.alphabet else replace(reached, alphabet=position.alphabet)


def easiest_singles(solver: Solver, position: Position, limit: int) -> dict[Conclusions, Move]:
    """Those of the first technique that has any, and of its lowest rank."""
    set_up(solver, position)
    index = solver.find(limit)
    if index < 0:
        return {}
    found = collect(solver, index, MOST_OPEN_STEPS, proving=True)
    easiest = min([offer[:2] for offer in found.values()])
    return {key: Move(position, index, *offer[1:]) for key, offer in found.items() if offer[:2] == easiest}


def run_of_singles(solver: Solver, position: Position, limit: int, last: Candidate | None) -> Iterator[Step]:
    """Of the easiest singles open, each time the one nearest to `last`, the candidate last ruled on."""
    while singles := easiest_singles(solver, position, limit):
        step = proved(solver, singles[_nearest(position.geometry, list(singles), last)])
        yield step
        position, last = position.after(step.placements, ()), step.placements[0]


def _nearest(shape: Geometry, singles: Sequence[Conclusions], last: Candidate | None) -> Conclusions:
    if last is None or len(singles) == 1:
        return singles[0]
    near = {last.cell, *shape.peers[last.cell]}
    own_grids = [grid for grid in shape.grids if last.cell in grid]
    meaning = meaning_of(shape)

    def distance(single: Conclusions) -> tuple[bool, ...]:
        placed, _ = meaning(min(single))
        cell = placed[:2]
        elsewhere = bool(own_grids) and all(cell not in grid for grid in own_grids)
        return elsewhere, placed.digit != last.digit, cell not in near

    return min(singles, key=distance)
