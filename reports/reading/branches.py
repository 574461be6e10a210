"""Reads the suppositions of a proof as branches: what is assumed, and each move that follows from it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from sudokit.core.constraints.clauses import Clause
from sudokit.core.geometry import Candidate
from sudokit.core.model.position import Position
from sudokit.core.model.step import Step
from sudokit.core.proof.lines import CandidateSet, Cases, Count, Deadly, Line, Local, Sum, Suppose, all_lines


@dataclass(frozen=True, slots=True)
class Move:
    """`kind` is `forced`, `stuck`, `pattern`, or `trial` for a nested argument.

    `lost` pairs each member of the truths that is false by now with what excludes it, if one digit does.
    A move that looks at a clue has it as its `ground`, and `at` is the position by then.
    """

    kind: str
    truths: tuple[CandidateSet, ...] = ()
    placements: tuple[Candidate, ...] = ()
    eliminations: tuple[Candidate, ...] = ()
    lost: tuple[tuple[Candidate, Candidate | None], ...] = ()
    trial: "Trial | None" = None
    ground: Clause | Sum | None = None
    at: Position | None = None


@dataclass(frozen=True, slots=True)
class Branch:
    candidate: Candidate
    holds: bool
    moves: tuple[Move, ...]

    @property
    def fails(self) -> bool:
        return bool(self.moves) and self.moves[-1].kind == "stuck"

    @property
    def true(self) -> list[Candidate]:
        return [self.candidate] * self.holds + [each for move in self.moves for each in move.placements]

    @property
    def false(self) -> list[Candidate]:
        """Those that the branch itself rules on, without the rivals of what is true."""
        return [self.candidate] * (not self.holds) + [c for move in self.moves for c in move.eliminations]


@dataclass(frozen=True)
class Trial:
    """An argument within a branch, with what is `true` and `false` by then. It is read on demand."""

    position: Position
    line: Suppose | Cases
    true: tuple[Candidate, ...]
    false: frozenset[Candidate]

    @cached_property
    def size(self) -> int:
        return sum(1 for _ in all_lines([self.line]))

    @cached_property
    def branches(self) -> tuple[Branch, ...]:
        suppositions = self.line.branches if isinstance(self.line, Cases) else (self.line,)
        return tuple(_branch(self.position, each, self.true, self.false) for each in suppositions)


def split_of(step: Step) -> Cases | None:
    """The split into cases that the step ends on, if it does."""
    return next((line for line in reversed(step.proof) if isinstance(line, Cases)), None)


def branches(position: Position, step: Step) -> tuple[Branch, ...]:
    return tuple(_branch(position, each) for each in step.suppositions)


def truths_in(lines: Iterable[Line]) -> tuple[CandidateSet, ...]:
    counts = (line for line in all_lines(lines) if isinstance(line, Count))
    return tuple(dict.fromkeys(truth for line in counts for truth in line.truths))


def _nested(trial: Trial) -> Move:
    line = trial.line
    if isinstance(line, Cases):
        return Move("trial", (), line.placements, line.eliminations, trial=trial)
    return Move(
        "trial", (), (line.candidate,) * (not line.holds), (line.candidate,) * line.holds, trial=trial
    )


def _branch(
    position: Position,
    supposition: Suppose,
    true_before: Iterable[Candidate] = (),
    false_before: Iterable[Candidate] = (),
) -> Branch:
    start, holds = supposition.candidate, supposition.holds
    true, false = dict.fromkeys([*true_before, *[start] * holds]), {*false_before, *[start] * (not holds)}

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
        elif isinstance(line, Local):
            cells = tuple(map(position.in_cell, line.cells))
            ground = next((each for each in line.grounds if not isinstance(each, CandidateSet)), None)
            kind, at = "stuck" if line.contradiction else "pattern", position.after(true, false)
            move = Move(kind, cells, line.placements, line.eliminations, ground=ground, at=at)
        else:
            move = _nested(Trial(position, line, tuple(true), frozenset(false)))
        moves.append(move)
        true |= dict.fromkeys(move.placements)
        false.update(move.eliminations)
        if move.kind == "stuck":
            break
    return Branch(start, holds, tuple(moves))
