"""Verifies a step from its proof alone. It knows no technique and shares no table with the finders."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations

from sudokit.core.errors import ProofError
from sudokit.core.geometry import Candidate, Cell, Geometry
from sudokit.core.model.position import Position
from sudokit.core.model.step import Step
from sudokit.core.proof.lines import CandidateSet, Cases, Count, Deadly, Line, Suppose


def check(position: Position, step: Step) -> None:
    """Raise `ProofError` unless the proof shows everything that the step concludes."""
    conclusions = (*step.placements, *step.eliminations)
    _require(bool(conclusions), "the step concludes nothing")
    known = _Knowledge(position)
    for candidate in conclusions:
        _require(known.is_open(candidate), f"{candidate} is not a candidate")
    known.follow(step.proof)
    _require(known.shows(step.placements, step.eliminations), "the proof does not reach the conclusions")


def _require(condition: bool, complaint: str) -> None:
    if not condition:
        raise ProofError(complaint)


@lru_cache(maxsize=64)
def _neighbours(geometry: Geometry) -> dict[Cell, set[Cell]]:
    neighbours: dict[Cell, set[Cell]] = {cell: set() for cell in geometry.cells}
    for house in geometry.houses:
        for cell in house.cells:
            neighbours[cell] |= set(house.cells) - {cell}
    return neighbours


class _Knowledge:
    """What the position and the lines so far establish, under the suppositions in force."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.neighbours = _neighbours(position.geometry)
        self.digits = range(1, position.geometry.size + 1)
        self.true: set[Candidate] = set()
        self.false: set[Candidate] = set()
        self.derived_truths: list[set[Candidate]] = []
        self.absurd = False

    def is_open(self, candidate: Candidate) -> bool:
        on_grid = candidate.cell in self.neighbours and candidate.digit in self.digits
        return on_grid and candidate not in self.false and self.position.has(candidate)

    def open_among(self, candidates: Iterable[Candidate]) -> set[Candidate]:
        return {candidate for candidate in candidates if self.is_open(candidate)}

    def conflict(self, a: Candidate, b: Candidate) -> bool:
        return b.cell in self.neighbours[a.cell] if a.digit == b.digit else a.cell == b.cell

    def shows(self, placements: Iterable[Candidate], eliminations: Iterable[Candidate]) -> bool:
        return self.true.issuperset(placements) and self.false.issuperset(eliminations)

    def learn(self, placements: Iterable[Candidate], eliminations: Iterable[Candidate]) -> None:
        self.false.update(eliminations)
        for row, column, digit in placements:
            _require(Cell(row, column) in self.neighbours, f"r{row}c{column} is not on the grid")
            self.true.add(Candidate(row, column, digit))
            self.false.update(Candidate(row, column, other) for other in self.digits if other != digit)
            self.false.update(Candidate(*cell, digit) for cell in self.neighbours[Cell(row, column)])

    def follow(self, lines: Iterable[Line]) -> None:
        for line in lines:
            match line:
                case Count():
                    self.count(line)
                case Deadly():
                    self.deadly(line)
                case Suppose(candidate, holds):
                    _require(self.within(line).absurd, f"supposing {candidate} leads to no contradiction")
                    self.learn([candidate] * (not holds), [candidate] * holds)
                case Cases():
                    self.cases(line)

    def within(self, supposition: Suppose) -> "_Knowledge":
        candidate, holds = supposition.candidate, supposition.holds
        inner = _Knowledge(self.position)
        _require(inner.is_open(candidate), f"{candidate} is not a candidate")
        inner.true, inner.false = set(self.true), set(self.false)
        inner.derived_truths = list(self.derived_truths)
        inner.learn([candidate] * holds, [candidate] * (not holds))
        inner.follow(supposition.lines)
        return inner

    def truth(self, claimed: CandidateSet) -> set[Candidate]:
        """Its open members, once it is clear that one of them must be true."""
        position = self.position
        if claimed.cell:
            _require(claimed.cell in self.neighbours, f"{claimed.cell} is not on the grid")
            _require(not position.digit(claimed.cell), f"{claimed.cell} is filled")
            wholes = [{Candidate(*claimed.cell, digit) for digit in self.digits}]
        elif claimed.house and claimed.digit in self.digits:
            house, digit = claimed.house, claimed.digit or 0
            _require(house in position.geometry.houses, f"{house} is not a house")
            _require(all(position.digit(cell) != digit for cell in house.cells), f"{house} has its {digit}")
            wholes = [{Candidate(*cell, digit) for cell in house.cells}]
        else:
            wholes = self.derived_truths
        members = self.open_among(claimed.members)
        complete = any(members >= self.open_among(whole) for whole in wholes)
        _require(complete, f"nothing says that one of {' '.join(map(str, claimed.members))} is true")
        return members

    def link(self, claimed: CandidateSet) -> set[Candidate]:
        members = self.open_among(claimed.members)
        for a, b in combinations(members, 2):
            if not self.conflict(a, b):
                raise ProofError(f"{a} and {b} can both be true")
        return members

    def count(self, line: Count) -> None:
        """The true candidates meet every truth and no link twice: their excesses sum to rank or less."""
        excess: Counter[Candidate] = Counter()
        for link in line.links:
            excess.update(self.link(link))
        for truth in line.truths:
            excess.subtract(self.truth(truth))
        rank = len(line.links) - len(line.truths)
        fins = {candidate for candidate, amount in excess.items() if amount < 0}
        for gone in self.open_among(line.eliminations):
            excluded = excess[gone] > rank and all(self.conflict(gone, fin) for fin in fins - {gone})
            _require(excluded, f"the count does not rule out {gone}")
        for placed in line.placements:
            _require(rank < 0 and fins <= {placed}, f"the count does not force {placed}")
        if line.contradiction:
            _require(rank < 0 and not fins, "the count shows no contradiction")
            self.absurd = True
        self.learn(line.placements, line.eliminations)

    def deadly(self, line: Deadly) -> None:
        """If each cell took one of its two digits, taking the other would give a second solution."""
        position, pattern = self.position, set(line.pattern)
        _require(position.unique, "a deadly pattern needs a puzzle with exactly one solution")
        cells = Counter(candidate.cell for candidate in pattern)
        _require(set(cells.values()) == {2}, "each cell of a deadly pattern has two digits")
        for candidate in pattern:
            _require(candidate.cell in self.neighbours and candidate.digit in self.digits, "off the grid")
            _require(not position.is_given(candidate.cell), f"{candidate.cell} is a given")
            held = position.digit(candidate.cell)
            _require(not held or Candidate(*candidate.cell, held) in pattern, f"{candidate.cell} has escaped")
        for house in position.geometry.houses:
            times = Counter(candidate.digit for candidate in pattern if candidate.cell in house.cells)
            _require(set(times.values()) <= {2}, f"the swap would break {house}")
        escapes = {Candidate(*cell, digit) for cell in cells for digit in self.digits} - pattern
        _require(set(line.escapes) >= self.open_among(escapes), "an escape is left out")
        self.derived_truths.append(escapes)

    def cases(self, line: Cases) -> None:
        taken = {(branch.candidate, branch.holds) for branch in line.branches}
        if line.truth:
            covered = all((member, True) in taken for member in self.truth(line.truth))
        else:
            covered = any((candidate, not holds) in taken for candidate, holds in taken)
        _require(covered, "a case is left out")
        for branch in line.branches:
            inner = self.within(branch)
            reached = inner.absurd or inner.shows(line.placements, line.eliminations)
            _require(reached, f"the case of {branch.candidate} does not reach the conclusion")
        self.learn(line.placements, line.eliminations)
