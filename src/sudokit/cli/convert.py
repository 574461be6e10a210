"""`sudokit convert`."""

from dataclasses import dataclass
from typing import Any

import click

from sudokit import api
from sudokit.batch.puzzles import Puzzles
from sudokit.cli.formats import Canonical, format_options, puzzle_options, puzzle_writer
from sudokit.cli.job import Job
from sudokit.cli.options import reading_options
from sudokit.cli.output import Piece
from sudokit.cli.source import open_input
from sudokit.core.model.puzzle import Puzzle
from sudokit.formats import Block
from sudokit.records import Record, position_record

EXAMPLES = """\b
Examples:
  sudokit convert sheet.csv
  sudokit convert puzzle.sdk -o puzzle.svg
  sudokit convert puzzle.sdk -o puzzle.png --width 1200px
  sudokit convert puzzles.txt --format canonical | sort | uniq -d
"""


@dataclass(kw_only=True)
class Convert(Job[bytes]):
    def answer(self, puzzle: Puzzle) -> bytes:
        return self.writer.piece(puzzle)

    def text(self, result: bytes, number: int) -> bytes:
        return result

    def block(self, run: Puzzles, block: Block, piece: Piece) -> list[bytes]:
        may_fail = isinstance(self.writer, Canonical)
        return self.one_by_one(run, piece) if may_fail else [self.writer.block(block)]


@dataclass(kw_only=True)
class Describe(Job[Record]):
    is_canonical: bool

    def answer(self, puzzle: Puzzle) -> Record:
        record = position_record(puzzle, api.status_of(puzzle))
        if self.is_canonical:
            record["canonical"] = Canonical().piece(puzzle).decode().strip()
        return record

    def record(self, result: Record) -> Record:
        return result


@click.command(epilog=EXAMPLES)
@format_options
@reading_options
def command(format_name: str | None, width: str | None, dpi: int | None, **shared: Any) -> None:
    """Write the same puzzles in another form; by default, one a line.

    Two puzzles have the same `canonical` form exactly when one is the other in disguise.
    """
    is_canonical = format_name == "canonical"
    # With --json, the canonical form is one more key.
    options = puzzle_options(
        shared | {"format_name": None if is_canonical and shared["as_json"] else format_name}
    )
    with open_input(options) as source:
        if options.as_json:
            Describe(as_json=True, is_single=source.is_single, is_canonical=is_canonical).run(source, options)
        else:
            writer = puzzle_writer(options.format_name or "line", options, width, dpi)
            Convert(as_json=False, is_single=source.is_single, writer=writer).run(source, options)
