"""Explains a single from the digits on the board, as someone without pencil marks would."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Any, NamedTuple

from sudokit.core.constraints.kinds import Constraint
from sudokit.core.geometry import Candidate, Cell, Geometry, House
from sudokit.core.model.position import Position
from sudokit.core.model.step import Step
from sudokit.core.proof.lines import CandidateSet, Count
from sudokit.reports.reading.grounds import clue_against, clue_between, local_of


class Single(NamedTuple):
    """The last place for a digit in `house` or, with no house, the last digit for a cell.

    `blockers` maps each placed digit that is needed to the rivals that it rules out; `struck` are the rivals
    that only an earlier elimination rules out. `clued` are those that a clue rules out, with the placed
    digit that it acts from, if any.
    """

    placed: Candidate
    house: House | None
    blockers: Mapping[Candidate, tuple[Candidate, ...]]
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
    blockers, left = _blockers(position.geometry.frame, position.digits, placed, truth.house)
    clued: dict[tuple[Constraint, Candidate | None], list[Candidate]] = {}
    struck = []
    for rival in left:
        if position.geometry.clauses and (cause := _clue_on(position, rival)):
            clued.setdefault(cause, []).append(rival)
        else:
            struck.append(rival)
    return Single(placed, truth.house, blockers, tuple(struck), clued)


def _rivals(frame: Geometry, digits: bytes, placed: Candidate, house: House | None) -> list[Candidate]:
    """The digit in the house's other empty cells or, with no house, the cell's other digits."""
    own, digit = placed.cell, placed.digit
    if not house:
        return [Candidate(*own, other) for other in range(1, frame.size + 1) if other != digit]
    return [Candidate(*cell, digit) for cell in house.cells if cell != own and not digits[frame.index(cell)]]


# A single's words, its picture and the need for pencil marks all ask.
@lru_cache(maxsize=256)
def _blockers(
    frame: Geometry, digits: bytes, placed: Candidate, house: House | None
) -> tuple[Mapping[Candidate, tuple[Candidate, ...]], Sequence[Candidate]]:
    """A few placed digits, each with the rivals that it rules out, and the rivals that are left."""
    rivals, peers_of = _rivals(frame, digits, placed, house), _peers(frame)
    reach: dict[tuple[Cell, int], set[Candidate]] = defaultdict(set)
    for rival in rivals:
        peers, digits_at = peers_of[rival[:2]]
        seen, place = bytes(digits_at(digits)), -1
        while (place := seen.find(rival.digit, place + 1)) >= 0:
            reach[peers[place], rival.digit].add(rival)
    blockers, left = {}, set(rivals)
    while left and reach:
        cell, digit = max(reach, key=lambda blocker: len(reach[blocker] & left))
        if ruled_out := reach.pop((cell, digit)) & left:
            blockers[Candidate(*cell, digit)] = tuple(sorted(ruled_out))
            left -= ruled_out
    return dict(sorted(blockers.items())), sorted(left)


@lru_cache(maxsize=8)
def _peers(frame: Geometry) -> dict[tuple[int, ...], tuple[tuple[Cell, ...], "itemgetter[Any]"]]:
    """Each cell's peers, and what picks their values out of all the cells'."""
    return {cell: (peers, itemgetter(*map(frame.index, peers))) for cell, peers in frame.peers.items()}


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
