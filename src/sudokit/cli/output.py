"""Writes a batch's finished pieces to standard output or a file, and settles the exit status."""

import os
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, BinaryIO

import click

from sudokit.batch.resume import ResumableFile, Tally
from sudokit.cli.formats import Svg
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


@contextmanager
def open_output(path: str | None) -> Iterator[BinaryIO]:
    if path is None or path == "-":
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
    else:
        with atomic_write(path) as file:
            yield file


class Output:
    """`tally.done` puzzles are already in it when a run is resumed. See `ResumableFile` for `origin`."""

    def __init__(
        self,
        options: Options,
        origin: Callable[[], dict[str, str]] | None,
        is_long: bool,
        input_path: Path | None = None,
    ) -> None:
        self.path = path = options.output
        is_file = path is not None and path != "-" and not is_stream(path)
        if options.resume and not is_file:
            raise click.UsageError("--resume needs -o FILE.")
        self.is_input = bool(path and input_path and os.path.exists(path) and input_path.samefile(path))
        can_resume = is_file and (options.resume or (is_long and origin))
        self.resumable = ResumableFile(path, origin) if path and can_resume else None
        earlier = self.resumable.earlier_tally() if self.resumable and options.resume else None
        self.tally = earlier or Tally()
        if options.resume:
            news = f"Resuming after {earlier.done:,} puzzles." if earlier else "Nothing to resume: starting."
            click.echo(news, err=True)

    def write(
        self, pieces: Generator[Piece, None, None], writer: Writer, expected: Callable[[], int | None]
    ) -> None:
        tally, console, notes = self.tally, Console(expected, self.tally.done), 0
        if isinstance(writer, Svg):
            pieces = _as_sheet(pieces, writer)
        with ExitStack() as stack:
            file = stack.enter_context(
                self.resumable.writing(tally) if self.resumable else open_output(self.path)
            )
            stack.callback(console.clear)
            is_terminal = file.isatty()
            for piece in stack.enter_context(closing(pieces)):
                if piece.data:
                    if is_terminal:
                        console.clear()
                    tally.written += file.write(writer.separator if tally.written else writer.header)
                    tally.written += file.write(piece.data)
                    file.flush()
                tally.done += piece.count
                tally.failed += len(piece.errors)
                if words := piece.errors + piece.notes[: max(0, MOST_NOTES - notes)]:
                    console.say("\n".join(words))
                notes += len(piece.notes)
                if self.resumable:
                    self.resumable.checkpoint(file, tally)
                console.show(tally.done)
            file.write((b"" if tally.written else writer.header) + writer.footer)
            if tally.failed and self.is_input:
                console.say(f"{self.path} is left as it was, or its puzzles with no answer would be lost.")
                raise click.exceptions.Exit(SOME_FAILED)
            if tally.failed == tally.done == 1 and not tally.written:
                raise click.exceptions.Exit(SOME_FAILED)  # with nothing to show, an older file stays
        if notes > MOST_NOTES:
            console.say(f"... and {notes - MOST_NOTES:,} more like these; --json tells of each.")

    def finish(self) -> None:
        if self.tally.failed:
            if self.tally.done > 1:
                click.echo(f"{self.tally.failed:,} of {self.tally.done:,} puzzles have no answer.", err=True)
            raise click.exceptions.Exit(SOME_FAILED)


def _as_sheet(pieces: Generator[Piece, None, None], writer: Svg) -> Generator[Piece, None, None]:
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


def call_origin(rules_digest: str | None) -> dict[str, str]:
    """What, beside the input, decides the output of the command now running."""
    from sudokit import __version__

    context = click.get_current_context()
    harmless = {"output", "jobs", "cluster", "resume", "rules_file", "source", "input_file"}
    options = sorted(item for item in context.params.items() if item[0] not in harmless)
    return {
        "version": __version__,
        "options": repr([context.info_name, options]),
        "rules": rules_digest or "",
    }
