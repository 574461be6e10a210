"""Reads a player's entries and pencil marks: what is wrong in them, and what they show as done.

Players mark in two ways. *Cell notes* list what a cell may still be. *Box notes*, such as Snyder's, list
where in a box a digit may still go, and say nothing of the other digits in those cells.
"""

from collections import defaultdict
from dataclasses import dataclass, replace

from sudokit.core.geometry import Candidate, Cell
from sudokit.core.model.position import Position, digits_in
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.search.solutions import givens_suffice
from sudokit.grader.help.diagnosis import FlawedPuzzle, digit_in_cell, shortlist
from sudokit.grader.help.note_styles import box_of, slips


@dataclass(frozen=True, slots=True)
class Reading:
    """`position` has the candidates that the marks leave; it is None while an entry is wrong."""

    position: Position | None
    wrong_entries: tuple[Candidate, ...] = ()
    lost_marks: tuple[Candidate, ...] = ()
    doubtful: bool = False

    @property
    def mistakes(self) -> tuple[Cell, ...]:
        return tuple(candidate.cell for candidate in self.wrong_entries or self.lost_marks)

    @property
    def complaint(self) -> str:
        if self.wrong_entries:
            named = shortlist([digit_in_cell(entry) for entry in self.wrong_entries])
            return f"the {named} {'is' if len(self.wrong_entries) == 1 else 'are'} wrong"
        named = shortlist([digit_in_cell(mark) for mark in self.lost_marks])
        unless = ", unless the marks there are box notes, such as Snyder's" if self.doubtful else ""
        return f"the pencil marks lack {named}, which can't be ruled out{unless}"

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
    noted = Position.of(puzzle, unique)
    holdings = zip(noted.digits, noted.masks, solution, strict=True)
    if all(digit or mask >> true - 1 & 1 for digit, mask, true in holdings):
        # Even if these are box notes, sound ones that leave no cell without its digit come to the same.
        return Reading(noted)
    plain, marks = Position.of(replace(puzzle, marks=None), unique), puzzle.marks
    if (found := slips(plain, marks, solution)).lost:
        return Reading(plain, (), *found)
    return Reading(_by_box(plain, marks, solution))


def _by_box(plain: Position, marks: tuple[int, ...], solution: bytes) -> Position:
    """What box notes leave. If cell notes are mixed in, either may be misread, so none is built on."""
    shape, claims = plain.geometry, defaultdict(list)
    for index, (mask, noted) in enumerate(zip(plain.masks, marks, strict=True)):
        for digit in digits_in(mask & noted):
            claims[box_of(plain, index), digit].append(index)
    if any(digit not in [solution[index] for index in places] for (_, digit), places in claims.items()):
        return plain
    unmarked = [
        Candidate(*cell, digit)
        for (box, digit), places in claims.items()
        for cell in box.cells
        if shape.index(cell) not in places
    ]
    return plain.after((), unmarked)
