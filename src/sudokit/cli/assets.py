"""`sudokit assets`."""

from pathlib import Path
from typing import Any

import click

from sudokit.cli.printing import carry_out, choice_options, look_options, own_puzzle_options, take_look

EXAMPLES = """\b
Examples:
  sudokit assets -n 20 --levels hard --format png --width 1200px
  sudokit assets -i my-puzzles.txt --width 3.5in --solution-width 2in -o issue-7
"""


@click.command(epilog=EXAMPLES)
@click.option("-o", "--output", default="assets", metavar="DIR", help="Write here; `assets` by default.")
@click.option("-n", "count", metavar="N", help="How many puzzles; 12 by default.")
@click.option("--levels", metavar="A,B,C", help="They share the puzzles; easy to expert by default.")
@own_puzzle_options
@look_options
@choice_options
def command(output: str, **given: Any) -> None:
    """Save each puzzle and each solution as a numbered picture for print, with an index."""
    from sudokit.publishing.assets import make_numbered

    look = take_look(given)
    carry_out(lambda options, run: make_numbered(Path(output), options, look, run), given, output)
