"""`sudokit solve`."""

import re
import sys
from dataclasses import dataclass
from functools import cache
from typing import Any

import click

from sudokit import api
from sudokit.batch.puzzles import Puzzles
from sudokit.cli.block_output import json_template, lines_of, sample
from sudokit.cli.formats import format_options, puzzle_options, puzzle_writer
from sudokit.cli.job import Job
from sudokit.cli.options import POSITIVE, reading_options
from sudokit.cli.output import Piece
from sudokit.cli.source import open_input
from sudokit.core.errors import PuzzleError
from sudokit.core.geometry import Geometry
from sudokit.core.model.puzzle import Puzzle, from_line
from sudokit.core.model.results import Failure, Solution
from sudokit.core.search.solutions import searcher
from sudokit.formats import Block
from sudokit.records import Record, solution_record, to_record

EXAMPLES = """\b
Examples:
  sudokit solve puzzles.txt -o solutions.txt
  sudokit solve puzzle.ss --count 1000
  sudokit solve -m 8 -n 5 -i input.txt -o output.txt
"""
SEVERAL = "this is one of several solutions"
# In a block's counts: the puzzles that have one solution or several, or else one puzzle that has none.
_SOLVED_OR_NOT = re.compile(rb"([\x01\x02]+)|.", re.DOTALL)


@dataclass(kw_only=True)
class Solve(Job[Solution]):
    """`counts_inline` puts each count after its solution, which no named format has room for."""

    count: int | None
    counts_inline: bool
    is_rows: bool

    def answer(self, puzzle: Puzzle) -> Solution:
        solution = api.solve(puzzle, self.count)
        if solution.error:
            raise PuzzleError(solution.error, solution.status)
        return solution

    def record(self, result: Solution) -> Record:
        return solution_record(result, with_count=bool(self.count))

    def failure_record(self, failure: Failure) -> Record:
        return to_record(failure) | {"solution": None} | ({"count": 0} if self.count else {})

    def text(self, result: Solution, number: int) -> bytes:
        puzzle = result.puzzle
        grid = Puzzle(puzzle.geometry, from_line(result.solution or ""), alphabet=puzzle.alphabet)
        if self.counts_inline:
            return self.writer.answer(grid).rstrip() + f" {self._counted(result)}\n".encode()
        return self.writer.answer(grid)

    def placeholder(self, failure: Failure) -> bytes:
        if self.is_single and not self.is_rows:
            return b""
        return self.writer.missing("Unsolvable!") if failure.puzzle else super().placeholder(failure)

    def remark(self, result: Solution, number: int, piece: Piece) -> None:
        if self.as_json or self.counts_inline:
            return
        if self.count:
            self._note(f"found {self._counted(result)}", number, piece)
        elif result.status == "multiple":
            self._note(SEVERAL, number, piece)
        elif self.is_single:
            self._note("the solution is unique", number, piece)

    def block(self, run: Puzzles, block: Block, piece: Piece) -> list[bytes]:
        if self.count and (self.count > 2 or not self.as_json):
            return self.one_by_one(run, piece)
        counts, grids = searcher(block.geometry).solve_block(block.data)
        cells, parts = len(block.geometry.cells), []
        for match in _SOLVED_OR_NOT.finditer(counts):
            start, stop = match.span()
            span = slice(start * cells, stop * cells)
            if not match[1]:
                parts += self.one_by_one(run[start:stop], piece)
            elif self.as_json:
                fields = [b""] * (2 * (stop - start))
                fields[::2], fields[1::2] = lines_of(block.data[span], cells), lines_of(grids[span], cells)
                templates = _templates(block.geometry, self.count)
                parts.append(b"".join(map(templates.__getitem__, match[1])) % tuple(fields))
            else:
                parts.append(self.writer.block(Block(block.geometry, grids[span])))
        for match in () if self.as_json else re.finditer(b"\x02", counts):
            self._note(SEVERAL, run.before + match.end(), piece)
        return parts

    def _note(self, words: str, number: int, piece: Piece) -> None:
        piece.notes.append(f"{words.capitalize()}." if self.is_single else f"Puzzle {number}: {words}")

    def _counted(self, result: Solution) -> str:
        if result.status == "unique":
            return "1 solution"
        return f"{max(result.count, 2)}{' or more' if result.count == self.count else ''} solutions"


@cache
def _templates(shape: Geometry, count: int | None) -> dict[int, bytes]:
    blank = sample(shape)
    samples = {found: api.solved(blank, blank.givens, found, count) for found in (1, 2)}
    return {found: json_template(solution_record(each, bool(count))) for found, each in samples.items()}


@click.command(epilog=EXAMPLES)
@click.option("--count", type=POSITIVE, metavar="N", help="Count the solutions, up to N.")
@format_options
@reading_options
def command(count: int | None, width: str | None, dpi: int | None, **shared: Any) -> None:
    """Solve each puzzle by search, and say whether its solution is the only one.

    Answers come in the input's layout: one a line, or as rows. `Unsolvable!` stands for a missing one.
    """
    options = puzzle_options(shared)
    named = None if options.as_json else options.format_name
    with open_input(options) as source:
        is_shown = source.is_single and options.output is None and sys.stdout.isatty()
        name = named or ("ss" if is_shown else source.layout)
        Solve(
            as_json=options.as_json,
            is_single=source.is_single,
            writer=puzzle_writer(name, options, width, dpi),
            count=count,
            counts_inline=bool(count) and not named and name == "line",
            is_rows=name == "rows",
        ).run(source, options)
