"""The grids that together are one puzzle: givens, then a position, pencil marks, a solution or regions."""

import re
from collections.abc import Iterator

from sudokit.core.errors import PuzzleError
from sudokit.core.geometry import Candidate
from sudokit.formats.drafts.cells import cell_at, holds_marks, read_digits, read_marks
from sudokit.formats.drafts.draft import Draft, Found
from sudokit.formats.drafts.regions import looks_like_map
from sudokit.formats.model import ReadOptions, Unreadable
from sudokit.formats.text.cage_lines import cages_on, size_spanned
from sudokit.formats.text.grids import Grid

MOVE = re.compile(r"\s*([IE])([0-7][0-9]|80)([0-9]{1,3})\s*", re.IGNORECASE)
_PLACED = re.compile(r"[uU][1-9]")
_FEWEST_CLUES = 17
_MOST_CAGE_LINES = 1000  # more than any grid has room for


class Games:
    """Holds back the last puzzle or two, until it is clear that nothing more belongs to them."""

    def __init__(self, options: ReadOptions) -> None:
        self.options = options
        self.held: list[Found] = []
        self.early_map: Grid | None = None
        self.early_cages: list[tuple[int, str]] = []  # lines above any grid

    def close(self) -> list[Found]:
        held, self.held = self.held, []
        return held

    def start(self, found: Found) -> list[Found]:
        """Hold a new puzzle, and give back the finished ones."""
        if self.early_map and isinstance(found.draft, Draft):
            found.draft.regions, self.early_map = tuple(self.early_map.cells), None
        done, self.held = self.held, [found]
        cages, self.early_cages = self.early_cages, []
        for line, words in cages:
            self.add_cage(line, words)
        return done

    @property
    def has_cages(self) -> bool:
        return bool(self.early_cages or (self.draft and "killer" in self.draft.rules))

    def add_cage(self, line: int, words: str) -> None:
        """Cages belong to the grid above them, or else to the first one."""
        if not self.held:
            if len(self.early_cages) < _MOST_CAGE_LINES:
                self.early_cages.append((line, words))
        elif draft := self.draft:
            try:
                draft.rules.add("killer")
                draft.constraints += cages_on(words)
            except PuzzleError as error:
                self.fail(Unreadable.because(line, error))

    def end_cages(self) -> None:
        """Cages with no grid at all are a killer with no givens."""
        if self.early_cages:
            size = self.options.size or size_spanned(words for _, words in self.early_cages)
            self.start(Found(self.early_cages[0][0], Draft(bytes(size * size))))

    def fail(self, error: Unreadable) -> None:
        """A part of the held puzzle is unreadable, and so the puzzle is."""
        self.held[-1:] = [Found(error.line, error)]

    @property
    def draft(self) -> Draft | None:
        return self.held[-1].draft if self.held and isinstance(self.held[-1].draft, Draft) else None

    def add(self, grid: Grid, section: str) -> Iterator[Found]:
        """`section` is the .sdk section that the grid stands in, if any."""
        part = bool(section and section != "puzzle" and self.held)
        try:
            if section == "regions" or (not section and looks_like_map(grid.cells)):
                self._add_map(grid)
            elif not part:
                yield from self._add_unnamed(grid, named=section == "puzzle")
            elif self.draft and section == "state":
                self.draft.play(read_digits(grid.cells, self.draft.alphabet))
            elif self.draft:
                self.draft.note(read_marks(grid.cells, self.draft.alphabet))
        except PuzzleError as error:
            if not part:
                yield from self.close()
            self.fail(Unreadable.because(grid.line, error))

    def _add_map(self, grid: Grid) -> None:
        if self.draft and not self.draft.regions:
            self.draft.regions, self.draft.box = tuple(grid.cells), None
        elif self.draft or not self.held:
            self.early_map = grid

    def _add_unnamed(self, grid: Grid, named: bool) -> list[Found]:
        draft = _read_sdx(grid.cells) or Draft.of_symbols(grid.cells, self.options)
        draft.box = grid.box
        found, last, first = (
            Found(grid.line, draft, grid.layout),
            self.draft,
            self.held and self.held[0].draft,
        )
        if named or not last or not isinstance(first, Draft) or not _continues(draft, last):
            return self.start(found)
        if draft.marks_are_clues and draft.marks:
            # Simple Sudoku's clipboard: givens, perhaps the position, then the marks.
            first.play(last.givens)
            first.note(draft.marks)
            first.rules, first.regions = first.rules | last.rules, first.regions or last.regions
            del self.held[1:]
        elif not _solves(draft, last):
            done, self.held = self.held[:-1], [self.held[-1], found]
            return done
        return []

    def move(self, kind: str, cell: int, digits: str) -> None:
        """Simple Sudoku's `I388` enters 8 in cell 38, and `E78007` removes 7 from cell 78."""
        draft = self.draft
        if not draft or draft.size != 9:
            return
        if kind.upper() == "I":
            entries = bytearray(draft.entries or 81)
            entries[cell] = int(digits[-1])
            draft.play(bytes(entries))
        for digit in digits.replace("0", "") if kind.upper() == "E" else "":
            draft.strike(Candidate(*cell_at(cell, 9), int(digit)))


def _continues(later: Draft, earlier: Draft) -> bool:
    """Whether it keeps every given of the earlier grid."""
    if later.size != earlier.size or earlier.marks or later.entries:
        return False
    return all(given in (0, digit) for given, digit in zip(earlier.givens, later.givens, strict=True))


def _solves(later: Draft, earlier: Draft) -> bool:
    """With fewer clues, as in small grids, the next puzzle could agree with them by chance."""
    blanks = earlier.givens.count(0)
    return (
        0 not in later.givens
        and blanks > 0
        and earlier.size >= 9
        and earlier.size**2 - blanks >= _FEWEST_CLUES
    )


def _read_sdx(cells: list[str]) -> Draft | None:
    """SudoCue's saved game: `5` is a given, `u5` an entry and `679` candidates."""
    if len(cells) != 81 or not holds_marks(cells) or not any(map(_PLACED.fullmatch, cells)):
        return None
    givens = read_digits([cell if len(cell) == 1 else "" for cell in cells])
    entries = read_digits([cell[1] if _PLACED.fullmatch(cell) else "" for cell in cells])
    return Draft(givens, entries, read_marks(cells))
