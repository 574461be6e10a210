"""Reads a player's entries and pencil marks: what is wrong in them, and what they show as done.

Players mark in two ways. *Cell notes* list what a cell may still be. *Box notes*, such as Snyder's, list where
in a box a digit may still go, and say nothing of the other digits in those cells.
"""

from collections import defaultdict
from dataclasses import dataclass, replace

from sudokit.grader.diagnosis import FlawedPuzzle, listed, require_unique

from sudokit.core.geometry import SYMBOLS, Candidate, Cell, House
from sudokit.core.position import Position, digits_in
from sudokit.core.puzzle import Puzzle
from sudokit.core.search import count_solutions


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
            named = listed([_in_cell(entry) for entry in self.wrong_entries])
            return f"the {named} {'is' if len(self.wrong_entries) == 1 else 'are'} wrong"
        named = listed([_in_cell(mark) for mark in self.lost_marks])
        return f"the pencil marks lack {named}, which can't be ruled out"

    def require_sound(self) -> Position:
        if self.position is None or self.mistakes:
            raise FlawedPuzzle(f"the position has a mistake: {self.complaint}", "unsolvable", self.mistakes)
        return self.position


def _in_cell(candidate: Candidate) -> str:
    return f"{SYMBOLS[candidate.digit - 1]} in {candidate.cell}"


def as_played(puzzle: Puzzle) -> Puzzle:
    """A grid of candidates whose digits alone fix the solution is someone's work: its marks are notes."""
    if puzzle.marks_are_clues and count_solutions(Puzzle(puzzle.geometry, puzzle.givens), 2) == 1:
        return replace(puzzle, marks_are_clues=False)
    return puzzle


def read_unique(puzzle: Puzzle) -> Reading:
    """Raises PuzzleError unless the clues have exactly one solution."""
    puzzle = as_played(puzzle)
    # A deadly pattern is an argument about the givens, and clue marks may forbid its swap.
    return read(puzzle, require_unique(puzzle), unique=puzzle.clue_marks is None)


def read(puzzle: Puzzle, solution: bytes, unique: bool) -> Reading:
    """The solution only finds the mistakes and tells the two kinds of note apart."""
    cells = puzzle.geometry.cells
    pairs = zip(cells, puzzle.digits, solution, strict=True)
    if wrong := tuple(Candidate(*cell, digit) for cell, digit, true in pairs if digit and digit != true):
        return Reading(None, wrong)
    if puzzle.marks is None or puzzle.marks_are_clues:
        return Reading(Position.of(puzzle, unique))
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
        """Whether that reading finds far fewer faults. Where both find none, cell notes follow from it."""
        if not self.lacking:
            return False
        claims = self._claims()
        if not claims or 2 * len(self._broken(claims)) > len(self.lacking):
            return False
        # One or two slips in a full set of cell notes can pass for box notes.
        sparse = len(self.marked) < self.plain.digits.count(0) and max(map(len, claims.values())) <= 3
        return sparse or len(self.lacking) > 2

    def by_box(self) -> Reading:
        shape, claims = self.plain.geometry, self._claims()
        if broken := self._broken(claims):
            # Cell notes stand among the box notes, or one is wrong: trust none, and blame only the clear cases.
            clear = [key for key in broken if any(index in self.lacking for index in claims[key])]
            return Reading(self.plain, (), tuple(sorted(self._true_place(*key) for key in clear)))
        unmarked = [
            Candidate(*cell, digit)
            for (box, digit), places in claims.items()
            for cell in box.cells
            if shape.index(cell) not in places
        ]
        return Reading(self.plain.after((), unmarked))

    def _claims(self) -> dict[tuple[House, int], list[int]]:
        """Where each digit is marked in each box, leaving out marks that a placed digit has overtaken."""
        shape = self.plain.geometry
        claims = defaultdict(list)
        for index in self.marked:
            for digit in digits_in(self.marks[index] & self.plain.masks[index]):
                claims[shape.houses_of[shape.cells[index]][0], digit].append(index)
        return claims

    def _broken(self, claims: dict[tuple[House, int], list[int]]) -> list[tuple[House, int]]:
        return [key for key, places in claims.items() if all(self.solution[i] != key[1] for i in places)]

    def _true_place(self, box: House, digit: int) -> Candidate:
        index = self.plain.geometry.index
        return next(Candidate(*cell, digit) for cell in box.cells if self.solution[index(cell)] == digit)
