"""`sudokit generate`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import click

from sudokit.cli.formats import format_options, puzzle_options, puzzle_writer
from sudokit.cli.generation import Generation
from sudokit.cli.options import POSITIVE, F, Options, batch_options, read_with, shape_options, together
from sudokit.cli.paths import reads
from sudokit.core.notation import read_range
from sudokit.formats import Writer
from sudokit.generator.request import SETTINGS, Setting, request_for
from sudokit.inputs import text_of

EXAMPLES = """\b
Examples:
  sudokit generate -n 100 --level hard --symmetry rotational
  sudokit generate --level easy -o today.pdf --width 80mm
  sudokit generate --variant anti-knight,killer --level medium
  sudokit generate --technique x-wing --practice
  sudokit generate -n 5 --clues 24-28 --pairs week-1
  sudokit generate --full -n 1000000 --first-digit 4 --format rows -o sudoku.txt
"""


def _option(name: str, setting: Setting) -> Callable[[F], F]:
    option = partial(click.option, f"--{name.replace('_', '-')}", metavar=setting.metavar, help=setting.help)
    if setting.choices:
        return option(type=click.Choice(setting.choices, case_sensitive=False))
    if setting.top:
        return option(callback=read_with(partial(read_range, top=setting.top)))
    if setting.metavar == "FILE":
        return option(callback=reads)
    return option(is_flag=True) if setting.kind is bool else option(type=setting.kind)


@click.command(epilog=EXAMPLES)
@click.option("-n", "count", type=POSITIVE, default=1, metavar="N", help="How many; 1 by default.")
@together(*(_option(name, setting) for name, setting in SETTINGS.items()))
@click.option(
    "--pairs", type=click.Path(file_okay=False, path_type=Path), metavar="DIR",
    help="Also save each puzzle and its solution there, as two .ss files.",
)  # fmt: skip
@format_options
@shape_options
@batch_options
def command(
    count: int, pattern: str | None, pairs: Path | None, width: str | None, dpi: int | None, **given: Any
) -> None:
    """Make puzzles that have exactly one solution, no two of them equivalent."""
    shared = given.keys() & Options.__dataclass_fields__ - SETTINGS.keys()
    options = puzzle_options({name: given.pop(name) for name in shared})
    request = request_for(
        count, pattern=pattern and text_of(pattern), size=options.size, box=options.box,
        variant=options.variant, regions=options.region_map(), **given,
    )  # fmt: skip
    if pairs and request.variants:
        raise click.UsageError(f"--pairs writes .ss files, which can't hold {request.variants[0]} clues")
    practice_format = "fpuzzles" if request.variants else "pencilmarks"
    name = options.format_name or (practice_format if request.practice else "line")
    writer = Writer() if options.as_json else puzzle_writer(name, options, width, dpi)
    Generation(request, options, writer, pairs).run()
