"""`sudokit explain`."""

from dataclasses import dataclass
from typing import Any

import click

from sudokit import api
from sudokit.cli.job import PositionJob, require_single
from sudokit.cli.options import (
    Options,
    candidates_option,
    language_option,
    notes_option,
    reading_options,
    selection_options,
    state_option,
)
from sudokit.cli.output import Piece
from sudokit.cli.source import open_input
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.model.results import PATHS, Walkthrough
from sudokit.records import Record, to_record

EXAMPLES = """\b
Examples:
  sudokit explain puzzle.txt
  sudokit explain puzzle.txt -o walkthrough.html
  sudokit explain puzzle.txt --state so-far.txt
  sudokit explain puzzle.txt --path short --without uniqueness
"""


@dataclass(kw_only=True)
class Explain(PositionJob[Walkthrough]):
    as_html: bool
    candidates: bool
    path: str

    def answer(self, puzzle: Puzzle) -> Walkthrough:
        if self.as_json:
            return api.explain(puzzle, self.state, path=self.path, notes=self.notes, rules=self.rules)
        from sudokit.grader.help.walkthrough import explain

        # The page and the terminal word the steps themselves.
        return explain(self.played(puzzle), api.resolve_rules(self.rules), self.path)

    def record(self, result: Walkthrough) -> Record:
        return to_record(result, candidates=self.candidates)

    def remark(self, result: Walkthrough, number: int, piece: Piece) -> None:
        if self.as_html:
            from sudokit.messages.phrases import as_sentence, paragraph
            from sudokit.reports.reading.outline import Outline
            from sudokit.reports.terminal import grade_text

            piece.notes.append(paragraph([as_sentence([grade_text(result.rating)]), Outline(result).reason]))

    def text(self, result: Walkthrough, number: int) -> bytes:
        if self.as_html:
            from sudokit.reports.walkthrough import walkthrough_html

            return walkthrough_html(result).encode()
        from sudokit.reports.terminal import walkthrough_text

        return self.paragraph(walkthrough_text(result, candidates=self.candidates), number)


@click.command(epilog=EXAMPLES)
@state_option
@notes_option
@candidates_option
@click.option(
    "--path", type=click.Choice(PATHS, case_sensitive=False), default=PATHS[0],
    help="The least work to follow (default), the fewest advanced steps, or the rating's own steps.",
)  # fmt: skip
@click.option(
    "-f", "--format", "format_name", type=click.Choice(["text", "html"], case_sensitive=False),
    help="By default html for -o FILE.html, and otherwise text.",
)  # fmt: skip
@language_option
@selection_options
@reading_options
def command(state: str | None, notes: str | None, candidates: bool, path: str, **shared: Any) -> None:
    """Explain every step of the solve, from the givens or from where you are."""
    options = Options.of(shared, ["html"])
    as_html = options.format_name == "html"
    with open_input(options) as source:
        if as_html:
            require_single(source, "An HTML walkthrough")
        job = Explain.of(
            source, options, state, notes=notes, as_html=as_html, candidates=candidates, path=path
        )
        job.run(source, options)
    if as_html and options.output not in (None, "-"):
        click.echo(f"Wrote {options.output}: open it in a browser.", err=True)
