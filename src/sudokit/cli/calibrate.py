"""`sudokit calibrate`."""

from importlib.util import find_spec
from typing import Any

import click
import yaml

from sudokit.calibration.samples import read_source
from sudokit.cli.extensions import format_for
from sudokit.cli.options import rules_option
from sudokit.cli.output import open_output
from sudokit.cli.paths import reads, writes
from sudokit.core.errors import SudokitError
from sudokit.grader.rules import Rules, load_rules

EXAMPLES = """\b
Examples:
  sudokit calibrate times.csv --players "our readers" -o my-rules.yaml
  sudokit rate puzzles.txt --rules my-rules.yaml
"""


@click.command(epilog=EXAMPLES)
@click.argument("files", metavar="CSV...", nargs=-1, required=True, callback=reads)
@click.option("-o", "--output", metavar="FILE", callback=writes, help="Write the rules here.")
@click.option("--players", metavar="TEXT", help="Whose times the first file holds; ratings will say so.")
@click.option("--fresh", is_flag=True, help="Don't start from the present weights. Needs many puzzles.")
@rules_option
def command(
    files: tuple[str, ...], output: str | None, players: str | None, fresh: bool, rules_file: str | None
) -> None:
    """Fit the grades to solving times, and write a file for --rules.

    Each CSV has the columns `puzzle` and one of `minutes`, `seconds` or `time` (m:ss), and perhaps `solvers`,
    `label` and `fold`. All the files shape the difficulty; the first sets the minutes. New weights are
    written only if they do better than the present ones on puzzles that they were not fitted to.
    """
    if not (find_spec("numpy") and find_spec("scipy")):
        raise SudokitError('calibrating needs NumPy and SciPy: in a clone, pip install ".[fit]"')
    format_for(output, ["yaml"])
    rules = load_rules(rules_file)
    sources = [read_source(file, rules) for file in files]
    from sudokit.calibration.fit import agreement, cross_validate, fit, fit_minutes

    gain = 0.0
    for before, after in zip(map(agreement, sources), cross_validate(sources, rules, fresh), strict=True):
        gain += after.overall - before.overall
        line = f"{after.source}: {after.puzzles:,} puzzles, cross-validated Spearman {after.overall:.3f}"
        line += f" (present rules {before.overall:.3f})"
        if after.within_labels is not None:
            line += f", within labels {after.within_labels:.3f} (present rules {before.within_labels:.3f})"
        click.echo(line, err=True)
    fitted = fit(sources, rules, fresh) if gain > 0 else fit_minutes(sources[0], rules)
    if gain <= 0:
        click.echo(
            "New weights do no better, so the present ones stay. Only the minutes are fitted.", err=True
        )
    fitted = {"players": players or f"the players in {sources[0].name}"} | fitted
    with open_output(output) as file:
        file.write(yaml.safe_dump(_overrides(rules, fitted), sort_keys=False).encode())


def _overrides(rules: Rules, fitted: dict[str, Any]) -> dict[str, Any]:
    """The weights hold only for the rules that they were fitted under, so those come along."""
    given = _changes(load_rules().settings, rules.settings)
    return given | {"difficulty": given.get("difficulty", {}) | fitted}


def _changes(default: Any, settings: Any) -> dict[str, Any]:
    return {
        key: _changes(default[key], value) if isinstance(default.get(key), dict) else value
        for key, value in settings.items()
        if value != default.get(key)
    }
