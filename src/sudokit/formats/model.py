"""What readers take and give."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from sudokit.core.geometry import Geometry
from sudokit.core.model.puzzle import Puzzle

Box = tuple[int, int]

SIZES = (3, 4, 5, 6, 7, 8, 9, 12, 16)

# Lengths count characters. A document is one JSON value or XML element: a list of any length streams.
MAX_LINE = 64 * 1024
MAX_DOCUMENT = 4 * 1024 * 1024
MAX_NESTING = 16


def box_name(box: Box | None) -> str:
    return "x".join(map(str, box or ()))


@dataclass(frozen=True, slots=True)
class ReadOptions:
    """What a file may leave unsaid. Each one that is set is also checked against the file.

    `box` is (rows, columns). `variant` names rules, with commas between them.
    `regions` is a jigsaw's map as text, a label for each cell. `alphabet` is
    `1-G`, `0-F`, `A-P` or `1-16`. `tie_box` settles an oblong grid that several box shapes fit, otherwise an
    error. `encoding` is that of bytes without a byte-order mark.
    """

    size: int | None = None
    box: tuple[int, int] | None = None
    variant: str | None = None
    regions: str | None = None
    alphabet: str | None = None
    tie_box: tuple[int, int] | None = None
    encoding: str = "utf-8"


@dataclass(frozen=True, slots=True)
class Block:
    """Consecutive puzzles, their givens packed end to end: one byte a cell, 0 for a blank."""

    geometry: Geometry
    data: bytes
    first_line: int = 1
    layout: str = "line"

    def __len__(self) -> int:
        return len(self.data) // len(self.geometry.cells)

    def puzzles(self) -> Iterator[Puzzle]:
        cells = len(self.geometry.cells)
        for start in range(0, len(self.data), cells):
            yield Puzzle(self.geometry, self.data[start : start + cells])

    def head(self, count: int) -> "Block":
        """The first `count` puzzles."""
        return replace(self, data=self.data[: count * len(self.geometry.cells)])


@dataclass(frozen=True, slots=True)
class Unreadable:
    """Stands where a puzzle could not be read. The message names the line and the cause."""

    line: int
    message: str

    @classmethod
    def because(cls, line: int, cause: object) -> "Unreadable":
        return cls(line, f"line {line}: {cause}")


@dataclass(frozen=True, slots=True)
class Deferred:
    """One puzzle whose text is not yet read. A worker reads it, since sending its clues costs as much."""

    line: int
    read: Callable[[], Puzzle | Unreadable]


Item = Puzzle | Block | Unreadable
