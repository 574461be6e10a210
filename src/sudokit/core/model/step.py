"""One deduction: what it concludes, its proof, and the names that a player gives to its parts."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from sudokit.core.geometry import Candidate, Cell, House
from sudokit.core.proof.lines import (
    CandidateSet,
    Cases,
    Count,
    Deadly,
    Ground,
    Line,
    Local,
    Sum,
    Suppose,
    all_lines,
)

SEARCH = "search"
BASIC_FAMILIES = ("singles", "intersections", "subsets")
# Their steps are suppositions, where any other uses one only to check its pattern.
BY_TRIAL = ("forcing", "search")


@dataclass(frozen=True, slots=True)
class Part:
    """A named piece of a pattern, such as a `pivot`, a `fin` or a `colour`: candidates, or else a house.

    A clue, or the innies of a sum, is an `area` of whole cells.
    """

    role: str
    candidates: tuple[Candidate, ...] = ()
    house: House | None = None
    area: tuple[Cell, ...] = ()

    @property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(sorted({candidate.cell for candidate in self.candidates}.union(self.area)))

    @property
    def digits(self) -> tuple[int, ...]:
        return tuple(sorted({candidate.digit for candidate in self.candidates}))


@dataclass(frozen=True, slots=True)
class StrongLink:
    """If all of `start` is false, one of `end` is true. Each is one digit in one or more cells.

    The reason is the digit's places in `house`, or else `cells`: one bivalue cell or an almost locked set.
    """

    start: tuple[Candidate, ...]
    end: tuple[Candidate, ...]
    house: House | None = None
    cells: tuple[Cell, ...] = ()


@dataclass(frozen=True, slots=True)
class Chain:
    """Each link's end conflicts with the next one's start; in a `loop`, the last with the first too."""

    links: tuple[StrongLink, ...]
    loop: bool = False


class Arrow(NamedTuple):
    """Strong: if the start is false, the end is true. Weak: if the start is true, the end is false.

    `path` says which of a step's chains or cases it belongs to, from 1.
    """

    start: tuple[Candidate, ...]
    end: tuple[Candidate, ...]
    strong: bool
    path: int = 1


@dataclass(frozen=True, slots=True)
class Step:
    """`technique` is an id; `name`, `family`, `level` and `cost` repeat what the registry and rules say.

    The API fills in `text`, `eureka` (one line a chain) and `links`.
    """

    technique: str
    placements: tuple[Candidate, ...]
    eliminations: tuple[Candidate, ...]
    proof: tuple[Line, ...]
    parts: tuple[Part, ...] = ()
    chains: tuple[Chain, ...] = ()
    name: str = ""
    family: str = ""
    level: str = ""
    cost: float = 0.0
    text: str = ""
    eureka: tuple[str, ...] = ()
    links: tuple[Arrow, ...] = ()

    def labelled(self, name: str, family: str, level: str, cost: float) -> "Step":
        argument = self.placements, self.eliminations, self.proof, self.parts, self.chains
        return Step(self.technique, *argument, name, family, level, cost, self.text, self.eureka, self.links)

    @property
    def advanced(self) -> bool:
        return self.family not in BASIC_FAMILIES

    @property
    def suppositions(self) -> tuple[Suppose, ...]:
        """The cases of the split that it ends on, or the one refutation of a step by trial."""
        if split := next((line for line in reversed(self.proof) if isinstance(line, Cases)), None):
            return split.branches
        first = self.proof[0] if len(self.proof) == 1 and self.family in BY_TRIAL else None
        return (first,) if isinstance(first, Suppose) else ()

    @property
    def roles(self) -> tuple[Part, ...]:
        """Its parts and suppositions. With neither, and no chain, the proof's sets and clues."""
        named = self.parts + tuple(
            Part("supposed true" if each.holds else "supposed false", (each.candidate,))
            for each in self.suppositions
        )
        if named or self.chains:
            return named
        counts = [line for line in all_lines(self.proof) if isinstance(line, Count)]
        bases = (Part("base", truth.members, truth.house) for line in counts for truth in line.truths)
        covers = (Part("cover", (), link.house) for line in counts for link in line.links if link.house)
        grounds = (ground for line in self.proof if isinstance(line, Local) for ground in line.grounds)
        return tuple(
            dict.fromkeys([*bases, *covers, *(part for each in grounds for part in _parts_of(each))])
        )

    @property
    def pattern(self) -> tuple[Cell, ...]:
        """The cells that the argument runs through, in reading order."""
        members = [each for part in self.roles for each in part.candidates]
        links = [link for chain in self.chains for link in chain.links]
        members += [each for link in links for each in link.start + link.end]
        whole = [link.cells for link in links]
        for line in all_lines(self.proof) if self.suppositions else self.proof:
            if isinstance(line, Count):
                members += [member for truth in line.truths for member in truth.members]
            elif isinstance(line, Deadly):
                members += line.pattern
            elif isinstance(line, Local):
                whole.append(line.cells)
        return tuple(sorted({each.cell for each in members}.union(*whole)))


def _parts_of(ground: Ground) -> Iterator[Part]:
    if isinstance(ground, CandidateSet):
        yield Part("base", ground.members, ground.house)
    elif isinstance(ground, Sum):
        yield from (Part("base", house=house) for house in ground.houses)
        yield from (Part("cage", area=cage.cells) for cage in ground.cages)
        for role, sign in (("innie", 1), ("outie", -1)):
            if area := tuple(cell for cell, weight in ground.weights.items() if weight * sign > 0):
                yield Part(role, area=area)
    else:
        yield Part("clue", area=ground.cells)
