"""`sudokit dailies`."""

from pathlib import Path
from typing import Any

import click

from sudokit.cli.printing import carry_out, choice_options, look_options, take_look

EXAMPLES = """\b
Examples:
  sudokit dailies --start 2030-01-01 --ledger paper.json
  sudokit dailies --days 28 --format pdf,png --width 80mm --solution-width 40mm
  sudokit dailies --week easy,easy,medium,medium,hard,expert,off
"""


@click.command(epilog=EXAMPLES)
@click.option("-o", "--output", metavar="DIR", help="Write here; `dailies-START` by default.")
@click.option("--start", metavar="YYYY-MM-DD", help="The first day; today by default.")
@click.option("-n", "--days", type=int, metavar="N", help="How many days; a year by default.")
@click.option("--levels", metavar="A,B,C", help="Spread over Monday to Saturday; easy to expert by default.")
@click.option("--week", metavar="A,..,G", help="Seven levels, Monday first; `off` for a day with no puzzle.")
@look_options
@choice_options
def command(output: str | None, start: str | None, days: int | None, week: str | None, **given: Any) -> None:
    """Save a puzzle and its solution for each day, named by date, with a CSV for a data merge.

    They get harder from Monday to Saturday. Sunday has Thursday's level.
    """
    from sudokit.publishing.assets import make_dailies
    from sudokit.publishing.week import dates

    look, wanted = take_look(given), dates(start, days)
    folder = Path(output or f"dailies-{wanted[0]}")
    carry_out(lambda options, run: make_dailies(folder, wanted, week, options, look, run), given, folder)
