"""The options that commands share."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Self, TypeVar

import click

from sudokit.cli.extensions import format_for
from sudokit.cli.paths import reads, writes
from sudokit.core.errors import SudokitError
from sudokit.core.model.alphabets import ALPHABETS
from sudokit.core.model.notes import NOTE_STYLES
from sudokit.core.notation import read_box
from sudokit.formats.drafts.rules import checked_variant
from sudokit.formats.model import SIZES

if TYPE_CHECKING:
    from sudokit.grader.rules import Rules

F = TypeVar("F", bound=Callable[..., Any])
POSITIVE = click.IntRange(min=1)
JSON = ("json", "jsonl")


@dataclass(frozen=True)
class Options:
    """The shared options of one call. A command takes those it doesn't name as `**shared`.

    `as_json` says that results are written as records, in the format `format_name`.
    """

    output: str | None = None
    format_name: str | None = None
    as_json: bool = False
    rules_file: str | None = None
    only: str | None = None
    without: str | None = None
    jobs: int | None = None
    cluster: str | None = None
    resume: bool = False
    size: int | None = None
    box: tuple[int, int] | None = None
    variant: str | None = None
    regions: str | None = None
    alphabet: str | None = None
    encoding: str = "utf-8"
    source: str | None = None
    input_file: str | None = None
    first: int | None = None
    language: str | None = None

    @classmethod
    def of(
        cls, shared: dict[str, Any], formats: Collection[str] = (), records: Collection[str] = JSON
    ) -> Self:
        """With the format settled: one of the command's own `formats`, or one of those for `records`."""
        options = cls(**shared)
        asked = options.format_name
        if options.as_json and asked not in (None, "line", "json", "text"):
            raise click.UsageError(f"--json and --format {asked} ask for different output.")
        name = format_for(options.output, ["txt", *formats, *records], "jsonl" if options.as_json else asked)
        return replace(options, format_name=name, as_json=name in records)

    def rules(self) -> Rules:
        from sudokit.api import resolve_rules

        return resolve_rules(self.rules_file, self.only, self.without)

    def region_map(self) -> str | None:
        from sudokit.inputs import text_of

        # A map may be all letters, so only a file that exists is taken for one.
        return text_of(self.regions) if self.regions and os.path.exists(self.regions) else self.regions


def together(*decorators: Callable[[Any], Any]) -> Callable[[F], F]:
    def decorate(function: F) -> F:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return decorate


def read_with(read: Callable[[str], Any]) -> Callable[[click.Context, click.Parameter, str | None], Any]:
    """An option's callback, of a function that raises ValueError."""

    def callback(_: click.Context, __: click.Parameter, text: str | None) -> Any:
        try:
            return None if text is None else read(text)
        except ValueError as error:
            raise click.BadParameter(str(error)) from None

    return callback


def _read_variant(text: str) -> str:
    try:
        return checked_variant(text)
    except SudokitError as error:
        raise ValueError(error) from None


def _speak(ctx: click.Context, _: click.Parameter, code: str | None) -> str | None:
    if code is not None:
        from sudokit.messages.languages import speaking

        ctx.find_root().with_resource(speaking(code))
    return code


LANGUAGE_HELP = "Of the words that readers see: en (default), cs, de, es, ms or zh."
language_option = click.option("--language", metavar="CODE", callback=_speak, help=LANGUAGE_HELP)
rules_option = click.option(
    "--rules", "rules_file", metavar="FILE", callback=reads, help="Override keys of the default rules."
)
selection_options = together(
    click.option(
        "--only", metavar="LIST",
        help="Use only these techniques: ids, families or levels (up to that one), split by commas.",
    ),
    click.option("--without", metavar="LIST", help="Leave out these techniques: ids, families or levels."),
)  # fmt: skip
jobs_option = click.option(
    "-j", "--jobs", type=POSITIVE, metavar="N", help="Cores to use; all by default. The output is the same."
)
state_option = click.option(
    "--state",
    metavar="GRID",
    callback=reads,
    help="The givens plus your entries or pencil marks: a string or a file.",
)
candidates_option = click.option(
    "--candidates", is_flag=True, help="Also give the candidates before each step."
)
notes_option = click.option(
    "--notes", type=click.Choice(NOTE_STYLES, case_sensitive=False),
    help="The style of your pencil marks: a cell's digits, or a digit's places in a box (Snyder) or a line.",
)  # fmt: skip
shape_options = together(
    click.option(
        "-m", "--size", type=click.Choice(SIZES), metavar="N", help="Rows in a grid: 3 to 9, 12 or 16."
    ),
    click.option(
        "--box", callback=read_with(read_box), metavar="RxC", help="A box's rows x columns, as in 4x2."
    ),
    click.option(
        "--variant",
        callback=read_with(_read_variant),
        metavar="LIST",
        help="The kind of Sudoku, such as diagonal, killer or anti-knight; several with commas between them.",
    ),
    click.option(
        "--regions",
        metavar="MAP",
        callback=reads,
        help="A jigsaw's map, a label for each cell: a string or a file.",
    ),
)
output_options = together(
    click.option(
        "-o",
        "--output",
        metavar="FILE",
        callback=writes,
        help="Write here, in the format that the extension names.",
    ),
    click.option("--json", "as_json", is_flag=True, help="Write one JSON object a line."),
    rules_option,
    jobs_option,
)
batch_options = together(
    output_options,
    click.option("--cluster", metavar="ADDRESS", help="Run on the Dask scheduler at this address."),
    click.option("--resume", is_flag=True, help="Go on with an interrupted run to the same -o FILE."),
)
reading_options = together(
    click.argument("source", metavar="INPUT", required=False, callback=reads),
    click.option(
        "-i", "--input", "input_file", metavar="FILE", callback=reads,
        help="Read this file, in place of INPUT.",
    ),
    click.option("-n", "first", type=POSITIVE, metavar="N", help="Take only the first N puzzles."),
    shape_options,
    click.option(
        "--alphabet", type=click.Choice(list(ALPHABETS), case_sensitive=False),
        help="The symbols of a 16x16 grid, where the input leaves that open.",
    ),
    click.option("--encoding", default="utf-8", metavar="NAME", help="Of an input with no byte-order mark."),
    batch_options,
)  # fmt: skip
