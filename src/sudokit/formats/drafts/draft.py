"""A puzzle as far as its file describes it, and how that and the options settle its geometry."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from sudokit.core.errors import PuzzleError
from sudokit.core.geometry import (
    SAMURAI,
    VARIANTS,
    Candidate,
    Cell,
    Geometry,
    box_shapes,
    geometry,
    variants_of,
)
from sudokit.core.model.alphabets import USUAL, spelled
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.notation import read_box
from sudokit.core.samurai import CELL_COUNT
from sudokit.formats.drafts.cells import (
    alphabet_of,
    alphabet_of_marks,
    cell_among,
    holds_marks,
    known_alphabet,
    read_digits,
    read_marks,
    shown,
    side_of,
)
from sudokit.formats.drafts.prose import CLASSIC, rules_in_words
from sudokit.formats.drafts.regions import labels_in, read_regions
from sudokit.formats.drafts.rules import rules_listed, variant_of
from sudokit.formats.drafts.samurai import board_cells
from sudokit.formats.model import SIZES, Box, ReadOptions, Unreadable, box_name
from sudokit.formats.option_names import option

if TYPE_CHECKING:
    from sudokit.core.constraints.kinds import Constraint

TAG = re.compile(
    r"""\b(box|variant|regions|alphabet|size)=["']?([0-9A-Za-z-]+(?:(?:[+&]|(?<=[a-z]),(?!\w+=))[A-Za-z-]+)*)""",
    re.IGNORECASE,
)
# Columns and keys whose words may state a rule.
_WORDS = ("title", "name", "type", "kind", "rule", "rules", "ruleset", "description", "comment")
TAG_NAMES = frozenset(["box", "variant", "variants", "regions", "alphabet", *_WORDS])
_WITH_SEVERAL_SHAPES = {size for size in SIZES if len(box_shapes(size)) > 1}


