"""What the wording may ask about a step. The families know it as `s`."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from sudokit.core.geometry import Candidate, Cell, House
from sudokit.core.model.position import Position
from sudokit.core.model.step import Part, Step
from sudokit.core.proof.lines import CandidateSet, Count, Deadly, Sum
from sudokit.core.words import Message, _, listed
from sudokit.messages.phrases import a_digit, cells_of, digits, digits_of, houses, slashed, symbol
from sudokit.reports.reading.branches import branches, split_of, truths_in
from sudokit.reports.reading.cross_hatching import single_of
from sudokit.reports.reading.grounds import local_of

Sentences = Iterator[str]
# By technique id, a text or several in turn. A `str` is one marked with `N_`.
Lessons = dict[str, str | Message | tuple[str | Message, ...]]


class Facts:
    """`truths` and `links` are those of the proof's first count; `bases` and `covers` are their houses."""

    def __init__(self, position: Position, step: Step) -> None:
        self.position, self.step, self.id = position, step, step.technique
        self.placements, self.eliminations, self.chains = step.placements, step.eliminations, step.chains
        self.local = local_of(step)
        self.single = single_of(position, step)
        self.branches = branches(position, step)
        self.split = split_of(step)
        self.counts = [line for line in step.proof if isinstance(line, Count)]
        self.deadly = next((line for line in step.proof if isinstance(line, Deadly)), None)
        self.truths = self.counts[0].truths if self.counts else ()
        self.links = self.counts[0].links if self.counts else ()
        self.bases, self.covers = self.houses_of(self.truths), self.houses_of(self.links)
        self.members = sorted({member for truth in self.truths for member in truth.members})

    @property
    def digit(self) -> str:
        """The one digit of a single-digit step."""
        return symbol((self.eliminations or self.placements)[0].digit)

    @property
    def a_digit(self) -> str:
        return a_digit((self.eliminations or self.placements)[0].digit)

    @cached_property
    def every_truth(self) -> list[CandidateSet]:
        return list(truths_in(self.step.proof))

    @cached_property
    def whereabouts(self) -> list[House]:
        """The houses to search for the pattern: few enough to help, too many cells to give it away."""
        if self.split and self.split.truth and self.split.truth.house:
            return [self.split.truth.house]
        if self.branches:
            return self.shared([self.branches[0].candidate])[:1]
        if self.local and isinstance(first := self.local.grounds[0], Sum):
            return list(first.houses)
        if bases := self.houses("base") or ([] if self.chains or self.step.parts else self.bases):
            return bases
        pattern = [
            *(self.deadly.escapes if self.deadly else ()),
            *(member for chain in self.chains for member in chain.links[0].start + chain.links[-1].end),
        ]
        named = [candidate for part in self.step.parts for candidate in part.candidates]
        clued = self.local.cells if self.local else ()
        cells = cells_of(pattern or named or clued or self.members or self.eliminations or self.placements)
        homes = list(dict.fromkeys(self.shared([cell])[0] for cell in cells))
        return self.shared(cells)[:1] or homes[:3]

    @property
    def route(self) -> list[Cell]:
        """The cells of the chains, in the order met."""
        links = (link for chain in self.chains for link in chain.links)
        met = (cell for link in links for cell in (*cells_of(link.start), *link.cells, *cells_of(link.end)))
        return list(dict.fromkeys(met))

    def parts(self, role: str) -> list[Part]:
        return [part for part in self.step.parts if part.role == role]

    def part(self, *roles: str) -> list[Candidate]:
        """The candidates of all parts in those roles."""
        return [each for part in self.step.parts if part.role in roles for each in part.candidates]

    def houses(self, role: str) -> list[House]:
        return [part.house for part in self.parts(role) if part.house]

    def houses_of(self, sets: Iterable[CandidateSet]) -> list[House]:
        return list(dict.fromkeys(each.house for each in sets if each.house))

    def shared(self, members: Iterable[Candidate | Cell]) -> list[House]:
        """The houses that hold them all."""
        first, *others = cells_of(members)
        houses = self.position.geometry.houses_of[first]
        return [house for house in houses if all(cell in house.cells for cell in others)]

    def options(self, members: Iterable[Candidate | Cell]) -> list[int]:
        """The digits that their cells could take."""
        return digits_of(digit for cell in cells_of(members) for digit in self.position.candidates(cell))

    def with_options(self, members: Iterable[Candidate | Cell]) -> str:
        """Such as `r1c2 (3/5) and r1c7 (3/8)`."""
        return listed(f"{c} ({slashed(self.options([c]))})" for c in cells_of(members))

    def clash(self, some: Iterable[Candidate], others: Iterable[Candidate]) -> list[Candidate]:
        """The first two, one of each, that can't both be true."""
        pairs = ([a, b] for a in some for b in others if self.position.conflicts(a, b))
        return next(pairs, [])

    def by_house(self, seer: Candidate, seen: Iterable[Candidate]) -> dict[House, list[Candidate]]:
        """Sorts `seen` by the first house that each shares with `seer`."""
        groups: dict[House, list[Candidate]] = {house: [] for house in self.shared([seer])}
        for each in seen:
            groups[self.shared([seer, each])[0]].append(each)
        return {house: group for house, group in groups.items() if group}

    def extent(self, truths: Sequence[CandidateSet]) -> str:
        """Such as `3 in rows 2 and 5`, or `r1c2 and r1c7`."""
        in_houses = [truth for truth in truths if truth.house]
        alone = cells_of(member for truth in truths if not truth.house for member in truth.members)
        if not in_houses:
            return listed(alone)
        named = digits(truth.digit for truth in in_houses if truth.digit)
        return listed(
            [_("{digits} in {houses}", digits=named, houses=houses(self.houses_of(in_houses))), *alone]
        )
