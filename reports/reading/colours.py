"""Reads a colouring: the pairs that spread its colours, and the coloured candidates that decide the step."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sudokit.core.geometry import Candidate, House
from sudokit.core.model.position import Position
from sudokit.core.model.step import Step


class Tie(NamedTuple):
    """A digit's only two places in `house` or, with no house, a cell's only two candidates."""

    start: Candidate
    end: Candidate
    house: House | None


class Colouring:
    """`letters` gives each coloured candidate its colour: A or B in one cluster, C or D in a second."""

    def __init__(self, position: Position, step: Step) -> None:
        self.position, self.step = position, step
        coloured = (part for part in step.parts if part.role.startswith("colour "))
        self.letters = {each: part.role[-1].upper() for part in coloured for each in part.candidates}

    def ties(self) -> list[Tie]:
        """Each pair once."""
        ties = (tie for each in self.letters for tie in self._ties_of(each) if tie.start < tie.end)
        return list({tie[:2]: tie for tie in ties}.values())

    def rival(self, candidate: Candidate, letter: str) -> Candidate | None:
        """One of that colour that can't be true together with the candidate; in its own cell if possible."""
        return next((c for c in self.position.rivals(candidate) if self.letters.get(c) == letter), None)

    def clashes(self) -> list[tuple[Candidate, Candidate]]:
        """Coloured candidates that decide a step on one cluster, each with one that it rules out."""
        named = {part.role: part.candidates for part in self.step.parts}
        if "colour c" in named or not self.letters:
            return []
        if clash := named.get("clash"):
            return [(clash[0], clash[1])]
        victims, letters = (named["emptied"], "A") if "emptied" in named else (self.step.eliminations, "AB")
        return [(c, victim) for victim in victims for letter in letters if (c := self.rival(victim, letter))]

    def joining(self, ends: Iterable[Candidate]) -> list[Tie]:
        """The ties by which the colours spread from the first of these candidates to the others."""
        first, *others = ends
        reached: dict[Candidate, Tie | None] = {first: None}
        for candidate in (waiting := [first]):
            for tie in self._ties_of(candidate):
                if reached.setdefault(tie.end, tie) is tie:
                    waiting.append(tie.end)
        needed: list[Tie] = []
        for end in others:
            place, back = len(needed), reached[end]
            while back and back not in needed:
                needed.insert(place, back)
                back = reached[back.start]
        return needed

    def _ties_of(self, candidate: Candidate) -> Iterator[Tie]:
        position, letters = self.position, self.letters
        houses = position.geometry.houses_of[candidate.cell]
        for truth in (
            position.in_cell(candidate.cell),
            *(position.in_house(h, candidate.digit) for h in houses),
        ):
            if len(truth.members) == 2:
                (other,) = set(truth.members) - {candidate}
                if {letters[candidate], letters.get(other)} in ({"A", "B"}, {"C", "D"}):
                    yield Tie(candidate, other, truth.house)
