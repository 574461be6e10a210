"""Reads a player's entries and pencil marks: what is wrong in them, and what they show as done.

Players mark in two ways. *Cell notes* list what a cell may still be. *Box notes*, such as Snyder's, list
where in a box a digit may still go, and say nothing of the other digits in those cells.
"""

from collections import defaultdict
from dataclasses import dataclass, replace

from sudokit.core.geometry import Candidate, Cell, House
from sudokit.core.position import Position, digits_in
from sudokit.core.puzzle import Puzzle
from sudokit.core.search import givens_suffice
from sudokit.grader.diagnosis import FlawedPuzzle, digit_in_cell, shortlist

# Where each digit is marked in each box.
_Claims = dict[tuple[House, int], list[int]]


@dataclass(frozen=True, slots=True)
class Reading:
    """`position` has the candidates that the marks leave; it is None while an entry is wrong."""

    position: Position | None
    wrong_entries: tuple[Candidate, ...] = ()
    lost_marks: tuple[Candidate, ...] = ()

    @property
    def mistakes(self) -> tuple[Cell, ...]:
        return tuple(candidate.cell for candidate in self.wrong_entries or self.lost_marks)

    @property
    def complaint(self) -> str:
        if self.wrong_entries:
            named = shortlist([digit_in_cell(entry) for entry in self.wrong_entries])
            return f"the {named} {'is' if len(self.wrong_entries) == 1 else 'are'} wrong"
        named = shortlist([digit_in_cell(mark) for mark in self.lost_marks])
        return f"the pencil marks lack {named}, which can't be ruled out"

    def require_sound(self) -> Position:
        if self.position is None or self.mistakes:
            raise FlawedPuzzle(f"the position has a mistake: {self.complaint}", "unsolvable", self.mistakes)
        return self.position


def as_played(puzzle: Puzzle) -> Puzzle:
    """A grid of candidates whose digits alone fix the solution is someone's work: its marks are notes."""
    if puzzle.marks_are_clues and givens_suffice(puzzle.geometry, puzzle.givens):
        return replace(puzzle, marks_are_clues=False)
    return puzzle


def read(puzzle: Puzzle, solution: bytes, unique: bool = True) -> Reading:
    """The solution only finds the mistakes and tells the two kinds of note apart."""
    cells = puzzle.geometry.cells
    pairs = zip(cells, puzzle.digits, solution, strict=True)
    if wrong := tuple(Candidate(*cell, digit) for cell, digit, true in pairs if digit and digit != true):
        return Reading(None, wrong)
    if puzzle.marks is None or puzzle.marks_are_clues:
        # A deadly pattern is an argument about the givens alone: clue marks may forbid its swap.
        return Reading(Position.of(puzzle, unique and puzzle.marks is None))
    plain = Position.of(replace(puzzle, marks=None), unique)
    notes = _Notes(plain, puzzle.marks, solution)
    return notes.by_box() if notes.are_box_notes() else notes.by_cell()


class _Notes:
    def __init__(self, plain: Position, marks: tuple[int, ...], solution: bytes) -> None:
        self.plain, self.marks, self.solution = plain, marks, solution
        self.marked = [index for index, mask in enumerate(marks) if mask and not plain.digits[index]]
        self.lacking = [index for index in self.marked if solution[index] not in digits_in(marks[index])]

    def by_cell(self) -> Reading:
        cells, pairs = self.plain.geometry.cells, zip(self.plain.masks, self.marks, strict=True)
        position = replace(self.plain, masks=tuple(mask & (marks or mask) for mask, marks in pairs))
        return Reading(position, (), tuple(Candidate(*cells[i], self.solution[i]) for i in self.lacking))

    def are_box_notes(self) -> bool:
        """Asked only where cells lack their digits: if none does, cell notes follow from sound box notes."""
        if not self.lacking:
            return False
        claims, lacking = self._claims(), len(self.lacking)
        if not claims:
            return False
        if lacking > 1 and any(map(self._is_withheld, self.lacking)):
            return True
        if lacking > 3 and not self._wrong(claims):
            return True
        # On less evidence a slip in cell notes is the likelier story, unless the box notes are flawless.
        if len(self.marked) == self.plain.digits.count(0):
            return False
        if lacking == 1:
            return all(len(places) > 1 for places in claims.values()) and not self._broken(claims)
        return all(
            len(places) == len(self.plain.places(*key))
            for key, places in claims.items()
            if not set(places).isdisjoint(self.lacking)
        )

    def _is_withheld(self, index: int) -> bool:
        """Whether the cell's digit is left out of several marked cells, in its box or all over the grid."""
        plain, marks, bit = self.plain, self.marks, 1 << self.solution[index] - 1
        could = [i for i in self.marked if plain.masks[i] & bit and plain.masks[i] & ~marks[i]]
        in_box = [i for i in could if self._box(i) == self._box(index)]
        if len(in_box) > 1 and not any(marks[i] & bit for i in in_box):
            return True
        return len(could) > 2 and not any(marks[i] & bit for i in self.marked)

    def _box(self, index: int) -> House:
        """Or the region; a Latin square has only its row."""
        return self.plain.geometry.houses_of[self.plain.geometry.cells[index]][0]

    def by_box(self) -> Reading:
        shape, claims = self.plain.geometry, self._claims()
        if self._broken(claims):
            # A note is wrong, or cell notes are mixed in: either way, none can be built on.
            lost = sorted(self._true_place(*key) for key in self._wrong(claims))
            return Reading(self.plain, (), tuple(lost))
        unmarked = [
            Candidate(*cell, digit)
            for (box, digit), places in claims.items()
            for cell in box.cells
            if shape.index(cell) not in places
        ]
        return Reading(self.plain.after((), unmarked))

    def _claims(self) -> _Claims:
        """Marks that a placed digit has overtaken are left out."""
        claims = defaultdict(list)
        for index in self.marked:
            for digit in digits_in(self.marks[index] & self.plain.masks[index]):
                claims[self._box(index), digit].append(index)
        return claims

    def _broken(self, claims: _Claims) -> list[tuple[House, int]]:
        return [key for key, places in claims.items() if all(self.solution[i] != key[1] for i in places)]

    def _wrong(self, claims: _Claims) -> list[tuple[House, int]]:
        """The broken claims that can't be put down to cell notes among the box notes."""

        def is_cell_note(index: int, alone: bool) -> bool:
            return index not in self.lacking and (alone or not self.plain.masks[index] & ~self.marks[index])

        return [
            key
            for key in self._broken(claims)
            if not all(is_cell_note(index, alone=len(claims[key]) == 1) for index in claims[key])
        ]

    def _true_place(self, box: House, digit: int) -> Candidate:
        index = self.plain.geometry.index
        return next(Candidate(*cell, digit) for cell in box.cells if self.solution[index(cell)] == digit)
