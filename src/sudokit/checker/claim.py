"""A proved step, as the definition of a technique asks about it."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import combinations
from typing import TypeAlias, TypeVar

from sudokit.checker.proof import Knowledge, require
from sudokit.core.geometry import Candidate, Cell, House
from sudokit.core.model.position import Position
from sudokit.core.model.step import Chain, Part, Step
from sudokit.core.proof.lines import CandidateSet, Count, Line, all_lines

Shape: TypeAlias = Callable[["Claim"], None]
LINES = {"row", "column"}
_Item = TypeVar("_Item")


def cells_of(candidates: Iterable[Candidate]) -> set[Cell]:
    return {candidate.cell for candidate in candidates}


def digits_of(candidates: Iterable[Candidate]) -> set[int]:
    return {candidate.digit for candidate in candidates}


def with_digit(digit: int, candidates: Iterable[Candidate]) -> set[Candidate]:
    return {candidate for candidate in candidates if candidate.digit == digit}


def inside(house: House, candidates: Iterable[Candidate]) -> set[Candidate]:
    return {candidate for candidate in candidates if candidate.cell in house.cells}


def houses_of(sets: Iterable[CandidateSet]) -> list[House]:
    return [each.house for each in sets if each.house]


def members_of(sets: Iterable[CandidateSet]) -> set[Candidate]:
    return {member for each in sets for member in each.members}


def truths_in(lines: Iterable[Line]) -> list[CandidateSet]:
    return [truth for line in all_lines(lines) if isinstance(line, Count) for truth in line.truths]


def exactly(number: int, what: str, items: Collection[_Item]) -> list[_Item]:
    require(len(items) == number, "{}: {} where it takes {}", what, len(items), number)
    return list(items)


def only(what: str, items: Collection[_Item]) -> _Item:
    return exactly(1, what, items)[0]


class Claim:
    """It notes which parts a definition asks for, so that a step can show nothing that went unchecked."""

    def __init__(self, position: Position, step: Step, known: Knowledge) -> None:
        self.position, self.step, self.known = position, step, known
        self.grid = known.grid
        self.placed, self.removed = set(step.placements), set(step.eliminations)
        self._unread_roles = {part.role for part in step.parts}
        self._unread_chains = bool(step.chains)

    # The position

    def options(self, cells: Iterable[Cell]) -> set[Candidate]:
        return {option for cell in cells for option in self.grid.options(cell)}

    def places(self, house: House, digit: int) -> set[Candidate]:
        return set(self.grid.places(house, digit))

    def shared_houses(self, cells: Collection[Cell]) -> list[House]:
        houses = self.position.geometry.houses_of[min(cells)] if cells else ()
        return [house for house in houses if all(cell in house.cells for cell in cells)]

    def box_and_lines(self, cell: Cell) -> list[House]:
        """The cell's box or region, its row and its column: in a samurai, those of the pattern's grid."""
        houses = [house for house in self.shared_houses([cell]) if house.kind in {"box", "region", *LINES}]
        for grid in map(set, self.position.geometry.grids):
            if grid.issuperset(self.step.pattern):
                houses = [house for house in houses if grid.issuperset(house.cells)]
        return exactly(3, "houses", houses)

    def sees_all(self, candidate: Candidate, others: Collection[Candidate]) -> bool:
        """To see a candidate is to conflict with it. There must be some to see."""
        return bool(others) and self.grid.conflicting(candidate).issuperset(others)

    def sees_any(self, candidate: Candidate, others: Iterable[Candidate]) -> bool:
        return not self.grid.conflicting(candidate).isdisjoint(others)

    def is_almost_locked(self, cells: Collection[Cell]) -> bool:
        """Cells that see each other, with one digit more than their number."""
        together = all(other in self.grid.neighbours[one] for one, other in combinations(cells, 2))
        return together and len(digits_of(self.options(cells))) == len(cells) + 1

    # What the step shows

    def digit(self) -> int:
        return only("digits ruled on", digits_of(self.placed | self.removed))

    def counts(self) -> list[Count]:
        """The proof of a technique that is worded from its counts, and so has no other lines."""
        counts = [line for line in self.step.proof if isinstance(line, Count)]
        require(len(counts) == len(self.step.proof), "its proof is not a count")
        return counts

    def chains(self) -> Sequence[Chain]:
        self._unread_chains = False
        return self.step.chains

    def parts(self, role: str) -> list[Part]:
        self._unread_roles.discard(role)
        return [part for part in self.step.parts if part.role == role]

    def named(self, role: str) -> set[Candidate]:
        """The candidates of all parts in that role."""
        parts = self.parts(role)
        require(not any(part.house for part in parts), "the {} is a house", role)
        return {candidate for part in parts for candidate in part.candidates}

    def houses(self, role: str) -> list[House]:
        parts = self.parts(role)
        return exactly(len(parts), role, [part.house for part in parts if part.house])

    def whole_cells(self, role: str) -> list[set[Candidate]]:
        """Parts that stand for cells, and so have all their candidates."""
        parts = self.parts(role)
        whole = all(part.cells and set(part.candidates) == self.options(part.cells) for part in parts)
        require(whole, "the {} is not all that its cells can be", role)
        return [set(part.candidates) for part in parts]

    # What must hold

    def require_part(self, role: str, candidates: Iterable[Candidate]) -> None:
        """The parts in that role have just these between them, each once."""
        total = sum(len(part.candidates) for part in self.parts(role))
        right = self.named(role) == (wanted := set(candidates)) and total == len(wanted)
        require(right, "the {} is not what the pattern has", role)

    def require_parts(self, role: str, groups: Iterable[Iterable[Candidate]]) -> None:
        """One part for each group, in the same order."""
        shown = [set(part.candidates) for part in self.parts(role)]
        require(shown == [set(group) for group in groups], "the {} is not what the pattern has", role)

    def require_houses(self, role: str, houses: Iterable[House | None]) -> None:
        require(Counter(self.houses(role)) == Counter(houses), "the {} is not what the pattern has", role)

    def require_removes(self, rule: Callable[[Candidate], bool]) -> None:
        """The step places nothing, and removes only what the rule allows."""
        require(not self.placed, "it places a digit")
        for gone in self.removed:
            require(rule(gone), "the pattern does not rule out {}", gone)

    def require_real_parts(self) -> None:
        position = self.position
        for part in self.step.parts:
            if part.house:
                require(part.house in self.grid.houses, "{} is not a house", part.house)
                require(not part.candidates, "the {} is both a house and candidates", part.role)
            for each in part.candidates:
                there = self.grid.contains(each) and (
                    position.has(each) or position.digit(each.cell) == each.digit
                )
                require(there, "the {} names what is not there", part.role)

    def require_nothing_else(self) -> None:
        require(not self._unread_roles, "it has no {}", " or ".join(sorted(self._unread_roles)))
        require(not self._unread_chains, "it has no chain")
