"""Turns the notes that a finder left in `Findings` into a step with its proof."""

from collections.abc import Iterable, Sequence
from typing import Any

from sudokit.core.constraints.clauses import Clause
from sudokit.core.engine import numbers
from sudokit.core.geometry import Candidate, Cell, Geometry, House
from sudokit.core.model.position import Position, digits_in
from sudokit.core.model.step import Chain, Part, Step, StrongLink
from sudokit.core.proof.argument import Argument
from sudokit.core.proof.lines import CandidateSet, Ground, Sum

_Conclusions = tuple[list[Candidate], list[Candidate]]


def named(geometry: Geometry, candidate: numbers.Candidate) -> Candidate:
    """The engine's number for a candidate, as row, column and digit."""
    return Candidate(*geometry.cells[numbers.cell_of(candidate)], numbers.digit_of(candidate) + 1)


def numbered(geometry: Geometry, candidate: Candidate) -> numbers.Candidate:
    return numbers.candidate_at(numbers.Cell(geometry.index(candidate)), numbers.Digit(candidate.digit - 1))


def step_from(technique: str, position: Position, notes: Iterable[tuple[Any, ...]]) -> Step:
    witness = Witness(position)
    for method, *details in notes:
        method(witness, *details)
    return witness.step(technique)


class Witness:
    """`Reasons` documents each method. They take the engine's numbers, and its sets as bits."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.geometry = position.geometry
        self.argument = Argument(position)
        self.placed: list[Candidate] = []
        self.eliminated: list[Candidate] = []
        self.parts: list[Part] = []
        self.chains: list[Chain] = []
        self.ready_made: Step | None = None
        # What has been stated since the last proof line.
        self.stated: _Conclusions = [], []
        self.truths: list[CandidateSet] = []
        self.links: list[CandidateSet] = []
        self.grounds: list[Ground] = []
        self.pattern: list[Candidate] = []
        self.nodes: list[tuple[Candidate, ...]] = []
        self.sets: dict[int, tuple[Cell, ...]] = {}
        # What `end` goes back to: an outer argument, or a split with its truth, conclusions and branches.
        self.open: list[Argument | tuple[CandidateSet | None, _Conclusions, list[Argument]]] = []

    def step(self, technique: str) -> Step:
        placed, eliminated = tuple(sorted(self.placed)), tuple(sorted(self.eliminated))
        proof, parts, chains = self.argument.lines, tuple(self.parts), tuple(self.chains)
        return self.ready_made or Step(technique, placed, eliminated, proof, parts, chains)

    def adopt(self, step: Step) -> None:
        """A plug-in's step comes with its proof."""
        self.ready_made = step

    def conclude(self, candidate: numbers.Candidate, holds: bool) -> None:
        (self.placed if holds else self.eliminated).append(named(self.geometry, candidate))
        self.implies(candidate, holds)

    def implies(self, candidate: numbers.Candidate, holds: bool) -> None:
        self.stated[0 if holds else 1].append(named(self.geometry, candidate))

    def truth_cell(self, cell: int) -> None:
        self.truths.append(self.position.in_cell(self.geometry.cells[cell]))

    def truth_house(self, house: int, digit: int) -> None:
        self.truths.append(self.position.in_house(self.geometry.houses[house], digit + 1))

    def truth_guardians(self, cells: int, digits: int) -> None:
        """The first mention also names the pattern's parts."""
        pattern = Part("tridagon", self._present(cells, digits))
        guardians = Part("guardian", self._present(cells, digits ^ (1 << self.geometry.size) - 1))
        self.truths.append(CandidateSet(guardians.candidates, guarded=self._cells(cells)))
        if pattern not in self.parts:
            self.parts += [pattern, guardians]

    def link_cell(self, cell: int) -> None:
        self.links.append(self.position.in_cell(self.geometry.cells[cell]))

    def link_house(self, house: int, digit: int) -> None:
        self.links.append(self.position.in_house(self.geometry.houses[house], digit + 1))

    def link_digit(self, cells: int, digit: int) -> None:
        self.links.append(self._link(self._cells(cells), digit + 1))

    def deadly(self, cell: int, pair: int) -> None:
        self.pattern += [Candidate(*self.geometry.cells[cell], digit) for digit in digits_in(pair)]

    def truth_escapes(self) -> None:
        self.truths.append(self.argument.escapes(self.pattern))
        self.pattern = []

    def by_counting(self) -> None:
        self.argument.count(self.truths, self.links, *self.stated)
        self._clear()

    def by_cases(self) -> None:
        self.argument.by_cases(list(dict.fromkeys(self.truths)), *self.stated)
        self._clear()

    def clause(self, clause: Clause) -> None:
        self.grounds.append(clause)

    def sum(self, houses: tuple[House, ...], cages: tuple[Clause, ...]) -> None:
        self.grounds.append(Sum(houses, cages))

    def by_filling(self) -> None:
        self.argument.local([*self.grounds, *dict.fromkeys(self.truths)], *self.stated)
        self.grounds = []
        self._clear()

    def node(self, cells: int, digit: int) -> None:
        self.nodes.append(self._link(self._cells(cells), digit + 1).members)

    def through(self, cells: int) -> None:
        self.sets[len(self.nodes) // 2] = self._cells(cells)

    def by_chain(self) -> None:
        self._join_nodes(loop=False)
        if any(self.stated):
            self.argument.count(self.truths, self.links, *self.stated)
        self._clear()

    def by_loop(self) -> None:
        self._join_nodes(loop=True)
        self._open_each_link()
        self._clear()

    def suppose(self, candidate: numbers.Candidate, holds: bool) -> None:
        self.open.append(self.argument)
        self.argument = self.argument.suppose(named(self.geometry, candidate), holds)
        self._clear()

    def split(self) -> None:
        self.open.append((self.truths[0] if self.truths else None, self.stated, []))
        self._clear()

    def end(self) -> None:
        outer = self.open.pop()
        if not isinstance(outer, Argument):
            truth, conclusions, branches = outer
            self.argument.cases(truth, branches, *conclusions)
            return
        inner, self.argument = self.argument, outer
        if self.open and not isinstance(self.open[-1], Argument):
            self.open[-1][2].append(inner)
        else:
            self.argument.refuted(inner)

    def part(self, role: str, cells: int, digits: int) -> None:
        self.parts.append(Part(role, self._present(cells, digits)))

    def part_house(self, role: str, house: int) -> None:
        self.parts.append(Part(role, house=self.geometry.houses[house]))

    def _join_nodes(self, loop: bool) -> None:
        strong = [self._strong_link(index) for index in range(len(self.nodes) // 2)]
        self.chains.append(Chain(tuple(strong), loop))
        following = strong[1:] + strong[:1] * loop
        self.links += [CandidateSet(a.end + b.start) for a, b in zip(strong, following, strict=False)]

    def _strong_link(self, index: int) -> StrongLink:
        """Also states the truths and links that the strong link stands for."""
        start, end = self.nodes[2 * index : 2 * index + 2]
        digit = start[0].digit
        if digit == end[0].digit:
            for house in self.geometry.houses_of[start[0].cell]:
                truth = self.position.in_house(house, digit)
                if set(truth.members) == {*start, *end}:
                    self.truths.append(truth)
                    return StrongLink(start, end, house=house)
        cells = self.sets.get(index, (start[0].cell,))
        self.truths += [self.position.in_cell(cell) for cell in cells]
        others = {other for cell in cells for other in self.position.candidates(cell)} - {digit, end[0].digit}
        self.links += [self._link(cells, other) for other in sorted(others)]
        return StrongLink(start, end, cells=cells)

    def _open_each_link(self) -> None:
        """A loop cut at any link is a chain between that link's members. What sees nodes further apart
        is left to cases."""
        conflicts = self.position.conflicts
        for index, link in enumerate(self.links):
            waiting = [gone for gone in self.stated[1] if gone not in self.argument.false]
            if hit := [gone for gone in waiting if all(conflicts(gone, m) for m in link.members)]:
                self.argument.count(self.truths, self.links[:index] + self.links[index + 1 :], (), hit)
        self.argument.by_cases(self.truths, *self.stated)

    def _link(self, cells: Sequence[Cell], digit: int) -> CandidateSet:
        members = (Candidate(*cell, digit) for cell in cells)
        return CandidateSet(tuple(filter(self.position.has, members)), digit=digit)

    def _present(self, cells: int, digits: int) -> tuple[Candidate, ...]:
        asked = [Candidate(*cell, digit) for cell in self._cells(cells) for digit in digits_in(digits)]
        return tuple(c for c in asked if self.position.has(c) or self.position.digit(c.cell) == c.digit)

    def _cells(self, cells: int) -> tuple[Cell, ...]:
        found = []
        while cells:
            found.append(self.geometry.cells[(cells & -cells).bit_length() - 1])
            cells &= cells - 1
        return tuple(found)

    def _clear(self) -> None:
        self.stated, self.truths, self.links, self.nodes, self.sets = ([], []), [], [], [], {}