@dataclass(slots=True)
class Draft:
    """`removed` lists candidates struck from otherwise full marks.

    `rules` are those that the input states outright, and `mentioned` those that its words name.
    """

    givens: bytes
    entries: bytes | None = None
    marks: Sequence[int] | None = None
    marks_are_clues: bool = False
    removed: set[Candidate] | None = None
    box: Box | None = None
    rules: set[str] = field(default_factory=set)
    mentioned: set[str] = field(default_factory=set)
    regions: tuple[str, ...] | None = None
    constraints: "list[Constraint]" = field(default_factory=list)
    alphabet: str = USUAL
    doubtful: tuple[Cell, ...] | None = None
    size: int = field(init=False)

    def __post_init__(self) -> None:
        self.size = side_of(len(self.givens))
        if len(self.givens) == CELL_COUNT:
            self.rules.add(SAMURAI)

    @classmethod
    def of_symbols(cls, symbols: Sequence[str], options: ReadOptions) -> "Draft":
        """From a symbol, or a group of candidates, for each cell."""
        symbols = board_cells(symbols)
        side_of(len(symbols), options.size)
        if holds_marks(symbols):
            alphabet = alphabet_of_marks(symbols)
            return cls.of_marks(read_marks(symbols, alphabet), alphabet)
        alphabet = alphabet_of(symbols, options.alphabet)
        return cls(read_digits(symbols, alphabet), alphabet=alphabet)

    @classmethod
    def of_marks(cls, masks: Sequence[int], alphabet: str = USUAL) -> "Draft":
        """Candidates that are the whole puzzle. A cell with one is a given, and one with none is open."""
        givens = bytes(mask.bit_length() if mask.bit_count() == 1 else 0 for mask in masks)
        return cls(givens, marks=masks, marks_are_clues=True, alphabet=alphabet)

    def play(self, digits: bytes) -> None:
        """Take the entries from a grid that shows them, with or without the givens."""
        if len(digits) != len(self.givens):
            raise PuzzleError(f"the saved position has {len(digits)} cells, {len(self.givens)} expected")
        for index, (given, digit) in enumerate(zip(self.givens, digits, strict=True)):
            if given and digit not in (0, given):
                raise PuzzleError(f"the saved position changes the given in {cell_among(index, len(digits))}")
        self.entries = bytes(0 if given else digit for given, digit in zip(self.givens, digits, strict=True))

    def note(self, marks: Sequence[int]) -> None:
        if len(marks) != len(self.givens):
            raise PuzzleError(f"the pencil marks have {len(marks)} cells, {len(self.givens)} expected")
        self.marks = marks

    def strike(self, candidate: Candidate) -> None:
        self.removed = {*(self.removed or ()), candidate}

    def tag(self, tags: Iterable[tuple[str, str]]) -> None:
        """Take the values of `TAG_NAMES` from text; other names and empty values are passed over."""
        for name, value in tags:
            match name.lower() if value else "":
                case "box":
                    try:
                        self.box = read_box(value)
                    except ValueError:
                        raise PuzzleError(f"a box is rows x columns, as in 4x2, not {shown(value)}") from None
                case "variant" | "variants":
                    self.rules |= rules_listed(value)
                case "regions":
                    self.regions = labels_in(value)
                case "alphabet":
                    self._respell(known_alphabet(value))
                case key if key in _WORDS:
                    self.mentioned |= rules_in_words(value)

    def _respell(self, alphabet: str) -> None:
        """Read the cells again, in the alphabet that they turn out to be in."""
        if self.size > 9:
            self.givens = read_digits(spelled(self.givens, self.alphabet), alphabet)
            self.alphabet = alphabet

    def finish(self, options: ReadOptions) -> Puzzle:
        """With the usual boxes, if `box_is_open`."""
        if options.size not in (None, self.size):
            raise PuzzleError(
                f"the grid is {self.size}x{self.size}, but {option('size')} says {options.size}"
            )
        entries = self.entries if self.entries and any(self.entries) else None
        puzzle = Puzzle(
            self._geometry(options), self.givens, entries, alphabet=self.alphabet, doubtful=self.doubtful
        )
        if self.marks:
            puzzle = _with_marks(puzzle, self.marks, self.marks_are_clues)
        if self.removed is not None:
            puzzle = _with_marks(puzzle, Position.of(puzzle).after((), self.removed).masks, False)
        return puzzle

    def box_is_open(self, options: ReadOptions) -> bool:
        """Whether only the clues can tell the shape of the boxes."""
        stated = self.box or self.regions or options.box or options.regions
        return not stated and self.size in _WITH_SEVERAL_SHAPES

    def _variant(self, options: ReadOptions, has_map: bool) -> str:
        asked = rules_listed(options.variant) if options.variant else set()
        if asked:
            self._agree_with(asked)
        rules = self.rules | asked
        if has_map and rules == {CLASSIC}:
            raise PuzzleError("the puzzle has a map of regions, so it can't be classic")
        # Words can mislead, so calling a puzzle classic outright overrules them.
        mentioned = set() if rules == {CLASSIC} or CLASSIC in asked else self.mentioned
        return variant_of(rules | {"jigsaw"} if has_map else rules, mentioned, self.constraints)

    def _agree_with(self, asked: set[str]) -> None:
        """An option may add rules to clues, as files of cages seldom say that the diagonals count."""
        held = variants_of(self.constraints)
        stated = self.rules | held
        if (asked == {CLASSIC} or held.issubset(VARIANTS)) and not stated <= asked:
            raise PuzzleError(
                f"the puzzle is {' and '.join(sorted(stated))}, "
                f"but {option('variant')} says {','.join(sorted(asked))}"
            )

    def _geometry(self, options: ReadOptions) -> Geometry:
        labels = self.regions or (labels_in(options.regions) if options.regions else None)
        variant = self._variant(options, bool(labels))
        if labels:
            if len(labels) != len(self.givens):
                raise PuzzleError(f"the map of regions has {len(labels)} cells, {len(self.givens)} expected")
            return geometry(self.size, None, variant, read_regions(labels), self.constraints)
        if "jigsaw" in variant:
            raise PuzzleError(
                f"a jigsaw needs a map of regions: put it after the puzzle, or give {option('regions')}"
            )
        if self.box and options.box and self.box != options.box:
            raise PuzzleError(
                f"the puzzle has {box_name(self.box)} boxes, but {option('box')} says {box_name(options.box)}"
            )
        return geometry(self.size, self.box or options.box, variant, constraints=self.constraints)


@dataclass(slots=True)
class Found:
    """A draft, or why there is none, and where it stood."""

    line: int
    draft: Draft | Unreadable
    layout: str = "line"


def _with_marks(puzzle: Puzzle, marks: Sequence[int], are_clues: bool) -> Puzzle:
    """Filled cells keep no marks, except that clues outlast a player's entries."""
    filled = puzzle.givens if are_clues else puzzle.digits
    kept = tuple(0 if digit else mask for digit, mask in zip(filled, marks, strict=True))
    return replace(puzzle, marks=kept, marks_are_clues=are_clues) if any(kept) else puzzle
