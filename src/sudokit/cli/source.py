"""A command's INPUT, as runs of puzzles."""

import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import BinaryIO

import click

from sudokit.batch.puzzles import Puzzles, runs_of
from sudokit.cli.options import Options
from sudokit.cli.paths import claim
from sudokit.cli.sighting import show_sighting
from sudokit.core.errors import SudokitError
from sudokit.core.model.puzzle import Puzzle
from sudokit.formats import Block, Deferred, Item, ReadOptions, read_items
from sudokit.inputs import Source, opened

# Course assignments, which call with all of -m, -n, -i and -o, have these boxes.
COURSE_BOXES = {6: (2, 3), 8: (4, 2)}


class Input:
    """Reads a little ahead, so that an unusable input is refused before any output."""

    def __init__(self, content: str | bytes | BinaryIO, options: Options) -> None:
        is_course = options.size and options.first and options.input_file and options.output
        tie_box = COURSE_BOXES.get(options.size or 0) if is_course else None
        shape = ReadOptions(
            options.size, options.box, options.variant, options.region_map(), options.alphabet, tie_box,
            options.encoding,
        )  # fmt: skip
        self.file = None if isinstance(content, str | bytes) else content
        self.wanted = options.first
        self.read = 0
        self.is_exhausted = False
        self.layout = "line"
        self._named = {16: (4, 4)}  # boxes that need no mention, by size
        self._reading = read_items(content, shape)
        self._rest = runs_of(self._items(), may_wait=bool(self.file and not self.file.seekable()))
        self._ahead = list(islice(self._rest, 1))
        if self.read == 1:
            self._ahead += islice(self._rest, 1)
        self.is_single = self.is_exhausted and self.read == 1

    def runs(self, skip: int = 0) -> Iterator[Puzzles]:
        for run in chain(self._ahead, self._rest):
            yield run[skip - run.before :] if run.before < skip else run

    def expected(self) -> int | None:
        """How many puzzles there are, guessed from the file's size until the last is read."""
        if self.wanted or self.is_exhausted:
            return self.wanted or self.read
        if self.file and self.path:
            return self.read * self.path.stat().st_size // max(1, self.file.tell())
        return None

    @cached_property
    def path(self) -> Path | None:
        """The input's file, if it is one that can be read again."""
        if self.file is None or self.file is sys.stdin.buffer:
            return None
        return Path(self.file.name) if stat.S_ISREG(os.fstat(self.file.fileno()).st_mode) else None

    @cached_property
    def digest(self) -> str:
        from hashlib import file_digest

        assert self.path
        with self.path.open("rb") as file:
            return file_digest(file, "sha256").hexdigest()

    def _name_guesses(self) -> None:
        for size, box in self._reading.guessed_boxes.items() - self._named.items():
            self._named[size] = box
            note = f"The clues suggest boxes of {box[0]} rows x {box[1]} columns; --box sets another shape."
            click.echo(note, err=True)

    def _items(self) -> Iterator[Item | Deferred]:
        for item in self._reading.deferring():
            if not self.read:
                self.layout = self._reading.layout
            self._name_guesses()
            if isinstance(item, Puzzle):
                show_sighting(item)
            if self.wanted and isinstance(item, Block):
                item = item.head(self.wanted - self.read)
            self.read += len(item) if isinstance(item, Block) else 1
            yield item
            if self.read == self.wanted:
                break
        if self.read < (self.wanted or 0):
            raise SudokitError(f"-n asks for {self.wanted:,} puzzles, but the input holds {self.read:,}")
        self.is_exhausted = True


@contextmanager
def open_input(options: Options) -> Iterator[Input]:
    if options.source is not None and options.input_file is not None:
        raise click.UsageError("Give INPUT or -i FILE, not both.")
    named = options.input_file if options.source is None else options.source
    if named is None and sys.stdin.isatty():
        raise click.UsageError("Missing INPUT: a puzzle, a link, a file, a picture, or - for standard input.")
    source: Source = sys.stdin.buffer
    if named is not None and named != "-":
        source = Path(named) if options.input_file else named
    else:
        claim(sys.stdin.buffer, "standard input", is_output=False)
    with opened(source) as content:
        yield Input(content, options)
