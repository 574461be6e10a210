"""The `sudokit` command. Each subcommand is the `command` of the module of its name, loaded on demand."""

import os
import re
import sys
import warnings
from importlib import import_module
from importlib.util import find_spec
from typing import Any, NoReturn

import click

from sudokit import __version__
from sudokit.core.errors import SudokitError, UncompiledWarning

COMMANDS = {
    "solve": "Find the solution, and whether it is the only one.",
    "rate": "Grade a puzzle: level, difficulty, minutes, hardest step.",
    "explain": "Walk through the solve, in the terminal or as HTML.",
    "hint": "Find the mistake, or give the smallest next help.",
    "steps": "List every deduction open in a position.",
    "generate": "Make new puzzles.",
    "book": "Make a print-ready book with its cover.",
    "worksheet": "Make a sheet to hand out, and its answer page.",
    "dailies": "Make a year of daily puzzles as pictures, with a CSV.",
    "assets": "Save puzzles and solutions as numbered pictures.",
    "convert": "Write puzzles in another format.",
    "techniques": "List the solving techniques.",
    "serve": "Run the site: play, hints, practice and a JSON API.",
    "calibrate": "Fit the grades to your own solvers' times.",
}
UNUSABLE, INTERRUPTED, PIPE_CLOSED = 2, 130, 141
_DASHED = re.compile(r"-[-0-9A-P]{15,}")
EXAMPLES = """\b
Examples:
  sudokit rate puzzle.txt
  sudokit explain puzzle.txt -o walkthrough.html
  sudokit generate -n 10 --level hard

INPUT is a puzzle string, a link, a file, or - for standard input. `sudokit COMMAND --help` says more.
"""


def is_compiled() -> bool:
    spec = find_spec("sudokit.core.engine.board")
    return not ((spec and spec.origin) or ".py").endswith(".py")


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in COMMANDS:
            command: click.Command = import_module(f"{__name__}.{cmd_name}").command
            command.name = cmd_name
            return command
        if not ctx.resilient_parsing:
            from difflib import get_close_matches

            nearest = get_close_matches(cmd_name, COMMANDS, n=1)
            ctx.fail(f"No such command {cmd_name!r}." + (f" Did you mean {nearest[0]!r}?" if nearest else ""))
        return None

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # A puzzle whose first blank is a dash would be taken for an option.
        return super().parse_args(ctx, [f" {arg}" if _DASHED.fullmatch(arg) else arg for arg in args])

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, command, rest = super().resolve_command(ctx, args)
        if command and not ctx.resilient_parsing:
            _refuse_repeats(click.Context(command, ctx, name, resilient_parsing=True), rest)
        return name, command, rest

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except SudokitError as error:
            _refuse(ctx, str(error))
        except KeyboardInterrupt:
            ctx.exit(INTERRUPTED)
        except BrokenPipeError:
            # Python flushes standard output as it exits, and would complain again.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            ctx.exit(PIPE_CLOSED)
        except OSError as error:
            _refuse(ctx, f"{error.filename}: {error.strerror}" if error.filename else error.strerror or error)
        except MemoryError:
            _refuse(ctx, "out of memory")


def _refuse_repeats(ctx: click.Context, args: list[str]) -> None:
    """Click would keep only the last value of an option, unless it is one that collects them all."""
    _, _, given = ctx.command.make_parser(ctx).parse_args(list(args))
    for option in given:
        if given.count(option) > 1 and not option.multiple:
            names = " / ".join(option.opts + option.secondary_opts)
            raise click.UsageError(f"{names} is given more than once; give it once.", ctx)


def _refuse(ctx: click.Context, cause: object) -> NoReturn:
    click.echo(f"Error: {cause}", err=True)
    ctx.exit(UNUSABLE)


def _print_version(ctx: click.Context, _: click.Parameter, asked: bool) -> None:
    if asked:
        click.echo(f"sudokit {__version__} ({'compiled' if is_compiled() else 'uncompiled'} engine)")
        ctx.exit()


@click.group(cls=Commands, epilog=EXAMPLES, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--version", is_flag=True, is_eager=True, expose_value=False, callback=_print_version,
    help="Show the version, and whether the engine is compiled.",
)  # fmt: skip
def cli() -> None:
    """A Sudoku solver that reasons as a person does."""


def run() -> None:
    if not is_compiled():
        click.echo(f"Note: {UncompiledWarning()}", err=True)
        warnings.simplefilter("ignore", UncompiledWarning)
    cli(prog_name="sudokit", windows_expand_args=False)  # `*` may be a blank
