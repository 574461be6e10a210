"""Verifies a step from its proof alone. It knows no technique."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations

from sudokit.core.errors import ProofError
from sudokit.core.geometry import Candidate, Cell, Geometry
from sudokit.core.model.position import Position
from sudokit.core.model.step import Step
from sudokit.core.proof.lines import CandidateSet, Cases, Count, Deadly, Line, Suppose


def prove(position: Position, step: Step) -> "Knowledge":
    """Raise `ProofError` unless the proof shows everything that the step concludes."""
    conclusions = (*step.placements, *step.eliminations)
    require(bool(conclusions), "the step concludes nothing")
    known = Knowledge(position)
    for candidate in conclusions:
        require(known.is_open(candidate), f"{candidate} is not a candidate")
    known.follow(step.proof)
    require(known.shows(step.placements, step.eliminations), "the proof does not reach the conclusions")
    return known


def require(condition: bool, complaint: str) -> None:
    if not condition:
        raise ProofError(complaint)


@lru_cache(maxsize=64)
def _neighbours(geometry: Geometry) -> dict[Cell, set[Cell]]:
    neighbours: dict[Cell, set[Cell]] = {cell: set() for cell in geometry.cells}
    for house in geometry.houses:
        for cell in house.cells:
            neighbours[cell] |= set(house.cells) - {cell}
    return neighbours


@lru_cache(maxsize=4096)
def _conflicting(geometry: Geometry, candidate: Candidate) -> frozenset[Candidate]:
    cell, digit = candidate.cell, candidate.digit
    in_cell = {Candidate(*cell, other) for other in range(1, geometry.size + 1) if other != digit}
    return frozenset(in_cell | {Candidate(*other, digit) for other in _neighbours(geometry)[cell]})


class Knowledge:
    """What the position and the lines so far establish, under the suppositions in force."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.neighbours = _neighbours(position.geometry)
        self.digits = range(1, position.geometry.size + 1)
        self.true: set[Candidate] = set()
        self.false: set[Candidate] = set()
        self.derived_truths: list[set[Candidate]] = []
        self.absurd = False

    def on_grid(self, candidate: Candidate) -> bool:
        row, column, digit = candidate
        return row in self.digits and column in self.digits and digit in self.digits

    def is_open(self, candidate: Candidate) -> bool:
        return candidate not in self.false and self.on_grid(candidate) and self.position.has(candidate)

    def open_among(self, candidates: Iterable[Candidate]) -> set[Candidate]:
        return {candidate for candidate in candidates if self.is_open(candidate)}

    def conflict(self, a: Candidate, b: Candidate) -> bool:
        return b in _conflicting(self.position.geometry, a)

    def shows(self, placements: Iterable[Candidate], eliminations: Iterable[Candidate]) -> bool:
        return self.true.issuperset(placements) and self.false.issuperset(eliminations)

    def learn(self, placements: Iterable[Candidate], eliminations: Iterable[Candidate]) -> None:
        self.false.update(eliminations)
        for placed in placements:
            require(self.on_grid(placed), "a placement is not on the grid")
            self.true.add(placed)
            self.false |= _conflicting(self.position.geometry, placed)

    def follow(self, lines: Iterable[Line]) -> None:
        for line in lines:
            match line:
                case Count():
                    self.count(line)
                case Deadly():
                    self.deadly(line)
                case Suppose(candidate, holds):
                    require(self.within(line).absurd, f"supposing {candidate} leads to no contradiction")
                    self.learn([candidate] * (not holds), [candidate] * holds)
                case Cases():
                    self.cases(line)

    def within(self, supposition: Suppose) -> "Knowledge":
        candidate, holds = supposition.candidate, supposition.holds
        inner = Knowledge(self.position)
        require(inner.is_open(candidate), f"{candidate} is not a candidate")
        inner.true, inner.false = set(self.true), set(self.false)
        inner.derived_truths = list(self.derived_truths)
        inner.learn([candidate] * holds, [candidate] * (not holds))
        inner.follow(supposition.lines)
        return inner

    def truth(self, claimed: CandidateSet) -> set[Candidate]:
        """Its open members, once it is clear that one of them must be true."""
        members = set(claimed.members)
        whole = self.whole(claimed)
        if whole is None:
            complete = members in self.derived_truths
        else:
            complete = members == whole
            require(not self.is_settled(claimed), "a truth's cell is filled, or its house has its digit")
        if not complete:
            raise ProofError(f"nothing says that one of {' '.join(map(str, claimed.members))} is true")
        return members - self.false

    def whole(self, claimed: CandidateSet) -> set[Candidate] | None:
        """The position's candidates in the cell or house that the set is said to be, if it names one."""
        position, cell, house, digit = self.position, claimed.cell, claimed.house, claimed.digit
        if cell:
            require(cell in self.neighbours and not house, "a set's cell is not a cell")
            return {Candidate(*cell, digit) for digit in position.candidates(cell)}
        if house:
            require(house in position.geometry.houses, "a set's house is not a house")
            if digit is None or digit not in self.digits:
                raise ProofError(f"a set in {house} has no digit")
            return {Candidate(*cell, digit) for cell in position.places(house, digit)}
        return None

    def is_settled(self, claimed: CandidateSet) -> bool:
        if claimed.house:
            return any(self.position.digit(cell) == claimed.digit for cell in claimed.house.cells)
        return bool(claimed.cell and self.position.digit(claimed.cell))

    def link(self, claimed: CandidateSet) -> set[Candidate]:
        if (whole := self.whole(claimed)) is not None:
            require(whole.issuperset(claimed.members), "a link is not in its cell or house")
            return set(claimed.members) - self.false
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
            require(excluded, f"the count does not rule out {gone}")
        for placed in line.placements:
            require(rank < 0 and fins <= {placed}, f"the count does not force {placed}")
        if line.contradiction:
            require(rank < 0 and not fins, "the count shows no contradiction")
            self.absurd = True
        self.learn(line.placements, line.eliminations)

    def deadly(self, line: Deadly) -> None:
        """If each cell took one of its two digits, taking the other would give a second solution."""
        position, pattern = self.position, set(line.pattern)
        require(position.unique, "a deadly pattern needs a puzzle with exactly one solution")
        cells = Counter(candidate.cell for candidate in pattern)
        require(set(cells.values()) == {2}, "each cell of a deadly pattern has two digits")
        for candidate in pattern:
            require(self.on_grid(candidate), "a deadly pattern is off the grid")
            require(not position.is_given(candidate.cell), f"{candidate.cell} is a given")
            held = position.digit(candidate.cell)
            require(not held or Candidate(*candidate.cell, held) in pattern, f"{candidate.cell} has escaped")
        for house in position.geometry.houses:
            times = Counter(candidate.digit for candidate in pattern if candidate.cell in house.cells)
            require(set(times.values()) <= {2}, f"the swap would break {house}")
        escapes = {Candidate(*cell, digit) for cell in cells for digit in position.candidates(cell)} - pattern
        require(set(line.escapes) == escapes, "an escape is left out, or made up")
        self.derived_truths.append(escapes)

    def cases(self, line: Cases) -> None:
        taken = {(branch.candidate, branch.holds) for branch in line.branches}
        if line.truth:
            covered = all((member, True) in taken for member in self.truth(line.truth))
        else:
            covered = any((candidate, not holds) in taken for candidate, holds in taken)
        require(covered, "a case is left out")
        for branch in line.branches:
            inner = self.within(branch)
            reached = inner.absurd or inner.shows(line.placements, line.eliminations)
            require(reached, f"the case of {branch.candidate} does not reach the conclusion")
        self.learn(line.placements, line.eliminations)
