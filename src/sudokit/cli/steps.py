"""`sudokit steps`."""

from dataclasses import dataclass
from typing import Any

import click

from sudokit import api
from sudokit.cli.job import PositionJob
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
from sudokit.core.model.results import OpenSteps
from sudokit.core.words import _
from sudokit.records import Record, to_record

EXAMPLES = """\b
Examples:
  sudokit steps pencil-marks.txt
  sudokit steps puzzle.txt --state so-far.txt --technique x-wing
  sudokit steps pencil-marks.txt --sort progress
"""


@dataclass(kw_only=True)
class ListSteps(PositionJob[OpenSteps]):
    technique: str | None
    selection: dict[str, Any]
    sort: str
    candidates: bool

    def answer(self, puzzle: Puzzle) -> OpenSteps:
        return api.steps(
            puzzle,
            self.state,
            self.technique,
            sort=self.sort,
            notes=self.notes,
            rules=self.rules,
            **self.selection,
        )

    def record(self, result: OpenSteps) -> Record:
        return to_record(result, candidates=self.candidates)

    def remark(self, result: OpenSteps, number: int, piece: Piece) -> None:
        if result.cut_short and not self.as_json:
            where = "Note" if self.is_single else f"Puzzle {number}"
            advice = "" if self.technique else "; --technique ID has higher limits"
            piece.notes.append(f"{where}: there may be more steps of {', '.join(result.cut_short)}{advice}.")

    def text(self, result: OpenSteps, number: int) -> bytes:
        from sudokit.reports.terminal import candidate_grid, steps_text

        nothing = _("No step is open.")
        if result.position.solved:
            nothing = _("The grid is full.")
        elif self.technique:
            nothing = _("No {technique} is open.", technique=self.technique)
        grid = f"{candidate_grid(result.position)}\n\n" if self.candidates else ""
        return self.paragraph(grid + (steps_text(result) or nothing), number)


@click.command(epilog=EXAMPLES)
@state_option
@notes_option
@click.option("--technique", metavar="ID", help="Only this one, even if the rules leave it off.")
@click.option(
    "--sort", type=click.Choice(api.SORTS, case_sensitive=False), default="easiest",
    help="`progress` puts first the step after which the basic techniques place most digits.",
)  # fmt: skip
@candidates_option
@language_option
@selection_options
@reading_options
def command(
    state: str | None, notes: str | None, technique: str | None, sort: str, candidates: bool, **shared: Any
) -> None:
    """List every deduction that is open in this position, easiest first."""
    # A list of steps needs no singles and no search, so the API selects, and not `Options.rules`.
    selection = {name: shared.pop(name) for name in ("only", "without")}
    options = Options.of(shared)
    with open_input(options) as source:
        job = ListSteps.of(
            source,
            options,
            state,
            notes=notes,
            technique=technique,
            sort=sort,
            selection=selection,
            candidates=candidates,
        )
        job.run(source, options)
