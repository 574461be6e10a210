"""A puzzle as far as its file describes it, and how that and the options settle its geometry."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from sudokit.core.errors import PuzzleError
from sudokit.core.geometry import VARIANTS, Candidate, Geometry, box_shapes, geometry
from sudokit.core.model.alphabets import USUAL
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.search.solutions import solutions
from sudokit.formats.cells import (
    alphabet_of,
    alphabet_of_marks,
    cell_at,
    holds_marks,
    read_digits,
    read_marks,
    shown,
    side_of,
)
from sudokit.formats.model import ReadOptions
from sudokit.formats.regions import labels_in, map_of, read_regions

Box = tuple[int, int]

TAG = re.compile(r"""\b(box|variant|regions)=["']?([0-9A-Za-z-]+)""", re.IGNORECASE)
_OTHER_NAMES = {"standard": "classic", "x": "diagonal", "hyper": "windoku", "irregular": "jigsaw"}


@dataclass(slots=True)
class Draft:
    """`removed` lists candidates struck from otherwise full marks."""

    givens: bytes
    entries: bytes | None = None
    marks: Sequence[int] | None = None
    marks_are_clues: bool = False
    removed: set[Candidate] | None = None
    box: Box | None = None
    variant: str | None = None
    regions: tuple[str, ...] | None = None
    alphabet: str = USUAL
    size: int = field(init=False)

    def __post_init__(self) -> None:
        self.size = side_of(len(self.givens))

    @classmethod
    def of_symbols(cls, symbols: Sequence[str], options: ReadOptions) -> "Draft":
        """From a symbol, or a group of candidates, for each cell."""
        side_of(len(symbols), options.size)
        if holds_marks(symbols):
            alphabet = alphabet_of_marks(symbols)
            return cls.of_marks(read_marks(symbols, alphabet), alphabet)
        alphabet = alphabet_of(symbols, options.alphabet)
        return cls(read_digits(symbols, alphabet), alphabet=alphabet)

    @classmethod
    def of_marks(cls, masks: Sequence[int], alphabet: str = USUAL) -> "Draft":
        """Candidates that are the whole puzzle. A cell with just one is a given."""
        if 0 in masks:
            raise PuzzleError(f"{cell_at(masks.index(0), side_of(len(masks)))} has no candidates")
        givens = bytes(mask.bit_length() if mask.bit_count() == 1 else 0 for mask in masks)
        return cls(givens, marks=masks, marks_are_clues=True, alphabet=alphabet)

    def play(self, digits: bytes) -> None:
        """Take the entries from a grid that shows them, with or without the givens."""
        if len(digits) != len(self.givens):
            raise PuzzleError(f"the saved position has {len(digits)} cells, {len(self.givens)} expected")
        for index, (given, digit) in enumerate(zip(self.givens, digits, strict=True)):
            if given and digit not in (0, given):
                raise PuzzleError(f"the saved position changes the given in {cell_at(index, self.size)}")
        self.entries = bytes(0 if given else digit for given, digit in zip(self.givens, digits, strict=True))

    def note(self, marks: Sequence[int]) -> None:
        if len(marks) != len(self.givens):
            raise PuzzleError(f"the pencil marks have {len(marks)} cells, {len(self.givens)} expected")
        self.marks = marks

    def strike(self, candidate: Candidate) -> None:
        self.removed = {*(self.removed or ()), candidate}

    def tag(self, tags: Iterable[tuple[str, str]]) -> None:
        """Take `box`, `variant` and `regions` from text; other names and empty values are passed over."""
        for name, value in tags:
            match name.lower() if value else "":
                case "box":
                    shape = re.fullmatch(r"([0-9]{1,2})\W*[xX×,]\W*([0-9]{1,2})", value)
                    if not shape:
                        raise PuzzleError(f"a box is rows x columns, such as 4x2, not {shown(value)}")
                    self.box = int(shape[1]), int(shape[2])
                case "variant":
                    self.variant = _OTHER_NAMES.get(value.lower(), value.lower())
                    if self.variant not in VARIANTS:
                        raise PuzzleError(f"the variant {shown(value)} is not supported")
                case "regions":
                    self.regions = labels_in(value)

    def finish(self, options: ReadOptions) -> Puzzle:
        if options.size not in (None, self.size):
            raise PuzzleError(f"the grid is {self.size}x{self.size}, but --size (-m) says {options.size}")
        stated = self._stated_geometry(options)
        shape = stated or geometry(self.size, None, self._variant(options))
        entries = self.entries if self.entries and any(self.entries) else None
        puzzle = Puzzle(shape, self.givens, entries, alphabet=self.alphabet)
        if self.marks:
            puzzle = _with_marks(puzzle, self.marks, self.marks_are_clues)
        if not stated and len(box_shapes(self.size)) > 1:
            puzzle = _with_fitting_box(puzzle, options.tie_box)
        if self.removed is not None:
            puzzle = _with_marks(puzzle, Position.of(puzzle).after((), self.removed).masks, False)
        return puzzle

    def _variant(self, options: ReadOptions) -> str:
        if self.variant and options.variant and self.variant != options.variant:
            raise PuzzleError(f"the puzzle is {self.variant}, but --variant says {options.variant}")
        return self.variant or options.variant or "classic"

    def _stated_geometry(self, options: ReadOptions) -> Geometry | None:
        variant = self._variant(options)
        labels = self.regions or (labels_in(options.regions) if options.regions else None)
        if labels:
            if (self.variant or options.variant) not in (None, "jigsaw"):
                raise PuzzleError(f"the puzzle has a map of regions, so it can't be {variant}")
            if len(labels) != len(self.givens):
                raise PuzzleError(f"the map of regions has {len(labels)} cells, {len(self.givens)} expected")
            return geometry(self.size, regions=read_regions(labels))
        if variant == "jigsaw":
            raise PuzzleError("a jigsaw needs a map of regions: put it after the puzzle, or give --regions")
        if self.box and options.box and self.box != options.box:
            raise PuzzleError(
                f"the puzzle has {_named(self.box)} boxes, but --box says {_named(options.box)}"
            )
        box = self.box or options.box
        return geometry(self.size, box, variant) if box else None


