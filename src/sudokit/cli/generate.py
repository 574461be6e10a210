"""`sudokit generate`."""

import re
from collections.abc import Callable
from math import inf
from pathlib import Path
from typing import Any

import click

from sudokit.cli.formats import FORMATS, format_option, named_format
from sudokit.cli.generation import Generation
from sudokit.cli.options import POSITIVE, F, Options, batch_options, shape_options
from sudokit.core.model.results import LEVELS
from sudokit.formats import Writer
from sudokit.generator import SYMMETRIES
from sudokit.inputs import text_of
from sudokit.wishes import request_for

EXAMPLES = """\b
Examples:
  sudokit generate -n 100 --level hard --symmetry rotational
  sudokit generate --technique x-wing --practice
  sudokit generate -n 5 --clues 24-28 --pairs week-1
  sudokit generate --full -n 1000000 --first-digit 4 --format rows -o sudoku.txt
"""
PRACTICE_FORMAT = "pencilmarks"


def _range_option(name: str, number: Callable[[str], float], top: float, help: str) -> Callable[[F], F]:
    def parse(_: click.Context, __: click.Parameter, text: str | None) -> tuple[float, float] | None:
        if text is None:
            return None
        ends = re.split(r"\.\.|[-:,]", text)
        try:
            low, high = ends * 2 if len(ends) == 1 else ends
            return number(low or "0" * bool(high)), number(high) if high else top
        except ValueError:
            raise click.BadParameter(
                f"{text!r} is not a number or a range such as 24-28, 24- or -28"
            ) from None

    return click.option(name, callback=parse, metavar="RANGE", help=help)


@click.command(epilog=EXAMPLES)
@click.option("-n", "count", type=POSITIVE, default=1, metavar="N", help="How many; 1 by default.")
@click.option(
    "--level", type=click.Choice(LEVELS, case_sensitive=False), metavar="NAME", help=", ".join(LEVELS) + "."
)
@click.option("--technique", metavar="ID", help="Puzzles that need it, and nothing harder.")
@click.option("--practice", is_flag=True, help="With --technique: the position at which it is the next move.")
@_range_option("--difficulty", float, inf, "The difficulty that `rate` gives, such as 2.5-3.5.")
@_range_option("--se", float, inf, "The Sudoku Explainer rating, such as 7.0-8.5.")
@_range_option("--clues", int, 256, "The number of clues, such as 24 or 24-28.")
@click.option("--minimal", is_flag=True, help="No clue could be left out.")
@click.option(
    "--symmetry", type=click.Choice(list(SYMMETRIES), case_sensitive=False), default="none", metavar="NAME",
    help=", ".join(SYMMETRIES) + ".",
)  # fmt: skip
@click.option("--pattern", metavar="FILE", help="Where the clues stand: x for a clue, . for a blank.")
@click.option("--full", is_flag=True, help="Complete grids, all different.")
@click.option("--first-digit", type=int, metavar="D", help="With --full: the digit in r1c1.")
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same puzzles.")
@click.option(
    "--budget", type=POSITIVE, metavar="N", help="Give up after N trials in a row bring nothing new."
)
@click.option(
    "--pairs", type=click.Path(file_okay=False, path_type=Path), metavar="DIR",
    help="Also save each puzzle and its solution there, as two .ss files.",
)  # fmt: skip
@format_option
@shape_options
@batch_options
def command(
    count: int, pattern: str | None, pairs: Path | None, format_name: str | None, **given: Any
) -> None:
    """Make puzzles that have exactly one solution, no two of them equivalent."""
    options = Options(**{name: given.pop(name) for name in given.keys() & Options.__dataclass_fields__})
    request = request_for(
        count, pattern=pattern and text_of(pattern), size=options.size, box=options.box,
        variant=options.variant, regions=options.region_map(), **given,
    )  # fmt: skip
    name = named_format(format_name, options) or (PRACTICE_FORMAT if request.practice else "line")
    Generation(request, options, Writer() if options.as_json else FORMATS[name], pairs).run()
