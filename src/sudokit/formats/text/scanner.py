"""Plain text, a line at a time: each is a puzzle, a row, a part of a saved game, or words to pass over."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from math import isqrt

from sudokit.core.errors import PuzzleError
from sudokit.core.geometry import Geometry, box_shapes
from sudokit.core.model.alphabets import spelled
from sudokit.core.model.puzzle import Puzzle
from sudokit.formats.drafts.draft import TAG, TAG_NAMES, Draft, Found
from sudokit.formats.drafts.prose import CLASSIC, rules_in_words
from sudokit.formats.drafts.regions import looks_like_map
from sudokit.formats.model import MAX_LINE, Block, Box, Deferred, ReadOptions, Unreadable
from sudokit.formats.source import plain, whole_lines
from sudokit.formats.text.cage_lines import is_cage
from sudokit.formats.text.games import MOVE, Games
from sudokit.formats.text.grids import Grid, Grids, Stray
from sudokit.formats.text.headings import Headings
from sudokit.formats.text.oneline import SUKAKU_ROW, read_line
from sudokit.formats.text.packed import packed_grids, packed_lines, starts_list_of_4x4
from sudokit.formats.text.rows import Row, is_rule, read_row
from sudokit.formats.text.tables import Table

_SECTION = re.compile(r"\[(puzzle|state|pencilmarks|regions|colou?rs|solution)\]", re.IGNORECASE)
_ROW_WITH_HASH = re.compile(r"^#[0-9]+ .*\|.*\||^#[A-Z/0]+[!?A][,;\t]")  # a label, or a spreadsheet's error
_FORUM_MARKUP = re.compile(r"\[/?code\]|</?(?:pre|code)>|<br ?/?>|^> ", re.IGNORECASE)
_UNREAD_SECTIONS = ("colours", "colors", "solution")
_NOT_A_PUZZLE = "this is not a puzzle (a comment starts with #)"
# Words that belong in a list of one-line puzzles: `Difficulty: Easy`, `Puzzle 2`, `Hard`, `[/code]`.
_CAPTION = re.compile(
    r":(\s|$)|^[^0-9]+\s#?[0-9]+\b|^[0-9]+ [a-z]{3}|^[\[(=<`*-]|^end\b"
    r"|\b(beginner|simple|easy|medium|intermediate|hard|expert|extreme|fiendish|diabolical|evil)\b",
    re.IGNORECASE,
)


class Scanner:
    def __init__(self, options: ReadOptions, boxes: Mapping[int, Box]) -> None:
        """`boxes` gains the shape for each size as the reader settles it."""
        self.options, self.boxes = options, boxes
        self.headings = Headings()
        self.note_is_open = False  # the latest words that name a rule stand directly under a puzzle
        self.grids, self.games = Grids(options), Games(options)
        self.line = self.paragraph = 0
        self.section = ""
        self.table: Table | None = None
        self.tags: list[tuple[str, str]] = []  # for every puzzle from here on
        self.last_listed = -1  # the line of the latest one-line puzzle
        self.last_cells = self.last_gap = 0  # of the latest line with cells, and of the latest blank one
        self.has_clues = False
        self.shapes: dict[int, Geometry | None] = {}
        self.stray: Unreadable | None = None
        self.sukaku_rows: list[str] = []  # held, and not yet counted in `line`

    def scan(self, texts: Iterable[str]) -> Iterator[Found | Block | Deferred]:
        for text in whole_lines(texts):
            start = 0
            while start < len(text):
                end = text.index("\n", start)
                if SUKAKU_ROW.fullmatch(text, start, end):
                    self.sukaku_rows.append(text[start:end])
                    if len(self.sukaku_rows) == 9:
                        yield from self._end_sukaku()
                    start = end + 1
                    continue
                if self.sukaku_rows:
                    yield from self._end_sukaku()
                block, stop = self._block(text, start, end)
                if block:
                    yield from self._close()
                    self.line += len(block) if block.layout == "line" else text.count("\n", start, stop)
                    self.last_listed = self.line if block.layout == "line" else -1
                    self.last_cells = self.line
                    if block.layout == "rows":
                        self.last_gap = self.line
                    yield block
                elif end > start and self._may_defer(text, start, end):
                    yield from self._close()
                    self.last_listed = self.last_cells = self.line = self.line + 1
                    yield self._deferred(text[start:end])
                else:
                    self.line += 1
                    yield from self._read(text[start:end])
                start = stop if block else end + 1
        yield from self._end_sukaku()
        yield from self._end_rows()
        self._take_note()
        self.games.end_cages()
        yield from self._close()
        if self.games.early_map:
            line = self.games.early_map.line
            yield Found(line, Unreadable.because(line, "this map of regions has no puzzle"))

    def _end_sukaku(self) -> Iterator[Found]:
        """Nine rows are one sukaku. Fewer are ordinary lines."""
        rows, self.sukaku_rows = self.sukaku_rows, []
        last = self.line + len(rows)
        for line in ["".join(rows).replace(" ", "")] if len(rows) == 9 else rows:
            self.line += 1
            yield from self._read(line)
        self.line = last

    def _block(self, text: str, start: int, end: int) -> tuple[Block | None, int]:
        """The run of plain puzzles that starts with this line, if any, and where it ends."""
        length, size = end - start, self.options.size
        is_list = length >= 25 or (length == 16 and size in (None, 4) and starts_list_of_4x4(text, start))
        if is_list and (shape := self._packable(size or min(isqrt(length), 9))):
            column = (self.table.delimiter, self.table.column) if self.table else None
            data, stop = packed_lines(text, start, shape, column)
            return Block(shape, data, self.line + 1) if data else None, stop
        if (
            self.last_gap == self.line
            and (side := size or (length + 1) // 2) > 4
            and (shape := self._packable(side))
        ):
            data, stop = packed_grids(text, start, shape.size)
            return Block(shape, data, self.line + 1, "rows") if data else None, stop
        return None, start

    def _packable(self, size: int) -> Geometry | None:
        """The geometry of plain puzzles here, where it doesn't depend on their clues."""
        options = self.options
        if self.tags or self.section or self.games.early_map or self.games.early_cages or not 4 <= size <= 9:
            return None
        if self.headings.name_a_variant or (self.table and not TAG_NAMES.isdisjoint(self.table.names)):
            return None
        if len(box_shapes(size)) > 1 and not (options.box or options.regions or size in self.boxes):
            return None
        if size not in self.shapes:
            try:
                self.shapes[size] = (
                    Draft(bytes(size * size), box=self.boxes.get(size)).finish(options).geometry
                )
            except PuzzleError:
                self.shapes[size] = None
        return self.shapes[size]

    def _may_defer(self, text: str, start: int, end: int) -> bool:
        """It is only tried once a puzzle has had clues, so that other lists lose no time."""
        games = self.games
        self.has_clues = self.has_clues or bool(games.draft and games.draft.constraints)
        if not self.has_clues or self.section or self.table or games.early_map or games.early_cages:
            return False
        from sudokit.formats.text.clued_lines import stands_alone

        return end - start <= MAX_LINE and stands_alone(text, start)

    def _deferred(self, line: str) -> Deferred:
        mentioned = self.headings.over(self.line)
        return Deferred(self.line, partial(_read_alone, line, self.line, mentioned, self.tags, self.options))

    def _read(self, line: str) -> Iterator[Found]:
        after_gap = self.last_gap == self.line - 1
        line = _bare(line) if len(line) <= MAX_LINE else line
        if len(line) > MAX_LINE:
            yield from self._listed(self._bad(f"it is longer than the limit of {MAX_LINE:,} characters"))
            return
        words = line.strip()
        if not words and line.count("\t") < 2:
            self.paragraph += 1
            self.last_gap = self.line
            if self.note_is_open:
                self._take_note()
        elif is_cage(words, self.games.has_cages):
            yield from self._end_rows()
            self.games.add_cage(self.line, words)
        elif words.startswith(("#", "//", "%")) and not _ROW_WITH_HASH.search(words):
            if tags := TAG.findall(words):
                yield from self._tag(tags, alone=after_gap)
            yield from self._read_words(TAG.sub("", words))
        elif section := _SECTION.match(words):
            yield from self._end_rows()
            self.section = section[1].lower()
        elif self.section in _UNREAD_SECTIONS:
            pass
        elif move := MOVE.fullmatch(words):
            yield from self._end_rows()
            try:
                self.games.move(move[1], int(move[2]), move[3])
            except PuzzleError as error:
                self.games.fail(self._bad(error))
        else:
            yield from self._read_cells(line)

    def _read_cells(self, line: str) -> Iterator[Found]:
        labels = line.strip()
        if len(labels) > 16 and labels.isalnum() and (self.section == "regions" or looks_like_map(labels)):
            yield from self._end_rows()
            yield from self._place([Grid(self.line, list(labels))])
            return
        try:
            draft = (self.table.read if self.table else read_line)(line, self.options)
        except PuzzleError as error:
            yield from self._listed(self._bad(error))
            return
        if draft:
            yield from self._listed(draft)
        elif row := read_row(line, groups_are_cells=self.section == "pencilmarks"):
            self.last_cells = self.line
            yield from self._place(self.grids.add(Row(self.line, self.paragraph, *row, line)))
        elif not is_rule(line):
            yield from self._end_rows()
            if table := Table.headed(line):
                self.table = table
            elif tags := TAG.findall(line):
                yield from self._tag(tags, alone=not self._is_under_puzzle())
            elif self.last_listed == self.line - 1 and not (_CAPTION.search(labels) or rules_in_words(line)):
                yield from self._listed(self._bad(_NOT_A_PUZZLE))
            else:
                yield from self._read_words(line)

    def _read_words(self, words: str) -> Iterator[Found]:
        if rules := rules_in_words(words):
            yield from self._end_rows()
            self.headings.add(self.line, rules, self.last_cells)
            self.note_is_open = self._is_under_puzzle()

    def _is_under_puzzle(self) -> bool:
        return self.last_gap < self.last_cells

    def _take_note(self) -> None:
        """Words that end a puzzle's paragraph, or the text, are about that puzzle."""
        self.note_is_open = False
        if draft := self.games.draft:
            draft.mentioned |= self.headings.take_after(self.last_cells)

    def _bad(self, cause: object) -> Unreadable:
        return Unreadable.because(self.line, cause)

    def _listed(self, draft: Draft | Unreadable) -> Iterator[Found]:
        yield from self._end_rows()
        self.last_listed = self.last_cells = self.line
        if self.section == "state" and self.games.draft and isinstance(draft, Draft):
            yield from self.games.add(Grid(self.line, spelled(draft.givens, draft.alphabet)), self.section)
        else:
            yield from self._tagged(self.games.start(Found(self.line, draft)))

    def _tag(self, tags: list[tuple[str, str]], alone: bool) -> Iterator[Found]:
        """Tags directly under a grid are its own. Elsewhere they hold for all that follow."""
        yield from self._end_rows()
        if alone or not self.games.held or self.games.held[-1].layout == "line":
            yield from self._close()
            renewed = {name.lower() for name, _ in tags}
            self.tags = [tag for tag in self.tags if tag[0].lower() not in renewed] + tags
        elif draft := self.games.draft:
            try:
                draft.tag(tags)
            except PuzzleError as error:
                self.games.fail(self._bad(error))

    def _tagged(self, finished: Iterable[Found]) -> Iterator[Found]:
        for found in finished:
            if isinstance(draft := found.draft, Draft):
                try:
                    _inherit(draft, self.headings.over(found.line), self.tags)
                except PuzzleError as error:
                    found.draft = Unreadable.because(found.line, error)
            yield found

    def _place(self, grids: Iterable[Grid | Unreadable]) -> Iterator[Found]:
        for grid in grids:
            if isinstance(grid, Grid):
                yield from self._tagged(self.games.add(grid, self.section))
            elif isinstance(grid, Stray) and grid.line != self.last_listed + 1:
                self.stray = self.stray or grid
            elif self.section in ("", "puzzle"):
                yield from self._tagged(self.games.start(Found(grid.line, grid)))
            else:
                self.games.fail(grid)
            if self.section != "puzzle":
                self.section = ""

    def _end_rows(self) -> Iterable[Found]:
        return self._place(self.grids.close()) if self.grids.rows else ()

    def _close(self) -> Iterator[Found]:
        yield from self._end_rows()
        yield from self._tagged(self.games.close())


def _bare(line: str) -> str:
    return _FORUM_MARKUP.sub("", plain(line))


def _inherit(draft: Draft, mentioned: set[str], tags: list[tuple[str, str]]) -> None:
    """Take on what the headings and tags above it say, unless it has its own."""
    draft.mentioned |= mentioned
    own = {"box": draft.box, "regions": draft.regions, "variant": draft.rules == {CLASSIC}}
    draft.tag((name, value) for name, value in tags if not own.get(name.lower()))


def _read_alone(
    line: str, number: int, mentioned: set[str], tags: list[tuple[str, str]], options: ReadOptions
) -> Puzzle | Unreadable:
    try:
        if not (draft := read_line(_bare(line), options)):
            raise PuzzleError(_NOT_A_PUZZLE)
        _inherit(draft, mentioned, tags)
        return draft.finish(options)
    except PuzzleError as error:
        return Unreadable.because(number, error)
