"""The Python API for pictures, dailies and worksheets. `settings` are keys of a book file.

Notes, such as on a repeat that was left out, go to the logger `sudokit`.
"""

from __future__ import annotations

import logging
from collections.abc import Sequence
from datetime import date
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from sudokit.api import RulesLike, resolve_rules
from sudokit.core.errors import SudokitError
from sudokit.core.model.puzzle import Puzzle
from sudokit.files import atomic_write
from sudokit.inputs import parse

if TYPE_CHECKING:
    from sudokit.publishing.selection import Printed, Run


def save_picture(
    puzzle: str | Puzzle,
    output: str | PathLike[str],
    *,
    solution: bool = False,
    width: str | None = None,
    dpi: int | None = None,
) -> Path:
    """Write the puzzle, or its `solution`, in print style. `output` ends in .pdf, .png or .svg.

    `width` is such as "90mm", "3.5in" or "1200px".
    """
    from sudokit.grader.help.diagnosis import require_unique
    from sudokit.reports.sheets.picture import answered, picture
    from sudokit.reports.sheets.render import KINDS, rendered
    from sudokit.reports.sheets.size import Size

    path, size, shown = Path(output), Size.of(width, dpi), parse(puzzle)
    if (kind := path.suffix.lower().removeprefix(".")) not in KINDS:
        raise SudokitError(f"can't write {path}: a picture's name ends in .pdf, .png or .svg")
    if solution:
        shown = answered(shown, require_unique(shown.at_start()))
    with atomic_write(path) as file:
        file.write(rendered([picture(shown, size.side)], kind, size.dpi))
    return path


def assets(
    output: str | PathLike[str] = "assets",
    *,
    n: int | None = None,
    format: str | Sequence[str] = "pdf",
    width: str | None = None,
    solution_width: str | None = None,
    dpi: int | None = None,
    rules: RulesLike = None,
    jobs: int | None = 1,
    **settings: object,
) -> Printed:
    """Write each puzzle and each solution as a numbered file in the folder `output`, with an index."""
    from sudokit.publishing.assets import Look, make_numbered

    look = Look.of(format, width, solution_width, dpi)
    return make_numbered(Path(output), {"count": n} | settings, look, _run(rules, jobs))


def dailies(
    output: str | PathLike[str],
    *,
    start: date | str | None = None,
    days: int | None = None,
    week: str | Sequence[str] | None = None,
    format: str | Sequence[str] = "pdf",
    width: str | None = None,
    solution_width: str | None = None,
    dpi: int | None = None,
    rules: RulesLike = None,
    jobs: int | None = 1,
    **settings: object,
) -> Printed:
    """As `assets`, but named by date, for a year from today unless `start` or `days` says otherwise.

    Puzzles rise from Monday to Saturday, and Sunday has Thursday's level. A `week` sets all seven.
    """
    from sudokit.publishing.assets import Look, make_dailies
    from sudokit.publishing.week import dates

    look = Look.of(format, width, solution_width, dpi)
    return make_dailies(Path(output), dates(start, days), week, settings, look, _run(rules, jobs))


def worksheet(
    output: str | PathLike[str] = "worksheet.pdf",
    *,
    n: int | None = None,
    paper: str | None = None,
    text: str | None = None,
    rules: RulesLike = None,
    jobs: int | None = 1,
    **settings: object,
) -> Printed:
    """Write a PDF with a name line, your `text`, the rules and `n` puzzles, and then a page of answers."""
    from sudokit.publishing.worksheets import make_worksheet

    options = {"count": n, "trim": paper, "introduction": text} | settings
    return make_worksheet(Path(output), options, _run(rules, jobs))


def _run(rules: RulesLike, jobs: int | None) -> Run:
    from sudokit.publishing.selection import Run

    return Run(resolve_rules(rules), jobs, logging.getLogger("sudokit").warning)
