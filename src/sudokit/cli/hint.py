"""`sudokit hint`."""

from dataclasses import dataclass
from typing import Any

import click

from sudokit import api
from sudokit.cli.job import PositionJob
from sudokit.cli.options import (
    Options,
    language_option,
    notes_option,
    reading_options,
    selection_options,
    state_option,
)
from sudokit.cli.source import open_input
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.model.results import Hint
from sudokit.records import Record, hint_record

EXAMPLES = """\b
Examples:
  sudokit hint puzzle.txt --state so-far.txt
  sudokit hint saved-game.sdk --detail 1
  sudokit hint saved-game.sdk --only medium,x-wing
  sudokit hint saved-game.sdk --check r4c5
"""


@dataclass(kw_only=True)
class GiveHint(PositionJob[Hint]):
    detail: int
    check: str | None

    def answer(self, puzzle: Puzzle) -> Hint:
        if self.as_json or self.check is not None or self.detail < api.FULL_DETAIL:
            return api.hint(
                puzzle, self.state, self.detail, check=self.check, notes=self.notes, rules=self.rules
            )
        from sudokit.grader.help.hints import hint

        # The sheet words the steps itself.
        return hint(self.played(puzzle), api.resolve_rules(self.rules))

    def record(self, result: Hint) -> Record:
        return hint_record(result, self.detail)

    def text(self, result: Hint, number: int) -> bytes:
        from sudokit.reports.tutor import hint_sheet

        return self.paragraph(hint_sheet(result, self.detail), number)


@click.command(epilog=EXAMPLES)
@state_option
@notes_option
@click.option(
    "--detail", type=click.IntRange(1, api.FULL_DETAIL), default=api.FULL_DETAIL, metavar="N",
    help="1 says where to look, 2 names the technique, 3 shows the pattern, 4 gives the result (default).",
)  # fmt: skip
@click.option("--check", metavar="CELL", help="Say only whether this cell, such as r4c5, is right.")
@language_option
@selection_options
@reading_options
def command(state: str | None, notes: str | None, detail: int, check: str | None, **shared: Any) -> None:
    """Name your mistake if there is one, or else show the easiest way to the next digit."""
    options = Options.of(shared)
    with open_input(options) as source:
        GiveHint.of(source, options, state, notes=notes, detail=detail, check=check).run(source, options)