def _with_marks(puzzle: Puzzle, marks: Sequence[int], are_clues: bool) -> Puzzle:
    """Filled cells keep no marks, except that clues outlast a player's entries."""
    filled = puzzle.givens if are_clues else puzzle.digits
    kept = tuple(0 if digit else mask for digit, mask in zip(filled, marks, strict=True))
    return replace(puzzle, marks=kept, marks_are_clues=are_clues) if any(kept) else puzzle


def _named(box: Box | None) -> str:
    return "x".join(map(str, box or ()))


def _with_fitting_box(puzzle: Puzzle, tie: Box | None) -> Puzzle:
    """With the box shape under which alone the clues have a solution."""
    size, variant = puzzle.size, puzzle.geometry.variant
    boxes = sorted(box_shapes(size), key=lambda box: box != tie)
    readings = [replace(puzzle, geometry=geometry(size, box, variant)) for box in boxes]
    sound = [reading for reading in readings if not reading.clash()] or readings[:1]
    # A 16x16 has square boxes unless its clues forbid them.
    if len(sound) == 1 or sound[0].geometry.box == (4, 4):
        return sound[0]
    fitting = [(reading, found) for reading in sound if (found := solutions(reading))]
    if not fitting:
        return sound[0]
    first, solved = fitting[0]
    if len(fitting) == 1 or first.geometry.box == tie or all([solved[0]] == found for _, found in fitting):
        return first
    choices = " or ".join(f"--box {_named(reading.geometry.box)}" for reading, _ in fitting)
    raise PuzzleError(f"the clues fit several shapes of box, with different solutions: choose {choices}")


def tags_of(puzzle: Puzzle, box_drawn: bool = False) -> dict[str, str]:
    """What a reader can't tell from the cells. A solved grid stays bare: it is the same in any boxes."""
    shape, tags = puzzle.geometry, {}
    if shape.regions:
        return {"regions": map_of(shape)}
    if not box_drawn and len(box_shapes(shape.size)) > 1 and 0 in puzzle.givens:
        try:
            evident = _with_fitting_box(puzzle, None).geometry == shape
        except PuzzleError:
            evident = False
        if not evident:
            tags["box"] = _named(shape.box)
    if shape.variant != "classic":
        tags["variant"] = shape.variant
    return tags
