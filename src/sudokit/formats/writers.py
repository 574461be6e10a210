"""Writers: a header, one piece a puzzle, a footer."""

from sudokit.core.errors import SudokitError
from sudokit.core.puzzle import Puzzle, to_line
from sudokit.formats.model import Block


class Writer:
    """A file is `header + separator.join(pieces) + footer`. Writers keep no state, so workers can share one.

    A piece is what `piece`, `block` or `missing` gives; leave an empty one out of the join.
    """

    header = b""
    separator = b""
    footer = b""

    def piece(self, puzzle: Puzzle) -> bytes:
        """One puzzle. Raises SudokitError if the format can't hold it."""
        raise NotImplementedError

    def block(self, block: Block) -> bytes:
        """The block's pieces, already joined."""
        return self.separator.join(map(self.piece, block.puzzles()))

    def missing(self, words: str) -> bytes:
        """What stands for a puzzle with no answer, such as `Unsolvable!`; empty if the format has no place for it."""
        return f"{words}\n".encode()


class Line(Writer):
    def piece(self, puzzle: Puzzle) -> bytes:
        return f"{puzzle.line}\n".encode()


class Rows(Writer):
    separator = b"\n"

    def piece(self, puzzle: Puzzle) -> bytes:
        line, size = to_line(puzzle.givens).replace(".", "0"), puzzle.size
        return "".join(" ".join(line[at : at + size]) + "\n" for at in range(0, len(line), size)).encode()


WRITERS: dict[str, Writer] = {"line": Line(), "rows": Rows()}


def writer(name: str) -> Writer:
    if name not in WRITERS:
        raise SudokitError(f"unknown format {name!r}: choose from {', '.join(WRITERS)}")
    return WRITERS[name]
