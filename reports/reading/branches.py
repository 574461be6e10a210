"""Reads the suppositions of a proof as branches: what is assumed, and each move that follows from it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from sudokit.core.geometry import Candidate
from sudokit.core.model.position import Position
from sudokit.core.model.step import Step
from sudokit.core.proof.lines import CandidateSet, Cases, Count, Deadly, Line, Suppose, all_lines

BY_TRIAL = ("forcing", "search")
# A nested argument of more lines than this is only summed up.
LONGEST_ASIDE = 9


@dataclass(frozen=True, slots=True)
class Move:
    """`kind` is `forced`, `stuck`, `pattern`, or `trial` for a nested argument of `size` lines.

    `inner` is that argument, if it is a short refutation.
    `lost` pairs each member of the truths that is false by now with what excludes it, if one digit does.
    """

    kind: str
    truths: tuple[CandidateSet, ...] = ()
    placements: tuple[Candidate, ...] = ()
    eliminations: tuple[Candidate, ...] = ()
    lost: tuple[tuple[Candidate, Candidate | None], ...] = ()
    size: int = 1
    inner: "Branch | None" = None


@dataclass(frozen=True, slots=True)
class Branch:
    candidate: Candidate
    holds: bool
    moves: tuple[Move, ...]

    @property
    def fails(self) -> bool:
        return bool(self.moves) and self.moves[-1].kind == "stuck"


def split_of(step: Step) -> Cases | None:
    """The split into cases that the step ends on, if it does."""
    return next((line for line in reversed(step.proof) if isinstance(line, Cases)), None)


def branches(position: Position, step: Step) -> tuple[Branch, ...]:
    """The cases of a split, or the one refutation of a step by trial. Other trials only check a pattern."""
    if split := split_of(step):
        return tuple(_branch(position, each) for each in split.branches)
    match step.proof:
        case (Suppose() as refutation,) if step.family in BY_TRIAL:
            return (_branch(position, refutation),)
    return ()


def truths_in(lines: Iterable[Line]) -> tuple[CandidateSet, ...]:
    counts = (line for line in all_lines(lines) if isinstance(line, Count))
    return tuple(dict.fromkeys(truth for line in counts for truth in line.truths))


def _nested(position: Position, line: Suppose | Cases) -> Move:
    if isinstance(line, Cases):
        placed, removed = line.placements, line.eliminations
    else:
        placed, removed = (line.candidate,) * (not line.holds), (line.candidate,) * line.holds
    size = sum(1 for _ in all_lines([line]))
    inner = _branch(position, line) if isinstance(line, Suppose) and size <= LONGEST_ASIDE else None
    return Move("trial", (), placed, removed, size=size, inner=inner)


def _branch(position: Position, supposition: Suppose) -> Branch:
    start, holds = supposition.candidate, supposition.holds
    true, false = dict.fromkeys([start] * holds), set([start] * (not holds))

    def losses(truths: Iterable[CandidateSet]) -> Iterator[tuple[Candidate, Candidate | None]]:
        for member in (member for truth in truths for member in truth.members):
            if member in false:
                yield member, None
            elif rival := next((other for other in true if position.conflicts(other, member)), None):
                yield member, rival

    moves: list[Move] = []
    for line in supposition.lines:
        if isinstance(line, Deadly):
            continue
        if isinstance(line, Count):
            forced = len(line.truths) == 1 and bool(line.placements)
            kind = "stuck" if line.contradiction else "forced" if forced else "pattern"
            move = Move(kind, line.truths, line.placements, line.eliminations, tuple(losses(line.truths)))
        else:
            move = _nested(position, line)
        moves.append(move)
        true |= dict.fromkeys(move.placements)
        false.update(move.eliminations)
        if move.kind == "stuck":
            break
    return Branch(start, holds, tuple(moves))
