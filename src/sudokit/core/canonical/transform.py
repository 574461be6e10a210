"""A rearrangement of cells and digits, carried forward for puzzles and back for steps."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from sudokit.core.constraints.clauses import Clause
from sudokit.core.geometry import Candidate, Cell, Geometry, House
from sudokit.core.model.position import Position, digits_in
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.model.step import Chain, Part, Step, StrongLink
from sudokit.core.proof.lines import CandidateSet, Cases, Count, Deadly, Ground, Line, Local, Sum, Suppose

_LINES = ("row", "column")


class Transform(NamedTuple):
    """Cell `i` of `target` comes from cell `cells[i]` of `source`, and digit `d` becomes `labels[d]`."""

    source: Geometry
    target: Geometry
    cells: Sequence[int]
    labels: bytes

    def apply_digits(self, digits: bytes) -> bytes:
        relabelled = digits.translate(self.labels.ljust(256))
        if isinstance(self.cells, bytes):
            return self.cells.translate(relabelled.ljust(256))
        return bytes(itemgetter(*self.cells)(relabelled))

    def apply_masks(self, masks: tuple[int, ...]) -> tuple[int, ...]:
        labels = self.labels
        return tuple(sum(1 << labels[digit] - 1 for digit in digits_in(masks[cell])) for cell in self.cells)

    def apply(self, puzzle: Puzzle) -> Puzzle:
        """Clue marks that say nothing, being full or on a given, become no marks."""
        givens = self.apply_digits(puzzle.givens)
        entries = None if puzzle.entries is None else self.apply_digits(puzzle.entries)
        marks = None if puzzle.marks is None else self.apply_masks(puzzle.marks)
        if marks and puzzle.marks_are_clues:
            full = (1 << puzzle.size) - 1
            marks = tuple(
                0 if given or mask == full else mask for given, mask in zip(givens, marks, strict=True)
            )
        return Puzzle(self.target, givens, entries, marks, puzzle.marks_are_clues)

    def apply_position(self, position: Position) -> Position:
        givens, digits = self.apply_digits(position.givens), self.apply_digits(position.digits)
        return Position(self.target, givens, digits, self.apply_masks(position.masks), position.unique)

    def restore(self, step: Step) -> Step:
        """A step on the target grid, as the same step on the source grid."""
        return _Restorer(self).step(step)


class _Restorer:
    def __init__(self, transform: Transform) -> None:
        self.transform = transform
        self.houses: dict[House, House] = {}

    def step(self, step: Step) -> Step:
        return replace(
            step,
            placements=self.candidates(step.placements),
            eliminations=self.candidates(step.eliminations),
            proof=tuple(map(self.line, step.proof)),
            parts=self.parts(step.parts),
            chains=tuple(Chain(tuple(map(self.link, chain.links)), chain.loop) for chain in step.chains),
        )

    def cell(self, cell: Cell | Candidate) -> Cell:
        source, target, cells, _ = self.transform
        return source.cells[cells[target.index(cell)]]

    def digit(self, digit: int) -> int:
        return self.transform.labels.index(digit)

    def candidate(self, candidate: Candidate) -> Candidate:
        return Candidate(*self.cell(candidate), self.digit(candidate.digit))

    def candidates(self, candidates: Iterable[Candidate]) -> tuple[Candidate, ...]:
        return tuple(sorted(map(self.candidate, candidates)))

    def house(self, house: House | None) -> House | None:
        if house and house not in self.houses:
            cells = tuple(sorted(map(self.cell, house.cells)))
            same = [other for other in self.transform.source.houses_of[cells[0]] if other.cells == cells]
            # A region may have the very cells of a line.
            self.houses[house] = max(same, key=lambda other: (other.kind == house.kind, other.kind in _LINES))
        return house and self.houses[house]

    def set(self, stated: CandidateSet) -> CandidateSet:
        return CandidateSet(
            self.candidates(stated.members),
            stated.cell and self.cell(stated.cell),
            self.house(stated.house),
            stated.digit and self.digit(stated.digit),
            tuple(sorted(map(self.cell, stated.guarded))),
        )

    def clause(self, clause: Clause) -> Clause:
        """Where order makes no difference, the source may list the cells another way round."""
        moved = Clause(tuple(map(self.cell, clause.cells)), clause.rule)
        there = self.transform.source.clauses_of[moved.cells[0]]
        alike = (each for each in there if each.rule == moved.rule and {*each.cells} == {*moved.cells})
        return moved if moved in there else next(alike)

    def ground(self, ground: Ground) -> Ground:
        if isinstance(ground, Sum):
            houses = sorted(filter(None, map(self.house, ground.houses)))
            return Sum(tuple(houses), tuple(sorted(map(self.clause, ground.cages), key=lambda c: c.cells)))
        return self.set(ground) if isinstance(ground, CandidateSet) else self.clause(ground)

    def supposition(self, line: Suppose) -> Suppose:
        return Suppose(self.candidate(line.candidate), line.holds, tuple(map(self.line, line.lines)))

    def line(self, line: Line) -> Line:
        if isinstance(line, Suppose):
            return self.supposition(line)
        if isinstance(line, Deadly):
            return Deadly(self.candidates(line.pattern), self.candidates(line.escapes))
        concluded = self.candidates(line.placements), self.candidates(line.eliminations)
        if isinstance(line, Local):
            return Local(tuple(map(self.ground, line.grounds)), *concluded)
        if isinstance(line, Count):
            truths, links = tuple(map(self.set, line.truths)), tuple(map(self.set, line.links))
            return Count(truths, links, *concluded, line.contradiction)
        branches = sorted(map(self.supposition, line.branches), key=lambda branch: branch.candidate)
        return Cases(line.truth and self.set(line.truth), tuple(branches), *concluded)

    def link(self, link: StrongLink) -> StrongLink:
        cells = tuple(sorted(map(self.cell, link.cells)))
        return StrongLink(
            self.candidates(link.start), self.candidates(link.end), self.house(link.house), cells
        )

    def part(self, part: Part) -> Part:
        moved = tuple(map(self.candidate, part.candidates))
        # A stem's candidates go with its petals, in order.
        return Part(part.role, moved if part.role == "stem" else tuple(sorted(moved)), self.house(part.house))

    def parts(self, parts: Iterable[Part]) -> tuple[Part, ...]:
        """Houses that follow each other in one role are sorted; other parts keep their order."""
        runs = groupby(map(self.part, parts), key=lambda part: (part.role, part.house is None))
        return tuple(part for _, run in runs for part in sorted(run, key=lambda part: part.house or ()))
