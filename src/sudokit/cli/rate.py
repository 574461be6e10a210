"""`sudokit rate`."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from typing import Any

import click

from sudokit import api
from sudokit.batch.puzzles import Puzzles
from sudokit.cli.block_output import json_template, lines_of, sample
from sudokit.cli.extensions import format_for
from sudokit.cli.job import Job
from sudokit.cli.options import JSON, Options, reading_options, selection_options
from sudokit.cli.output import Piece, Pieces, open_output
from sudokit.cli.paths import writes
from sudokit.cli.record_writers import JsonList, Table
from sudokit.cli.source import Input, open_input
from sudokit.core.geometry import Geometry
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.model.results import Failure, Rating, SERating
from sudokit.formats import Block, writer
from sudokit.records import to_record

EXAMPLES = """\b
Examples:
  sudokit rate puzzle.txt
  sudokit rate puzzles.sdm --report report.html
  sudokit rate million.txt --scale se --json -o rated.jsonl
"""
OVER_BUDGET = "logic used up its budget of work, so the rating may be too high"


@dataclass(kw_only=True)
class _Rating(Job[Any]):
    def placeholder(self, failure: Failure) -> bytes:
        line = failure.puzzle.text if failure.puzzle else "-"
        return b"" if self.is_single else f"{line} {failure.status}\n".encode()

    def remark(self, result: Rating | SERating, number: int, piece: Piece) -> None:
        if result.over_budget and not self.as_json:
            piece.notes.append(f"Puzzle {number}: {OVER_BUDGET}")


@dataclass(kw_only=True)
class Rate(_Rating):
    columns = ("puzzle", "status", "level", "difficulty", "minutes", "hardest", "searched", "error")

    def answer(self, puzzle: Puzzle) -> Rating:
        return self._rate(puzzle)

    @cached_property
    def _rate(self) -> Callable[[Puzzle], Rating]:
        from sudokit.grader.rating.human import rate

        return partial(rate, rules=api.resolve_rules(self.rules))

    def text(self, result: Rating, number: int) -> bytes:
        if not self.is_single:
            grade = result.level, result.difficulty, result.minutes, result.hardest
            return _line(result.puzzle.text, *grade)
        hardest = result.hardest or "none"
        caveat = "" if result.calibrated else " (uncalibrated on this grid: good only for ordering)"
        rows = {
            "Level": result.level,
            "Difficulty": f"{result.difficulty}{caveat}",
            "Minutes": result.minutes,
            "Hardest": hardest + (" (logic gave out)" if result.searched else ""),
            "Techniques": ", ".join(f"{id} ×{uses}" for id, uses in result.techniques.items()) or "none",
        }
        if result.minutes is None:
            del rows["Minutes"]
        return (
            "".join(f"{name:12}{value}\n" for name, value in rows.items()) + f"\n{result.reason}\n"
        ).encode()

    def block(self, run: Puzzles, block: Block, piece: Piece) -> list[bytes]:
        from sudokit.grader.rating.human import grade_block

        if self.as_json or self.keeps or self.is_single:
            return self.one_by_one(run, piece)
        grades = grade_block(block.geometry, block.data, api.resolve_rules(self.rules))
        lines = writer("line").block(block).decode().splitlines()
        return [
            _line(line, *grade) if grade else self.one_by_one(run[index : index + 1], piece)[0]
            for index, (grade, line) in enumerate(zip(grades, lines, strict=True))
        ]


def _line(puzzle: str, level: str, difficulty: float, minutes: float | None, hardest: str | None) -> bytes:
    time = "uncalibrated" if minutes is None else f"{minutes:5.1f} min"
    return f"{puzzle} {level:8} {difficulty:5.2f} {time} {hardest or 'none'}\n".encode()


@dataclass(kw_only=True)
class RateSE(_Rating):
    columns = ("puzzle", "status", "er", "ep", "ed", "error")

    def answer(self, puzzle: Puzzle) -> SERating:
        return api.rate(puzzle, "se", rules=self.rules)

    def text(self, result: SERating, number: int) -> bytes:
        if self.is_single:
            return f"ER {result.er:.1f}  EP {result.ep:.1f}  ED {result.ed:.1f}\n".encode()
        return _se_template(None, "", (result.er, result.ep, result.ed)) % result.puzzle.text.encode()

    def block(self, run: Puzzles, block: Block, piece: Piece) -> list[bytes]:
        from sudokit.grader.rating.se import rate_se_block

        if isinstance(self.writer, JsonList | Table):
            return self.one_by_one(run, piece)
        rules = api.resolve_rules(self.rules)
        rated = rate_se_block(block.geometry, block.data, rules)
        if self.as_json:
            shape, lines = block.geometry, lines_of(block.data, len(block.geometry.cells))
        else:
            shape, lines = None, tuple(writer("line").block(block).splitlines())
        return [
            _se_template(shape, rules.digest, values) % line
            if values
            else self.one_by_one(run[index : index + 1], piece)[0]
            for index, (values, line) in enumerate(zip(rated, lines, strict=True))
        ]


@lru_cache(maxsize=1 << 14)
def _se_template(shape: Geometry | None, rules_digest: str, values: tuple[float, float, float]) -> bytes:
    """JSON for a puzzle of that shape, or without one a line of text."""
    if shape:
        return json_template(to_record(SERating(sample(shape), *values, rules_digest)))
    return b"%%b %.1f %.1f %.1f\n" % values


def _write_report(path: str, pieces: Pieces, source: Input, options: Options) -> None:
    from sudokit.reports.collection import collection_html

    names = {each.id: each.name for each in api.list_techniques(rules=options.rules())}
    title = click.format_filename(source.path.name) if source.path else ""
    with open_output(path) as file, closing(pieces):
        ratings = (rating for piece in pieces for rating in piece.kept)
        file.write(collection_html(ratings, title, names).encode())


@click.command(epilog=EXAMPLES)
@click.option(
    "--scale", type=click.Choice(api.SCALES, case_sensitive=False), default="human",
    help="`se` gives only Sudoku Explainer's ER, EP and ED.",
)  # fmt: skip
@click.option(
    "--players", type=click.Choice(api.PLAYERS, case_sensitive=False),
    help="The grade and minutes of one crowd: a newspaper's readers, or an app's users.",
)  # fmt: skip
@click.option(
    "--report",
    metavar="FILE.html",
    callback=writes,
    help="Also write a histogram, technique counts and a table.",
)
@selection_options
@reading_options
def command(scale: str, players: str | None, report: str | None, **shared: Any) -> None:
    """Grade each puzzle. A batch prints: puzzle, level, difficulty, minutes, hardest technique."""
    options = Options.of(shared, records=[*JSON, "csv"])
    format_for(report, ["html"])
    if report and (scale == "se" or options.resume):
        raise click.UsageError("--report can't be used with --scale se or --resume.")
    api.checked_scale(scale, players, options.only, options.without)
    rules = options.rules().for_players(players)
    with open_input(options) as source:
        job = (RateSE if scale == "se" else Rate)(
            as_json=options.as_json, is_single=source.is_single, keeps=bool(report), rules=rules
        )
        output, pieces = job.start(source, options)
        if report:
            _write_report(report, output.writing(pieces), source, options)
        else:
            output.write(pieces)
    output.finish()
