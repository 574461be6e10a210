"""A worksheet: pages with a name line, the rules and puzzles, then the answers on pages of their own."""

from collections.abc import Sequence
from typing import NamedTuple

from sudokit.core.errors import SudokitError
from sudokit.core.words import language_code
from sudokit.reports.book.fonts import SHAPES_FONT, typefaces
from sudokit.reports.book.layout import CLUE_EASE
from sudokit.reports.book.model import Entry
from sudokit.reports.book.pictures import across, least_cell, without_clues
from sudokit.reports.book.printer import LEAST_LINE, LEAST_TYPE, MILLIMETRE, Trim
from sudokit.reports.sheets import wording
from sudokit.reports.sheets.picture import answered, picture
from sudokit.reports.sheets.render import typeset

# How many across and down, by the number on a page.
ARRANGEMENTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 12: (3, 4)}
MARGIN, GAP, CAPTION = 16 * MILLIMETRE, 22, 20
# What stands over the puzzles and over the answers, if the title and the rules are short.
HEAD, ANSWERS_HEAD = 115, 40
# Cells with room for a pencil, cells that can be read, and the largest that look right.
ROOMY_CELL, LEAST_CELL, MOST_CELL = 8.5 * MILLIMETRE, 4.5 * MILLIMETRE, 30 * MILLIMETRE


class Sheet(NamedTuple):
    across: int
    down: int
    side: float


def worksheet_pdf(
    entries: Sequence[Entry], title: str, text: str, paper: Trim, per_page: int | None
) -> bytes:
    cells = max(across(entry.puzzle.geometry) for entry in entries)
    least = max(LEAST_CELL, *(least_cell(entry.puzzle.geometry, LEAST_TYPE) for entry in entries))
    options = {count: _sheet(count, paper, HEAD, cells) for count in ARRANGEMENTS if count <= 6}
    sheet = (
        options[per_page]
        if per_page
        else _fullest(options, len(entries), cells * max(ROOMY_CELL, CLUE_EASE * least))
    )
    if sheet.side < cells * least:
        raise SudokitError(
            f"the cells would be only {sheet.side / cells / MILLIMETRE:.1f} mm wide on {paper.name} paper:"
            " put fewer puzzles on a page, or use larger paper"
        )
    options = {count: _sheet(count, paper, ANSWERS_HEAD, cells) for count in ARRANGEMENTS}
    answer_sheet = _fullest(options, len(entries), cells * LEAST_CELL)
    faces = typefaces([title, text])
    labels = [{"number": number, "caption": wording.caption(each)} for number, each in enumerate(entries, 1)]
    data = {
        "title": title,
        "author": "",
        "text": text.splitlines(),
        "words": wording.worksheet(entries),
        "language": language_code(),
        "families": [*faces.families, SHAPES_FONT],
        "least": LEAST_TYPE,
        "line": LEAST_LINE,
        "paper": paper._asdict(),
        "margin": MARGIN,
        "gap": GAP,
        "caption": CAPTION,
        "sheet": sheet._asdict(),
        "answer-sheet": answer_sheet._asdict(),
        "puzzles": [
            label | {"svg": picture(each.puzzle, sheet.side).svg}
            for label, each in zip(labels, entries, strict=True)
        ],
        "answers": [
            label
            | {"svg": picture(answered(without_clues(each.puzzle), each.solution), answer_sheet.side).svg}
            for label, each in zip(labels, entries, strict=True)
        ],
    }
    return typeset("worksheet", data, faces)


def _sheet(count: int, paper: Trim, head: float, cells: float) -> Sheet:
    columns, down = ARRANGEMENTS[count]
    wide = (paper.width - 2 * MARGIN + GAP) / columns - GAP
    high = (paper.height - 2 * MARGIN - head + GAP) / down - GAP - CAPTION
    return Sheet(columns, down, min(wide, high, cells * MOST_CELL))


def _fullest(options: dict[int, Sheet], puzzles: int, least_side: float) -> Sheet:
    """The fewest pages, and then the largest grids."""
    fitting = [count for count, sheet in options.items() if sheet.side >= least_side] or [1]
    return options[min(fitting, key=lambda count: (-(-puzzles // count), count))]
