"""Writes a batch's finished pieces to standard output or a file, and settles the exit status."""

import sys
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from io import RawIOBase
from typing import Any, BinaryIO
from zlib import crc32

import click

from sudokit import __version__
from sudokit.batch.resume import ResumableFile, Tally
from sudokit.cli.formats import Sheet
from sudokit.cli.options import Options
from sudokit.cli.progress import Console
from sudokit.files import atomic_write, is_stream
from sudokit.formats import Writer

SOME_FAILED = 1
MOST_NOTES = 20


@dataclass(slots=True)
class Piece:
    """What a worker sends back for `count` puzzles: bytes to write, and words for standard error.

    There is one of `errors` for each puzzle with no answer. `kept` is for a command's own use.
    """

    data: bytes = b""
    count: int = 0
    errors: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    kept: list[Any] = field(default_factory=list)


Pieces = Generator[Piece, None, None]


@contextmanager
def open_output(path: str | None) -> Iterator[BinaryIO]:
    if path is not None and path != "-":
        with atomic_write(path) as file:
            yield file
    elif isinstance(sys.stdout.buffer, RawIOBase):  # under `python -u`, where a write may be cut short
        with open(sys.stdout.fileno(), "wb", closefd=False) as file:
            yield file
    else:
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()


class Output:
    """`tally.done` puzzles are already in it when a run is resumed.

    `origin` is as for `ResumableFile`, or None if the run can't be repeated. `expected` guesses the total.
    """

    def __init__(
        self,
        options: Options,
        writer: Writer,
        expected: Callable[[], int | None],
        origin: Callable[[], dict[str, str]] | None,
    ) -> None:
        self.path = path = options.output
        self.writer, self.expected = writer, expected
        is_file = path is not None and path != "-" and not is_stream(path)
        if options.resume and not (is_file and origin):
            raise click.UsageError("--resume needs -o FILE, and any INPUT to be a file.")
        self.resumable = (
            ResumableFile(path, origin) if path and is_file and origin and expected() != 1 else None
        )
        earlier = self.resumable.earlier_tally(options.resume) if self.resumable else None
        self.tally = earlier or Tally()
        if options.resume:
            news = f"Resuming after {earlier.done:,} puzzles." if earlier else "Nothing to resume: starting."
            click.echo(news, err=True)

    def write(self, pieces: Pieces) -> None:
        deque(self.writing(pieces), maxlen=0)

    def writing(self, pieces: Pieces) -> Pieces:
        """Passes each piece on once it is written."""
        tally, writer, notes = self.tally, self.writer, 0
        console = Console(self.expected, tally.done)
        if isinstance(writer, Sheet):
            pieces = _as_sheet(pieces, writer)
        with ExitStack() as stack:
            file: ResumableFile | BinaryIO
            if self.resumable:
                file, is_terminal = stack.enter_context(self.resumable.writing(tally)), False
            else:
                file = stack.enter_context(open_output(self.path))
                is_terminal = file.isatty()
            stack.callback(console.clear)
            for piece in stack.enter_context(closing(pieces)):
                if piece.data:
                    if is_terminal:
                        console.clear()
                    for data in (writer.separator if tally.written else writer.header, piece.data):
                        file.write(data)
                        tally.written += len(data)
                        if self.resumable:
                            tally.checksum = crc32(data, tally.checksum)
                    file.flush()
                tally.done += piece.count
                tally.failed += len(piece.errors)
                if words := piece.errors + piece.notes[: max(0, MOST_NOTES - notes)]:
                    console.say("\n".join(words))
                notes += len(piece.notes)
                if self.resumable and piece.count:
                    self.resumable.checkpoint(tally)
                console.show(tally.done)
                yield piece
            if tally.failed and not tally.written:
                raise click.exceptions.Exit(SOME_FAILED)  # an older file stays
            file.write((b"" if tally.written else writer.header) + writer.footer)
        if notes > MOST_NOTES:
            console.say(f"... and {notes - MOST_NOTES:,} more like these; --json tells of each.")

    def finish(self) -> None:
        if self.tally.failed:
            if self.tally.done > 1:
                click.echo(f"No answer for {self.tally.failed:,} of {self.tally.done:,} puzzles.", err=True)
            raise click.exceptions.Exit(SOME_FAILED)


def call_origin(rules_digest: str | None) -> dict[str, str]:
    """What, beside the input, decides the output of the command now running."""
    context = click.get_current_context()
    harmless = {"output", "jobs", "cluster", "resume", "rules_file", "source", "input_file"}
    options = sorted(item for item in context.params.items() if item[0] not in harmless)
    return {
        "version": __version__,
        "options": repr([context.info_name, options]),
        "rules": rules_digest or "",
    }


def _as_sheet(pieces: Pieces, writer: Sheet) -> Pieces:
    whole = Piece()

    def pictures() -> Iterator[bytes]:
        for piece in pieces:
            whole.count += piece.count
            whole.errors += piece.errors
            whole.notes += piece.notes
            yield piece.data

    with closing(pieces):
        whole.data = writer.sheet(pictures())
    yield whole
