"""`sudokit worksheet`."""

from functools import partial
from pathlib import Path
from typing import Any

import click

from sudokit.cli.paths import writes
from sudokit.cli.printing import carry_out, choice_options, own_puzzle_options

EXAMPLES = """\b
Examples:
  sudokit worksheet -n 4 --levels easy -o w.pdf
  sudokit worksheet -n 6 --size 4 --levels beginner --title "Class 2B" --paper letter
"""


@click.command(epilog=EXAMPLES)
@click.option(
    "-o", "--output", default="worksheet.pdf", metavar="FILE", callback=writes,
    help="Write here; worksheet.pdf by default.",
)  # fmt: skip
@click.option("-n", "count", metavar="N", help="How many puzzles; 4 by default.")
@click.option("--levels", metavar="A,B,C", help="They share the puzzles; easy by default.")
@own_puzzle_options
@click.option("--title", metavar="TEXT", help="It prints as typed.")
@click.option("--text", "introduction", metavar="TEXT", help="Your own words, over the rules.")
@click.option("--paper", "trim", metavar="SIZE", help="a4 (default), letter, or any trim of a book.")
@click.option("--per-page", metavar="N", help="1, 2, 4 or 6; by default as many as leave room to write.")
@choice_options
def command(output: str, **given: Any) -> None:
    """Make a PDF to hand out: a name line, the rules and the puzzles, then a separate page of answers."""
    from sudokit.publishing.worksheets import make_worksheet

    carry_out(partial(make_worksheet, Path(output)), given, output)
