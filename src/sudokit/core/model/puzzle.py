"""A puzzle as a user brings it: givens, and perhaps a player's entries and pencil marks."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from math import isqrt
from typing import TYPE_CHECKING, Any, Protocol

from sudokit.core import hooks
from sudokit.core.errors import PuzzleError
from sudokit.core.geometry import SYMBOLS, Cell, Geometry, House, geometry
from sudokit.core.model.alphabets import ALPHABETS, PRINTABLE, USUAL
from sudokit.core.model.notes import Notes
from sudokit.core.samurai import BOARD, CELL_COUNT

if TYPE_CHECKING:
    from sudokit.core.constraints.kinds import Constraint

_VALUES = bytes(range(17))
_TO_LINE = bytes.maketrans(_VALUES, b"." + SYMBOLS.encode())
_FROM_LINE = bytes(0 if chr(byte) in ".0" else SYMBOLS.find(chr(byte)) + 1 or 255 for byte in range(256))


def to_line(digits: bytes) -> str:
    """One character a cell: `.` for a blank, then `1-9A-G`."""
    return digits.translate(_TO_LINE).decode()


def from_line(line: str) -> bytes:
    """The reverse of `to_line`; `0` is a blank too, and anything else becomes 255."""
    return line.encode("ascii", "replace").translate(_FROM_LINE)


class Array(Protocol):
    """A NumPy array, a data frame or the like."""

    def __array__(self) -> Any: ...


@dataclass(frozen=True, slots=True, init=False)
class Puzzle:
    """`givens` and `entries` hold one byte a cell in reading order, 0 for a blank.

    `marks` holds a mask for each cell (bit 0 is digit 1), 0 where nothing is marked. Marks are a player's
    notes, unless `marks_are_clues`: then they are part of the puzzle, as in a sukaku. Where their styles
    are known, `notes` has the same marks, style by style.

    `alphabet` names the `symbols` that it was written in. Puzzles that differ only in those are equal.
    `doubtful` has the cells to check if it was read from a picture, and is None otherwise.

    `Puzzle("53..7....")` reads a text, a link, nested lists or an array; `sudokit.parse` also takes options.
    """

    geometry: Geometry
    givens: bytes
    entries: bytes | None = None
    marks: tuple[int, ...] | None = None
    marks_are_clues: bool = False
    alphabet: str = field(default=USUAL, compare=False)
    notes: tuple[Notes, ...] = ()
    doubtful: tuple[Cell, ...] | None = field(default=None, compare=False)

    def __init__(
        self,
        geometry: Geometry | str | Sequence[Any] | Array,
        givens: bytes = b"",
        entries: bytes | None = None,
        marks: tuple[int, ...] | None = None,
        marks_are_clues: bool = False,
        alphabet: str = USUAL,
        notes: tuple[Notes, ...] = (),
        doubtful: tuple[Cell, ...] | None = None,
    ) -> None:
        if not isinstance(geometry, Geometry):
            read: Puzzle = hooks.parse(geometry)
            geometry, givens, entries = read.geometry, read.givens, read.entries
            marks, marks_are_clues, alphabet = read.marks, read.marks_are_clues, read.alphabet
            doubtful = read.doubtful
        fix = object.__setattr__
        fix(self, "geometry", geometry)
        fix(self, "givens", givens)
        fix(self, "entries", entries)
        fix(self, "marks", marks)
        fix(self, "marks_are_clues", marks_are_clues)
        fix(self, "alphabet", alphabet)
        fix(self, "notes", notes)
        fix(self, "doubtful", doubtful)
        if alphabet not in PRINTABLE:
            raise PuzzleError(f"unknown alphabet {alphabet!r}: choose from {', '.join(ALPHABETS)}")
        size, count = geometry.size, len(geometry.cells)
        for values in (givens, entries, marks):
            if values is not None and len(values) != count:
                raise PuzzleError(f"the grid has {len(values)} cells, {count} expected")
        strays = (givens + (entries or b"")).translate(None, _VALUES[: size + 1])
        if strays or (marks and not 0 <= min(marks) <= max(marks) < 1 << size):
            raise PuzzleError(f"a {size}x{size} grid holds only the digits 1 to {SYMBOLS[size - 1]}")

    @classmethod
    def from_line(cls, line: str, shape: Geometry | None = None) -> "Puzzle":
        """From exactly what `line` gives. `sudokit.read` takes every other form."""
        usual = BOARD if len(line) == CELL_COUNT else None
        return cls(shape or usual or geometry(isqrt(len(line))), from_line(line))

    @property
    def size(self) -> int:
        return self.geometry.size

    @property
    def constraints(self) -> "tuple[Constraint, ...]":
        return self.geometry.constraints

    @property
    def symbols(self) -> tuple[str, ...]:
        """What its owner writes for each digit: `symbols[digit - 1]`."""
        return PRINTABLE[self.alphabet][: self.size]

    @property
    def line(self) -> str:
        """The givens on one line, in `1-9A-G` whatever the alphabet."""
        return to_line(self.givens)

    @property
    def text(self) -> str:
        """One line that reads back as this puzzle, with its symbols, boxes, rules and map."""
        return hooks.one_line(self)

    @property
    def digits(self) -> bytes:
        """Givens and entries together."""
        if self.entries is None:
            return self.givens
        return bytes(given or entry for given, entry in zip(self.givens, self.entries, strict=True))

    @property
    def clue_marks(self) -> tuple[int, ...] | None:
        return self.marks if self.marks_are_clues else None

    def at_start(self) -> "Puzzle":
        """Without the player's entries and notes."""
        if self.entries is None and self.marks is self.clue_marks and not self.notes:
            return self
        return replace(self, entries=None, marks=self.clue_marks, notes=())

    def clash(self) -> tuple[House, Cell, Cell, int] | None:
        """The first house in which two givens repeat a digit, with their cells and the digit."""
        given = {cell: digit for cell, digit in zip(self.geometry.cells, self.givens, strict=True) if digit}
        for house in reversed(self.geometry.houses):
            seen: dict[int, Cell] = {}
            for cell in filter(given.__contains__, house.cells):
                digit = given[cell]
                if seen.setdefault(digit, cell) != cell:
                    return house, seen[digit], cell, digit
        return None

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        shape = self.geometry
        if shape == geometry() and self.entries is None and self.marks is None:
            return f"Puzzle({self.line!r})"
        state = f" with {to_line(self.digits)}" if self.entries else ""
        marks = f", marks {self.marks}" if self.marks else ""
        return f"<Puzzle {shape.variant}, boxes {shape.box}: {self.line}{state}{marks}>"

    def _repr_svg_(self) -> str:
        return hooks.puzzle_svg(self)
