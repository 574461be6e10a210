"""Explains a single from the digits on the board, as someone without pencil marks would."""

from dataclasses import dataclass

from sudokit.core.constraints.kinds import Constraint
from sudokit.core.geometry import Candidate, Cell, House
from sudokit.core.model.position import Position
from sudokit.core.model.step import Step
from sudokit.core.proof.lines import CandidateSet, Count
from sudokit.reports.reading.grounds import clue_against, clue_between, local_of


@dataclass(frozen=True, slots=True)
class Single:
    """The last place for a digit in `house` or, with no house, the last digit for a cell.

    `blockers` maps each placed digit that is needed to the rivals that it rules out; `struck` are the rivals
    that only an earlier elimination rules out. `clued` are those that a clue rules out, with the placed
    digit that it acts from, if any.
    """

    placed: Candidate
    house: House | None
    blockers: dict[Candidate, tuple[Candidate, ...]]
    struck: tuple[Candidate, ...]
    clued: dict[tuple[Constraint, Candidate | None], list[Candidate]]


def lone_truth(step: Step) -> CandidateSet | None:
    """The cell or house of a single: a step whose whole proof is one truth with one member."""
    match step.proof:
        case (Count(truths=(truth,), placements=(_,)),) if (truth.house or truth.cell) and step.placements:
            return truth
    return None


def single_of(position: Position, step: Step) -> Single | None:
    if not (truth := lone_truth(step)):
        return None
    placed = step.placements[0]
    if truth.house:
        rivals = [Candidate(*cell, placed.digit) for cell in truth.house.cells if not position.digit(cell)]
    else:
        rivals = [Candidate(*placed.cell, digit) for digit in range(1, position.geometry.size + 1)]
    rivals.remove(placed)
    reach: dict[Cell, set[Candidate]] = {}
    held = dict(zip(position.geometry.cells, position.digits, strict=True))
    for rival in rivals:
        for peer in position.geometry.peers[rival.cell]:
            if held[peer] == rival.digit:
                reach.setdefault(peer, set()).add(rival)
    blockers, left = {}, set(rivals)
    while reach and (ruled_out := reach[best := max(reach, key=lambda cell: len(reach[cell] & left))] & left):
        blockers[Candidate(*best, position.digit(best))] = tuple(sorted(ruled_out))
        left -= ruled_out
    clued: dict[tuple[Constraint, Candidate | None], list[Candidate]] = {}
    for rival in sorted(left) if position.geometry.clauses else ():
        if cause := _clue_on(position, rival):
            clued.setdefault(cause, []).append(rival)
            left.remove(rival)
    return Single(placed, truth.house, dict(sorted(blockers.items())), tuple(sorted(left)), clued)


def _clue_on(position: Position, gone: Candidate) -> tuple[Constraint, Candidate | None] | None:
    shape = position.geometry
    if clue := clue_against(shape, gone):
        return clue, None
    placed = (each for each in position.rivals(gone) if position.digit(each.cell) == each.digit)
    return next(((clue, each) for each in placed if (clue := clue_between(shape, each, gone))), None)


def needs_marks(position: Position, step: Step) -> bool:
    """Whether the step can't be followed from the placed digits alone."""
    if (local := local_of(step)) and sum(not position.digit(cell) for cell in local.cells) == 1:
        return not step.placements
    single = single_of(position, step)
    return single is None or bool(single.struck)
