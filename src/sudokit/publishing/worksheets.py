"""Makes a worksheet."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from sudokit.core.errors import SudokitError
from sudokit.files import atomic_write, is_stream, writable_target
from sudokit.messages.languages import speaking
from sudokit.publishing.selection import KEYS, OWN_PUZZLE_KEYS, Printed, Run, files_in_use, selected
from sudokit.reports.sheets.worksheet import worksheet_pdf

_KEYS = KEYS | OWN_PUZZLE_KEYS | {"trim", "per_page", "introduction"}


def make_worksheet(output: Path, options: Mapping[str, Any], run: Run) -> Printed:
    settings = run.settings(options, _KEYS, count=4, levels=["easy"], trim="a4")
    if output.suffix.lower() != ".pdf" and not is_stream(output):
        raise SudokitError(f"can't write {output}: a worksheet is a PDF, so its name must end in .pdf")
    if not is_stream(output) and writable_target(output) in map(_real, files_in_use(settings)):
        raise SudokitError(f"can't write {output}: this run also uses that file for something else")
    imprint, design = settings.imprint, settings.design
    with speaking(settings.language), selected(settings, run) as selection:
        entries = selection.entries
        pdf = worksheet_pdf(entries, imprint.title, imprint.introduction, design.trim, design.per_page)
        with selection.recorded(), atomic_write(output) as file:
            file.write(pdf)
    return selection.printed([output], entries)


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))
