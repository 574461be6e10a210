"""The one reader behind every command."""

from collections.abc import Iterator
from itertools import chain
from typing import BinaryIO

from sudokit.core.errors import PuzzleError, SudokitError
from sudokit.core.geometry import VARIANTS
from sudokit.core.model.alphabets import ALPHABETS
from sudokit.formats.games import Found
from sudokit.formats.model import MAX_DOCUMENT, SIZES, Block, Item, ReadOptions, Unreadable
from sudokit.formats.source import chunks
from sudokit.formats.text import Scanner

_ENOUGH_TO_TELL = 80
_MOST_BAD_AT_START = 1000


class Reading(Iterator[Item]):
    """The items of one input, in order. `layout` (`line` or `rows`) and `line` describe the latest one."""

    def __init__(self, source: bytes | str | BinaryIO, options: ReadOptions) -> None:
        _check(options)
        self.layout, self.line = "line", 0
        self._options = options
        self._items = self._usable(self._read(chunks(source, options.encoding)))

    def __next__(self) -> Item:
        self.line, item, self.layout = next(self._items)
        return item

    def _usable(self, items: Iterator[tuple[int, Item, str]]) -> Iterator[tuple[int, Item, str]]:
        """Holds back bad lines until a good one shows that the input is a list of puzzles at all."""
        bad: list[Unreadable] = []
        for line, item, layout in items:
            if not isinstance(item, Unreadable):
                yield from ((each.line, each, layout) for each in bad)
                yield line, item, layout
                yield from items
                return
            bad.append(item)
            if len(bad) == _MOST_BAD_AT_START:
                break
        more = f" (and {len(bad) - 1} more unreadable)" if len(bad) > 1 else ""
        raise SudokitError(bad[0].message + more if bad else "no puzzle in the input")

    def _read(self, texts: Iterator[str]) -> Iterator[tuple[int, Item, str]]:
        layout = "line"
        for found in self._found(texts):
            if isinstance(found, Block):
                layout = found.layout
                yield found.first_line, found, layout
            elif isinstance(found.draft, Unreadable):
                yield found.line, found.draft, layout
            else:
                layout = found.layout
                try:
                    yield found.line, found.draft.finish(self._options), layout
                except PuzzleError as error:
                    yield found.line, Unreadable.because(found.line, error), layout

    def _found(self, texts: Iterator[str]) -> Iterator[Found | Block]:
        head = ""
        for text in texts:
            head += text
            if len(head.lstrip()) >= _ENOUGH_TO_TELL or len(head) > MAX_DOCUMENT:
                break
        if head.startswith(("PK\x03\x04", "%PDF", "\x1f\ufffd", "\ufffdPNG")):
            raise SudokitError(
                "no puzzle in the input: it is not text (save a workbook as CSV; unpack an archive)"
            )
        # Most runs need neither parser, and start-up counts.
        if head.lstrip().startswith(("[", "{", '"')):
            from sudokit.formats.json_data import is_json, read_json

            if is_json(head):
                return read_json(head, texts, self._options)
        if head.lstrip().lower().startswith(("<?xml", "<!--", "<!doctype", "<opensudoku")):
            from sudokit.formats.opensudoku import read_opensudoku

            return read_opensudoku(head, texts, self._options)
        return _read_text(head, texts, self._options)


def _read_text(head: str, rest: Iterator[str], options: ReadOptions) -> Iterator[Found | Block]:
    scanner, empty = Scanner(options), True
    for found in scanner.scan(chain([head], rest)):
        empty = False
        yield found
    if empty and scanner.stray:
        yield Found(scanner.stray.line, scanner.stray)
    elif empty and "\ufffd" in head:
        raise SudokitError("no puzzle in the input: if it is text but not UTF-8, give --encoding")


def _check(options: ReadOptions) -> None:
    for name, value, known in (
        ("size", options.size, SIZES),
        ("variant", options.variant, VARIANTS),
        ("alphabet", options.alphabet, tuple(ALPHABETS)),
    ):
        if value is not None and value not in known:
            raise SudokitError(f"the {name} can't be {value!r}: choose from {', '.join(map(str, known))}")


def read_items(source: bytes | str | BinaryIO, options: ReadOptions | None = None) -> Reading:
    """Read puzzles in any known form. A `str` is the text itself, never a path."""
    return Reading(source, options or ReadOptions())
