"""The one reader behind every command."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import BinaryIO

from sudokit.core.errors import PuzzleError, SudokitError
from sudokit.core.geometry import SAMURAI
from sudokit.core.model.alphabets import ALPHABETS
from sudokit.formats.drafts.boxes import Boxes, Read
from sudokit.formats.drafts.draft import Found
from sudokit.formats.drafts.rules import checked_variant, rules_listed
from sudokit.formats.model import MAX_DOCUMENT, SIZES, Block, Box, Deferred, Item, ReadOptions, Unreadable
from sudokit.formats.option_names import option
from sudokit.formats.pictures import is_picture, read_picture
from sudokit.formats.source import chunks, pieces, plain
from sudokit.formats.text import samurai
from sudokit.formats.text.scanner import Scanner

_ENOUGH_TO_TELL = 80
_MOST_BAD_AT_START = 1000
# Markdown's fence, or comments above JSON lines whose clues the text reader would pass over.
_BEFORE_JSON = re.compile(
    r'\A\s*(?:```(?:jsonl?|ndjson)[ \t]*|(?:(?:#|//).*\n\s*)++(?=\{.*"(?:constraints|grid)"))'
)
# The sums under a typed killer, the size above one of Janko's, or an item of an ISS string.
_CAGE_SIGNS = re.compile(
    r"\W{0,9}(?i:(?:sums?|cages|totals)\W+)?\w\w? *[=:] *(?:\d{1,3}|\?)(?:[,;]?\s*\w\w? *[=:]|[,;.]?\s*$)"
    r"|\s*(\d\d?)\s+\1\s*$|\.(?:[A-Z][a-z]{3}|[XV]?~)"
)
_CAGES_SHOW_WITHIN = 8192
_HODOKU_SIGNS = ("SudokuData", "java.beans.XMLDecoder")  # the entry of its archive, and what that holds


class Reading(Iterator[Item]):
    """The items of one input, in order. `layout` (`line` or `rows`) and `line` describe the latest one."""

    def __init__(self, source: bytes | str | BinaryIO, options: ReadOptions) -> None:
        _check(options)
        self.layout, self.line = "line", 0
        self._options = options
        self._boxes = Boxes(options.tie_box)
        self._items = self._usable(self._boxes.settled(self._read(source)))

    @property
    def guessed_boxes(self) -> dict[int, Box]:
        """By size, the shapes that were taken from the clues of the items so far."""
        return self._boxes.chosen

    def __next__(self) -> Item:
        self.line, item, self.layout, _ = next(self._items)
        return item.read() if isinstance(item, Deferred) else item

    def deferring(self) -> Iterator[Item | Deferred]:
        """The same items, but leaving the slowest to read to whoever takes them."""
        for read in self._items:
            self.line, self.layout = read.line, read.layout
            yield read.item

    def _usable(self, items: Iterator[Read]) -> Iterator[Read]:
        """Holds back bad lines until a good one shows that the input is a list of puzzles at all."""
        bad: list[Unreadable] = []
        for read in items:
            item = read.item.read() if isinstance(read.item, Deferred) else read.item
            if not isinstance(item, Unreadable):
                yield from (Read(each.line, each, read.layout) for each in bad)
                yield read._replace(item=item)
                yield from items
                return
            bad.append(item)
            if len(bad) == _MOST_BAD_AT_START:
                break
        more = f" (and {len(bad) - 1} more unreadable)" if len(bad) > 1 else ""
        raise SudokitError(bad[0].message + more if bad else "no puzzle in the input")

    def _read(self, source: bytes | str | BinaryIO) -> Iterator[Read]:
        layout = "line"
        for found in self._found(source):
            if isinstance(found, Block):
                layout = found.layout
                yield Read(found.first_line, found, layout)
            elif isinstance(found, Deferred):
                layout = "line"
                yield Read(found.line, found, layout)
            elif isinstance(found.draft, Unreadable):
                yield Read(found.line, found.draft, layout)
            else:
                layout = found.layout
                try:
                    puzzle = found.draft.finish(self._options)
                    yield Read(found.line, puzzle, layout, found.draft.box_is_open(self._options))
                except PuzzleError as error:
                    yield Read(found.line, Unreadable.because(found.line, error), layout)

    def _found(self, source: bytes | str | BinaryIO) -> Iterator[Found | Block | Deferred]:
        data = pieces(source)
        start = next(data, b"")
        data = chain([start], data)
        if isinstance(source, str):
            return self._found_in_text(chunks(data, "utf-8"))
        if is_picture(start):
            return iter([Found(1, read_picture(data))])
        return self._found_in_text(chunks(data, self._options.encoding))

    def _found_in_text(self, texts: Iterator[str]) -> Iterator[Found | Block | Deferred]:
        head = ""
        for text in texts:
            head += text
            if len(head.lstrip()) >= _ENOUGH_TO_TELL or len(head) > MAX_DOCUMENT:
                break
        if head.startswith(("PK\x03\x04", "<?xml")) and any(sign in head[:200] for sign in _HODOKU_SIGNS):
            raise SudokitError(
                "no puzzle in the input: HoDoKu's .hsol files are not read. In HoDoKu, copy the puzzle "
                "as a library line or a pencil-mark grid, or save it as .ss or .txt"
            )
        if head.startswith(("PK\x03\x04", "%PDF", "\x1f\ufffd")):
            raise SudokitError(
                "no puzzle in the input: it is not text (save a workbook as CSV; unpack an archive)"
            )
        # Most runs need neither parser, and start-up counts.
        body = _BEFORE_JSON.sub(lambda above: "\n" * above[0].count("\n"), head)
        if body.lstrip().startswith(("[", "{", '"')):
            from sudokit.formats.apps.json_data import is_json, read_json

            if is_json(body):
                return read_json(body, texts, self._options)
        if head.lstrip().lower().startswith(("<?xml", "<!--", "<!doctype", "<opensudoku", "<ksudoku")):
            from sudokit.formats.apps.xml_data import read_xml

            return read_xml(head, texts, self._options)
        is_samurai = SAMURAI in rules_listed(self._options.variant or "")
        if is_samurai or samurai.shows_samurai(head):
            head, texts = "", samurai.folded(chain([head], texts), is_samurai)
        if any(map(_CAGE_SIGNS.match, plain(head[:_CAGES_SHOW_WITHIN]).split("\n"))):
            from sudokit.formats.killers.grids import folded

            head, texts = "", folded(chain([head], texts))
        return _read_text(head, texts, Scanner(self._options, self._boxes.chosen))


def _read_text(head: str, rest: Iterator[str], scanner: Scanner) -> Iterator[Found | Block | Deferred]:
    empty = True
    for found in scanner.scan(chain([head], rest)):
        empty = False
        yield found
    if empty and scanner.stray:
        yield Found(scanner.stray.line, scanner.stray)
    elif empty and "\ufffd" in head:
        raise SudokitError(f"no puzzle in the input: if it is text but not UTF-8, give {option('encoding')}")


def _check(options: ReadOptions) -> None:
    for name, value, known in (
        ("size", options.size, SIZES),
        ("alphabet", options.alphabet, tuple(ALPHABETS)),
    ):
        if value is not None and value not in known:
            raise SudokitError(f"the {name} can't be {value!r}: choose from {', '.join(map(str, known))}")
    if options.variant is not None:
        checked_variant(options.variant)


def read_items(source: bytes | str | BinaryIO, options: ReadOptions | None = None) -> Reading:
    """Read puzzles in any known form. A `str` is the text itself, never a path."""
    return Reading(source, options or ReadOptions())
