"""One run of `sudokit generate`: its workers, its output and its checkpoints."""

import itertools
import secrets
from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from time import monotonic
from typing import Any, NamedTuple

import click

from sudokit.batch.ordered import shared_map
from sudokit.batch.resume import Tally
from sudokit.cli.options import Options
from sudokit.cli.output import SOME_FAILED, Output, Piece, call_origin
from sudokit.cli.pairs import Pairs
from sudokit.core.model.puzzle import to_line
from sudokit.formats import Block, Writer
from sudokit.generator import Generated, Request, Shortfall, full_grids, generate_as
from sudokit.generator.seen import Seen
from sudokit.grader.rules import Rules
from sudokit.records import json_line, position_record, to_record

PIECE_SECONDS = 0.02


class _Ready(NamedTuple):
    """A puzzle as a worker sends it. Only `--pairs` needs it `whole`."""

    form: str
    text: bytes
    whole: Generated | None


class _Written:
    """The canonical forms that an interrupted run wrote, in as little memory as the generator's own."""

    def __init__(self, checkpoints: Iterable[Tally]) -> None:
        self.seen = Seen()
        for tally in checkpoints:
            for form in tally.forms:
                self.seen.add(form.encode())

    def __contains__(self, form: object) -> bool:
        return not self.seen.add(str(form).encode())


class Generation:
    """Turns the generator's stream into pieces. Workers make numbered chunks; repeats are dropped here."""

    def __init__(self, request: Request, options: Options, writer: Writer, pairs: Path | None) -> None:
        self.options, self.writer = options, writer
        self.rules: Rules = options.rules()
        origin = call_origin(self.rules.digest) | {
            "pattern or regions": repr((request.pattern, request.geometry))
        }
        self.output = Output(options, writer, lambda: request.count, lambda: origin)
        self.tally = tally = self.output.tally
        if tally.seed is None:
            tally.seed = secrets.randbits(64) if request.seed is None else request.seed
        self.request = replace(request, seed=tally.seed)
        self.chunk = tally.chunk
        self.pairs = Pairs(pairs, request.count, tally.done, options.output) if pairs else None
        self.shortfall: Shortfall | None = None

    def run(self) -> None:
        with shared_map(self.options.jobs, self.options.cluster) as self.spread:
            pieces = self._grids() if self.request.full and self._is_plain() else self._puzzles()
            self.output.write(self._until_shortfall(pieces))
        if self.shortfall:
            raise click.exceptions.Exit(SOME_FAILED)

    def _is_plain(self) -> bool:
        return not self.options.as_json and not self.pairs

    def _map(self, make: Callable[[int], Any], numbers: Iterable[int]) -> Iterator[Any]:
        first = self.chunk
        chunks = self.spread(make, itertools.islice(numbers, first, None))
        for self.chunk, chunk in enumerate(chunks, first):
            yield chunk

    def _grids(self) -> Iterator[Piece]:
        """A resumed run makes the earlier grids again, which is quicker than reading them back."""
        skip = self.tally.done * len(self.request.geometry.cells)
        for shape, grids in full_grids(self.request, self._map):
            block, skip = Block(shape, grids[skip:]), max(0, skip - len(grids))
            if block:
                yield Piece(self.writer.block(block), len(block))

    def _puzzles(self) -> Iterator[Piece]:
        request, done = self.request, self.tally.done
        writer = None if self.options.as_json else self.writer
        generate = partial(generate_as, partial(_ready, writer, bool(self.pairs)))
        found: Iterator[_Ready]
        if request.full:
            found = itertools.islice(generate(request, self.rules, self._map), done, None)
        elif done and self.output.resumable:
            written = _Written(self.output.resumable.checkpoints())
            found = generate(replace(request, count=request.count - done), self.rules, self._map, written)
        else:
            found = generate(request, self.rules, self._map)
        group: list[_Ready] = []
        due = monotonic()
        try:
            for each in found:
                group.append(each)
                if monotonic() >= due:
                    yield self._piece(group)
                    group, due = [], monotonic() + PIECE_SECONDS
        except Shortfall as shortfall:
            self.shortfall = shortfall
        yield self._piece(group)

    def _until_shortfall(self, pieces: Iterator[Piece]) -> Generator[Piece, None, None]:
        try:
            yield from pieces
        except Shortfall as shortfall:
            self.shortfall = shortfall
        if self.shortfall:
            yield Piece(errors=[f"Error: {self.shortfall}"])

    def _piece(self, group: list[_Ready]) -> Piece:
        if self.pairs and group:
            self.pairs.save([each.whole for each in group if each.whole])
        if self.output.resumable and not self.request.full:
            self.tally.chunk = self.chunk
            self.tally.forms += [each.form for each in group]
        return Piece(self.writer.separator.join(each.text for each in group), len(group))


def _ready(writer: Writer | None, whole: bool, made: Generated) -> _Ready:
    """In JSON if there is no writer."""
    return _Ready(made.form, writer.piece(made.puzzle) if writer else _json(made), made if whole else None)


def _json(each: Generated) -> bytes:
    record = position_record(each.puzzle, "unique") | {"solution": to_line(each.solution)}
    for rating in (each.rating, each.se):
        record |= to_record(rating) if rating else {}
    return json_line(record)
