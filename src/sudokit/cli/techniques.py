"""`sudokit techniques`."""

from collections.abc import Sequence
from typing import Any

import click

from sudokit import api
from sudokit.cli.options import JSON, Options, language_option, output_options
from sudokit.cli.output import open_output
from sudokit.cli.record_writers import record_writer
from sudokit.core.model.results import Lesson, TechniqueInfo
from sudokit.records import to_record

EXAMPLES = """\b
Examples:
  sudokit techniques
  sudokit techniques xy-wing
  sudokit techniques --rules mine.yaml --json
"""
COLUMNS = ("id", "name", "family", "level", "cost", "enabled")


@click.command(epilog=EXAMPLES)
@click.argument("technique", metavar="[ID]", required=False)
@language_option
@output_options
def command(technique: str | None, **shared: Any) -> None:
    """List the techniques in the order tried, plug-ins included, or teach the one with this ID.

    One marked `off` takes no part in ratings, but answers to `steps --technique`.
    """
    options = Options.of(shared, records=[*JSON, "csv"])
    listed: Sequence[TechniqueInfo | Lesson]
    if technique is None:
        listed = api.list_techniques(rules=options.rules())
        text = _table(listed)
    else:
        from sudokit.reports.tutor import lesson_sheet

        listed = [lesson := api.lesson(technique.lower(), rules=options.rules())]
        text = f"{lesson_sheet(lesson)}\n".encode()
    writer = record_writer(options.format_name, COLUMNS)
    records = writer.separator.join(writer.record(to_record(each)) for each in listed)
    with open_output(options.output) as file:
        file.write(writer.header + records + writer.footer if options.as_json else text)


def _table(listed: Sequence[TechniqueInfo]) -> bytes:
    rows = [["ID", "NAME", "FAMILY", "LEVEL", "COST", ""]]
    for each in listed:
        cost = "-" if each.cost is None else f"{each.cost:.1f}"
        rows.append([each.id, each.name, each.family, each.level or "-", cost, "" if each.enabled else "off"])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "".join("  ".join(map(str.ljust, row, widths)).rstrip() + "\n" for row in rows).encode()
