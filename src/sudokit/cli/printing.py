"""What `book`, `assets`, `dailies` and `worksheet` share: their options, and how a run starts and ends."""

from __future__ import annotations

import signal
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

import click

from sudokit.cli.formats import size_options
from sudokit.cli.options import LANGUAGE_HELP, Options, jobs_option, rules_option, shape_options, together
from sudokit.cli.output import SOME_FAILED
from sudokit.cli.paths import reads, writes
from sudokit.core.model.puzzle import to_line
from sudokit.core.words import ngettext
from sudokit.records import json_line, to_record

if TYPE_CHECKING:
    from sudokit.publishing.assets import Look
    from sudokit.publishing.run import Published
    from sudokit.publishing.selection import Printed, Run

say = partial(click.echo, err=True)

own_puzzle_options = together(
    click.option("-i", "--input", "file", metavar="FILE", callback=reads, help="Your own puzzles, in order."),
    click.option(
        "--skip-bad", is_flag=True, default=None,
        help="Leave out those that are unreadable or have no single solution.",
    ),
)  # fmt: skip
look_options = together(
    click.option("-f", "--format", "formats", default="pdf", metavar="A,B", help="pdf (default), png, svg."),
    size_options,
    click.option("--solution-width", metavar="LENGTH", help="If solutions are to have another."),
)
choice_options = together(
    shape_options,
    click.option("--language", metavar="CODE", help=LANGUAGE_HELP),
    click.option("--symbols", metavar="KIND", help="digits (default), letters or pictures."),
    click.option("--symmetry", metavar="NAME", help="Of the clues; rotational by default."),
    click.option(
        "--clues", metavar="RANGE", help="Such as 30-36, or any; by default it falls with the level."
    ),
    click.option("--seed", metavar="N", help="The same seed gives the same puzzles."),
    click.option("--ledger", metavar="FILE", callback=writes, help="Use no puzzle in it, and add these."),
    click.option("--replace-volume", metavar="N", help="Replace the ledger's volume N."),
    click.option("--json", "as_json", is_flag=True, help="Write one JSON object for each puzzle."),
    rules_option,
    jobs_option,
)


def take_look(given: dict[str, Any]) -> Look:
    """Takes the `look_options` out of those given."""
    from sudokit.publishing.assets import Look

    return Look.of(*map(given.pop, ("formats", "width", "solution_width", "dpi")))


def take_run(given: dict[str, Any]) -> Run:
    """Takes the options for how to work out of those given, and reads their map of regions."""
    from sudokit.publishing.selection import Run

    for stop in (signal.SIGINT, signal.SIGTERM):
        if signal.getsignal(stop) == signal.SIG_DFL:
            signal.signal(stop, signal.default_int_handler)  # it must unwind, to clear the drafts
    options = Options(rules_file=given.pop("rules_file"), regions=given["regions"])
    given["regions"] = options.region_map()
    return Run(options.rules(), given.pop("jobs"), say)


def carry_out(make: Callable[[dict[str, Any], Run], Printed], given: dict[str, Any], output: object) -> None:
    run, as_json = take_run(given), given.pop("as_json")
    made = make(given, run)
    for number, entry in enumerate(made.entries if as_json else (), 1):
        record = {"number": number, "solution": to_line(entry.solution)} | to_record(entry.rating)
        click.echo(json_line(record), nl=False)
    puzzles = ngettext("{count} puzzle", "{count} puzzles", len(made.entries))
    say(f"Wrote {puzzles} with solutions to {output} (seed {made.seed}).")
    conclude(made)


def conclude(made: Printed | Published) -> None:
    if made.replaced is not None:
        say(f"Replaced volume {made.volume} of the ledger, {made.replaced!r}.")
    elif made.volume:
        say(f"Added volume {made.volume} to the ledger.")
    if made.skipped:
        raise click.exceptions.Exit(SOME_FAILED)
