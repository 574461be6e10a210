"""Reads a player's entries and pencil marks: what is wrong in them, and what they show as done."""

from dataclasses import dataclass, replace

from sudokit.core.geometry import Candidate, Cell
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.search.solutions import givens_suffice
from sudokit.core.words import Message
from sudokit.grader.help.diagnosis import FlawedPuzzle
from sudokit.grader.help.note_styles import Marks
from sudokit.messages import diagnoses


@dataclass(frozen=True, slots=True)
class Reading:
    """`position` has the candidates that the marks leave; it is None while an entry is wrong."""

    position: Position | None
    wrong_entries: tuple[Candidate, ...] = ()
    lost_marks: tuple[Candidate, ...] = ()
    symbols: tuple[str, ...] = ()

    @property
    def mistakes(self) -> tuple[Cell, ...]:
        return tuple(candidate.cell for candidate in self.wrong_entries or self.lost_marks)

    @property
    def complaint(self) -> Message:
        if self.wrong_entries:
            return diagnoses.wrong_entries(self.wrong_entries)
        return diagnoses.lost_marks(self.lost_marks)

    def require_sound(self) -> Position:
        if self.position is None or self.mistakes:
            cause = diagnoses.mistaken_position(self.complaint).with_symbols(self.symbols)
            raise FlawedPuzzle(cause, "unsolvable", self.mistakes)
        return self.position


def as_played(puzzle: Puzzle) -> Puzzle:
    """A grid of candidates whose digits alone fix the solution is someone's work: its marks are notes."""
    if puzzle.marks_are_clues and givens_suffice(puzzle.geometry, puzzle.givens):
        return replace(puzzle, marks_are_clues=False)
    return puzzle


def read(puzzle: Puzzle, solution: bytes, unique: bool = True) -> Reading:
    """The solution only finds the mistakes and tells the styles of notes apart."""
    cells = puzzle.geometry.cells
    pairs = zip(cells, puzzle.digits, solution, strict=True)
    if wrong := tuple(Candidate(*cell, digit) for cell, digit, true in pairs if digit and digit != true):
        return Reading(None, wrong, (), puzzle.symbols)
    if puzzle.marks is None or puzzle.marks_are_clues:
        # A deadly pattern is an argument about the givens alone: clue marks may forbid its swap.
        return Reading(Position.of(puzzle, unique and puzzle.marks is None))
    plain = Position.of(replace(puzzle, marks=None), unique)
    lost: set[Candidate] = set()
    ruled_out: list[Candidate] = []
    for style, masks in puzzle.notes or [(None, puzzle.marks)]:
        true, false = Marks(plain, masks, solution).judge(style)
        lost.update(true)
        ruled_out += false
    if lost:
        return Reading(plain, (), tuple(sorted(lost)), puzzle.symbols)
    return Reading(plain.after((), ruled_out))
