"""The kinds of proof line that serve every technique. docs/architecture.md gives their rules."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TypeAlias

from sudokit.core.constraints.clauses import Clause
from sudokit.core.geometry import Candidate, Cell, House


@dataclass(frozen=True, slots=True)
class CandidateSet:
    """A truth (at least one member is true) or a link (at most one is).

    It is all of a `cell`, or all places of a `digit` in a `house`. With neither, a truth is the escapes of an
    earlier `Deadly` line, and a link is any candidates that conflict pairwise. Members are those of the
    position before the step, so some may be false already where a line stands inside a supposition.

    A truth may also be the *guardians* of the cells `guarded`, which can't all be filled without one of them.
    """

    members: tuple[Candidate, ...]
    cell: Cell | None = None
    house: House | None = None
    digit: int | None = None
    guarded: tuple[Cell, ...] = ()


@dataclass(frozen=True, slots=True)
class Count:
    """Each truth needs a true candidate and each link allows one: what doesn't fit is false."""

    truths: tuple[CandidateSet, ...]
    links: tuple[CandidateSet, ...] = ()
    placements: tuple[Candidate, ...] = ()
    eliminations: tuple[Candidate, ...] = ()
    contradiction: bool = False


@dataclass(frozen=True, slots=True)
class Deadly:
    """`pattern` gives its cells two digits each, which could be swapped; so one of `escapes` is true."""

    pattern: tuple[Candidate, ...]
    escapes: tuple[Candidate, ...]


@dataclass(frozen=True, slots=True)
class Suppose:
    """Supposing that `candidate` is true (or, without `holds`, false), `lines` follow.

    As a line of its own it ends in a contradiction, so the opposite is so. In `Cases` it is one branch.
    """

    candidate: Candidate
    holds: bool
    lines: tuple["Line", ...]


@dataclass(frozen=True, slots=True)
class Cases:
    """Every branch reaches the conclusions, or a contradiction.

    The branches take each member of `truth` as true or, with no truth, one candidate as true and as false.
    """

    truth: CandidateSet | None
    branches: tuple[Suppose, ...]
    placements: tuple[Candidate, ...] = ()
    eliminations: tuple[Candidate, ...] = ()


@dataclass(frozen=True, slots=True)
class Sum:
    """The sums of whole `houses`, less those of `cages`, give the sum of what does not cancel."""

    houses: tuple[House, ...]
    cages: tuple[Clause, ...]

    @property
    def weights(self) -> dict[Cell, int]:
        """How often each cell is counted: 1 for an innie, and -1 for an outie."""
        times = Counter(cell for house in self.houses for cell in house.cells)
        times.subtract(cell for cage in self.cages for cell in cage.cells)
        return {cell: times[cell] for cell in sorted(times) if times[cell]}

    @property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(self.weights)


Ground: TypeAlias = Clause | Sum | CandidateSet


@dataclass(frozen=True, slots=True)
class Local:
    """Of the ways to meet all the `grounds` at once, none has an elimination or lacks a placement.

    A ground is one of the puzzle's clauses, a sum, or a truth. With no conclusion, there is no way at all.
    """

    grounds: tuple[Ground, ...]
    placements: tuple[Candidate, ...] = ()
    eliminations: tuple[Candidate, ...] = ()

    @property
    def contradiction(self) -> bool:
        return not self.placements and not self.eliminations

    @property
    def truths(self) -> tuple[CandidateSet, ...]:
        return tuple(ground for ground in self.grounds if isinstance(ground, CandidateSet))

    @property
    def cells(self) -> tuple[Cell, ...]:
        """Those of its clauses and sums."""
        sets = (ground.cells for ground in self.grounds if not isinstance(ground, CandidateSet))
        return tuple(dict.fromkeys(cell for cells in sets for cell in cells))


Line: TypeAlias = Count | Deadly | Local | Suppose | Cases


def all_lines(lines: Iterable[Line]) -> Iterator[Line]:
    """Nested ones too. A branch of `Cases` is not a line of its own."""
    for line in lines:
        yield line
        if isinstance(line, Suppose):
            yield from all_lines(line.lines)
        elif isinstance(line, Cases):
            for branch in line.branches:
                yield from all_lines(branch.lines)
