"""Verifies a step from its proof alone. It knows no technique."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import combinations

from sudokit.checker.fillings import Demand, used
from sudokit.checker.grid import Grid, grid_of
from sudokit.core.constraints.clauses import Clause, Total
from sudokit.core.errors import ProofError
from sudokit.core.geometry import Candidate
from sudokit.core.model.position import Position
from sudokit.core.model.step import Step
from sudokit.core.proof.lines import CandidateSet, Cases, Count, Deadly, Ground, Line, Local, Sum, Suppose


def prove(position: Position, step: Step) -> "Knowledge":
    """Raise `ProofError` unless the proof shows everything that the step concludes."""
    conclusions = (*step.placements, *step.eliminations)
    require(bool(conclusions), "the step concludes nothing")
    known = Knowledge(grid_of(position))
    for candidate in conclusions:
        require(known.is_open(candidate), "{} is not a candidate", candidate)
    known.follow(step.proof)
    require(known.shows(step.placements, step.eliminations), "the proof does not reach the conclusions")
    return known


def require(condition: bool, complaint: str, *details: object) -> None:
    """The details fill the complaint's braces, but only on failure: formatting costs more than checking."""
    if not condition:
        raise ProofError(complaint.format(*details))


class Knowledge:
    """What the position and the lines so far establish, under the suppositions in force."""

    def __init__(self, grid: Grid) -> None:
        self.grid, self.position = grid, grid.position
        self.true: set[Candidate] = set()
        self.false: set[Candidate] = set()
        self.derived_truths: list[set[Candidate]] = []
        self.absurd = False

    def is_open(self, candidate: Candidate) -> bool:
        return candidate not in self.false and self.grid.exists(candidate)

    def open_among(self, candidates: Iterable[Candidate]) -> set[Candidate]:
        return {candidate for candidate in candidates if self.is_open(candidate)}

    def shows(self, placements: Iterable[Candidate], eliminations: Iterable[Candidate]) -> bool:
        return self.true.issuperset(placements) and self.false.issuperset(eliminations)

    def learn(self, placements: Iterable[Candidate], eliminations: Iterable[Candidate]) -> None:
        self.false.update(eliminations)
        for placed in placements:
            require(self.grid.contains(placed), "a placement is not on the grid")
            self.true.add(placed)
            self.false |= self.grid.conflicting(placed)

    def follow(self, lines: Iterable[Line]) -> None:
        for line in lines:
            match line:
                case Count():
                    self.count(line)
                case Deadly():
                    self.deadly(line)
                case Local():
                    self.local(line)
                case Suppose(candidate, holds):
                    require(self.within(line).absurd, "supposing {} leads to no contradiction", candidate)
                    self.learn([candidate] * (not holds), [candidate] * holds)
                case Cases():
                    self.cases(line)

    def within(self, supposition: Suppose) -> "Knowledge":
        candidate, holds = supposition.candidate, supposition.holds
        inner = Knowledge(self.grid)
        require(inner.is_open(candidate), "{} is not a candidate", candidate)
        inner.true, inner.false = set(self.true), set(self.false)
        inner.derived_truths = list(self.derived_truths)
        inner.learn([candidate] * holds, [candidate] * (not holds))
        inner.follow(supposition.lines)
        return inner

    def truth(self, claimed: CandidateSet) -> set[Candidate]:
        """Its open members, once it is clear that one of them must be true."""
        members, whole = set(claimed.members), self.whole(claimed)
        if claimed.cell:
            require(not self.position.digit(claimed.cell), "{} is filled", claimed.cell)
        elif claimed.house and claimed.digit:
            require(not self.grid.has_placed(claimed.house, claimed.digit), "{} has its digit", claimed.house)
        complete = members in self.derived_truths if whole is None else members == whole
        if claimed.guarded:
            complete = whole is None and not self.grid.can_fill(claimed.guarded, without=members)
        require(complete, "nothing says that one of {} is true", claimed.members)
        return members - self.false

    def link(self, claimed: CandidateSet) -> set[Candidate]:
        if (whole := self.whole(claimed)) is not None:
            require(whole.issuperset(claimed.members), "a link is not in its cell or house")
            return set(claimed.members) - self.false
        members = self.open_among(claimed.members)
        for a, b in combinations(members, 2):
            require(b in self.grid.conflicting(a), "{} and {} can both be true", a, b)
        return members

    def whole(self, claimed: CandidateSet) -> frozenset[Candidate] | None:
        """The position's candidates in the cell or house that the set is said to be, if it names one."""
        grid, cell, house, digit = self.grid, claimed.cell, claimed.house, claimed.digit or 0
        if cell:
            require(cell in grid.neighbours and not house, "{} is not a cell", cell)
            return grid.options(cell)
        if house:
            require(house in grid.houses and digit in grid.digits, "{} is not a house with a digit", house)
            return grid.places(house, digit)
        return None

    def count(self, line: Count) -> None:
        """The true candidates meet every truth and no link twice: their excesses sum to rank or less."""
        excess: dict[Candidate, int] = defaultdict(int)
        for link in line.links:
            for member in self.link(link):
                excess[member] += 1
        for truth in line.truths:
            for member in self.truth(truth):
                excess[member] -= 1
        rank = len(line.links) - len(line.truths)
        fins = {candidate for candidate, amount in excess.items() if amount < 0}
        for gone in self.open_among(line.eliminations):
            excluded = excess[gone] > rank and fins - {gone} <= self.grid.conflicting(gone)
            require(excluded, "the count does not rule out {}", gone)
        for placed in line.placements:
            require(rank < 0 and fins <= {placed}, "the count does not force {}", placed)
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
            require(self.grid.contains(candidate), "a deadly pattern is off the grid")
            require(not position.is_given(candidate.cell), "{} is a given", candidate.cell)
            require(not position.geometry.clauses_of[candidate.cell], "{} is under a clue", candidate.cell)
            held = position.digit(candidate.cell)
            require(not held or Candidate(*candidate.cell, held) in pattern, "{} has escaped", candidate.cell)
        houses_of = position.geometry.houses_of
        uses = Counter(
            (house, candidate.digit) for candidate in pattern for house in houses_of[candidate.cell]
        )
        broken = [house for (house, _), times in uses.items() if times != 2]
        require(not broken, "the swap would break {}", min(broken, default=None))
        escapes = {option for cell in cells for option in self.grid.options(cell)} - pattern
        require(set(line.escapes) == escapes, "an escape is left out, or made up")
        self.derived_truths.append(escapes)

    def local(self, line: Local) -> None:
        demands = list(map(self.demand, line.grounds))
        possible = used(self.grid, demands)
        if line.contradiction:
            require(possible is None, "the clues can still be met")
            self.absurd = True
        if possible is not None:
            inside = {each for demand in demands for choice in demand.choices for each in choice}
            for gone in self.open_among(line.eliminations) - (inside - possible):
                fails = used(self.grid, demands, self.grid.conflicting(gone)) is None
                require(fails, "the clues can be met with {}", gone)
            for placed in line.placements:
                require(used(self.grid, demands, [placed]) is None, "the clues can be met without {}", placed)
        self.learn(line.placements, line.eliminations)

    def demand(self, ground: Ground) -> Demand:
        if isinstance(ground, CandidateSet):
            return Demand.one_of(self.truth(ground))
        if isinstance(ground, Sum):
            ground = self.equation(ground)
        else:
            require(ground in self.position.geometry.clauses, "the puzzle has no such clue")
        choices = []
        for cell in ground.cells:
            held = self.position.digit(cell)
            choices.append(
                frozenset([Candidate(*cell, held)]) if held else self.grid.options(cell) - self.false
            )
        return Demand(choices, ground.rule)

    def equation(self, claimed: Sum) -> Clause:
        require(all(house in self.grid.houses for house in claimed.houses), "a sum is not over houses")
        total = len(claimed.houses) * sum(self.grid.digits)
        for cage in claimed.cages:
            rule = cage.rule
            if cage not in self.position.geometry.clauses or not isinstance(rule, Total) or rule.weights:
                raise ProofError("a sum takes away what is no cage")
            total -= rule.total
        weights = claimed.weights
        require(bool(weights), "a sum has no cells")
        return Clause(tuple(weights), Total(total, weights=tuple(weights.values())))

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
            require(reached, "the case of {} does not reach the conclusion", branch.candidate)
        self.learn(line.placements, line.eliminations)
