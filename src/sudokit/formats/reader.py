"""The one reader behind every command."""

from collections.abc import Iterator
from typing import BinaryIO

from sudokit.core.errors import SudokitError
from sudokit.core.puzzle import Puzzle
from sudokit.formats.model import Block, Item, ReadOptions


class Reading(Iterator[Item]):
    """The items of one input, in order. `layout` (`line` or `rows`) and `line` describe the latest one."""

    def __init__(self, source: bytes | str | BinaryIO, options: ReadOptions) -> None:
        self.layout, self.line = "line", 0
        self._items = self._read(source)

    def __next__(self) -> Item:
        return next(self._items)

    def _read(self, source: bytes | str | BinaryIO) -> Iterator[Item]:
        data = source if isinstance(source, bytes | str) else source.read()
        rows: list[str] = []
        for self.line, text in enumerate((data if isinstance(data, str) else data.decode()).splitlines(), 1):  # noqa: B020
            row = text.replace(" ", "")
            if len(row) >= 81:
                self.layout, puzzle = "line", Puzzle.from_line(row[:81])
                yield Block(puzzle.geometry, puzzle.givens, self.line)
            elif row:
                rows.append(row)
                if len(rows) == len(row):
                    self.layout = "rows"
                    yield Puzzle.from_line("".join(rows))
                    rows = []
        if not self.line:
            raise SudokitError("no puzzle in the input")


def read_items(source: bytes | str | BinaryIO, options: ReadOptions | None = None) -> Reading:
    """Read puzzles in any known form. A `str` is the text itself, never a path."""
    return Reading(source, options or ReadOptions())
