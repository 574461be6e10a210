"""A proof while it is being written: what is known so far, and which line each fact came from."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from sudokit.core.errors import ProofError
from sudokit.core.geometry import Candidate
from sudokit.core.model.position import Position
from sudokit.core.proof.lines import CandidateSet, Cases, Count, Deadly, Ground, Line, Local, Suppose


@dataclass(eq=False, slots=True)
class Entry:
    """A line and the earlier entries that it leans on. An assumption has no line."""

    line: Line | None
    needs: list["Entry"]


class Argument:
    """The lines of a proof or, made by `suppose`, of one supposition within it."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.false: dict[Candidate, Entry] = {}
        self.true: dict[Candidate, Entry] = {}
        self.entries: list[Entry] = []
        self.contradiction: Entry | None = None
        self.assumption = Candidate(0, 0, 0), False

    @property
    def lines(self) -> tuple[Line, ...]:
        return tuple(entry.line for entry in self.entries if entry.line)

    def suppose(self, candidate: Candidate, holds: bool) -> "Argument":
        inner = Argument(self.position)
        inner.false, inner.true = dict(self.false), dict(self.true)
        inner.assumption = candidate, holds
        inner._add(None, [], [candidate] * holds, [candidate] * (not holds))
        return inner

    def count(
        self,
        truths: Sequence[CandidateSet],
        links: Sequence[CandidateSet],
        placements: Sequence[Candidate],
        eliminations: Sequence[Candidate],
    ) -> None:
        if len(truths) == 1 and not links and not eliminations:
            self.force(truths[0])
        else:
            line = Count(tuple(truths), tuple(links), tuple(placements), tuple(eliminations))
            self._add(line, self._causes(truths), placements, eliminations)

    def local(
        self, grounds: Sequence[Ground], placements: Sequence[Candidate], eliminations: Sequence[Candidate]
    ) -> None:
        line = Local(tuple(grounds), tuple(placements), tuple(eliminations))
        needs = self._causes([*line.truths, *map(self.position.in_cell, line.cells)])
        self._add(line, needs, placements, eliminations)
        if line.contradiction and not self.contradiction:
            self.contradiction = self.entries[-1]

    def deadly(self, line: Deadly) -> None:
        self._add(line, [], (), ())

    def escapes(self, pattern: Sequence[Candidate]) -> CandidateSet:
        """States a deadly pattern, and gives the truth that one of its cells takes another digit."""
        cells = dict.fromkeys(candidate.cell for candidate in pattern)
        present = [member for cell in cells for member in self.position.in_cell(cell).members]
        escapes = tuple(member for member in present if member not in pattern)
        self.deadly(Deadly(tuple(pattern), escapes))
        return CandidateSet(escapes)

    def force(self, truth: CandidateSet) -> bool:
        """Draw what follows from a truth with one member left, or none. False if nothing does."""
        left: list[Candidate] = []
        for member in truth.members:
            if member not in self.false:
                if left or member in self.true:
                    return False
                left.append(member)
        if self.contradiction:
            return False
        self._add(Count((truth,), (), tuple(left), (), not left), self._causes([truth]), left, ())
        if not left:
            self.contradiction = self.entries[-1]
        return True

    def refuted(self, inner: "Argument") -> None:
        """Take in a supposition that ended in a contradiction."""
        candidate, holds = inner.assumption
        line, needs = inner._close((), ())
        self._add(line, needs, [candidate] * (not holds), [candidate] * holds)

    def cases(
        self,
        truth: CandidateSet | None,
        branches: Sequence["Argument"],
        placements: Sequence[Candidate],
        eliminations: Sequence[Candidate],
    ) -> None:
        closed = [branch._close(placements, eliminations) for branch in branches]
        needs = self._causes([truth] if truth else []) + [need for _, needs in closed for need in needs]
        line = Cases(truth, tuple(branch for branch, _ in closed), tuple(placements), tuple(eliminations))
        self._add(line, needs, placements, eliminations)

    def by_cases(
        self,
        truths: Sequence[CandidateSet],
        placements: Sequence[Candidate],
        eliminations: Sequence[Candidate],
        most_size: int | None = None,
    ) -> None:
        """Show that the opposite of each conclusion leaves no way to meet the truths.

        This is a search, so unless a finder has bounded it already, give `most_size`: the most that the
        truths and the further cases that one conclusion needs may come to.
        """
        for conclusions, known, holds in ((placements, self.true, False), (eliminations, self.false, True)):
            for candidate in conclusions:
                if candidate not in known and not self.contradiction:
                    inner = self.suppose(candidate, holds)
                    inner._exhaust(truths, count(len(truths) + 1), most_size)
                    self.refuted(inner)

    def _exhaust(self, truths: Sequence[CandidateSet], sizes: Iterator[int], most_size: int | None) -> None:
        while not self._follow(truths):
            unmet = [
                [member for member in truth.members if member not in self.false]
                for truth in truths
                if not any(member in self.true for member in truth.members)
            ]
            if not unmet:
                raise ProofError(f"the truths can all be met without ruling on {self.assumption[0]}")
            if most_size is not None and next(sizes) > most_size:
                raise ProofError(f"its truths and cases come to more than {most_size}")
            choices = dict.fromkeys(member for members in sorted(unmet, key=len) for member in members)
            trials = (self.suppose(choice, True) for choice in choices)
            inner = next((trial for trial in trials if trial._follow(truths)), None)
            if inner is None:
                inner = self.suppose(next(iter(choices)), True)
                inner._exhaust(truths, sizes, most_size)
            self.refuted(inner)

    def _follow(self, truths: Sequence[CandidateSet]) -> bool:
        """Force all that can be forced; True on a contradiction."""
        while sum(map(self.force, truths)) and not self.contradiction:
            pass
        return self.contradiction is not None

    def _causes(self, truths: Iterable[CandidateSet]) -> list[Entry]:
        return [self.false[member] for truth in truths for member in truth.members if member in self.false]

    def _add(
        self,
        line: Line | None,
        needs: list[Entry],
        placements: Sequence[Candidate],
        eliminations: Sequence[Candidate],
    ) -> None:
        if self.contradiction:
            return
        entry = Entry(line, needs)
        self.entries.append(entry)
        for gone in eliminations:
            self.false.setdefault(gone, entry)
        for placed in placements:
            self.true.setdefault(placed, entry)
            for rival in self.position.rivals(placed):
                self.false.setdefault(rival, entry)
        for candidate in (*eliminations, *placements):
            if candidate in self.true and candidate in self.false:
                self.force(self.position.in_cell(candidate.cell))

    def _close(
        self, placements: Sequence[Candidate], eliminations: Sequence[Candidate]
    ) -> tuple[Suppose, list[Entry]]:
        """The supposition with only the lines that its end needs, and what those need from outside."""
        if self.contradiction:
            needed = {self.contradiction: None}
        else:
            goals = [self.true.get(c) for c in placements] + [self.false.get(c) for c in eliminations]
            needed = {goal: None for goal in goals if goal}
        lines: list[Line] = []
        for entry in reversed(self.entries):
            if entry in needed:
                del needed[entry]
                needed.update(dict.fromkeys(entry.needs))
                lines += [entry.line] if entry.line else []
        return Suppose(*self.assumption, tuple(reversed(lines))), list(needed)
