"""Margins, type sizes and how grids share a page, in points. What can't meet the rules is refused here."""

from collections.abc import Sequence
from contextlib import suppress
from math import ceil, floor
from typing import NamedTuple

from sudokit.core.errors import SudokitError
from sudokit.reports.book.model import PER_PAGE, Design
from sudokit.reports.book.printer import INCH, LEAST_PAGES, gutter, require_bindable
from sudokit.reports.pictures.lettering import mark_size
from sudokit.reports.pictures.shapes import CELL

# The printer's gutter only keeps ink out of the binding; a hand with a pencil needs more.
GUTTER_EASE = 0.3 * INCH
QR_SIDE = 48.0
# Cells, as multiples of their digits' type size.
USUAL_CELL, TIGHTEST_CELL = 1.55, 1.28
LEAST_PUZZLE_CELL = 12.0
# Where sums take a corner of the cells, pencil marks need more of the rest.
CLUE_EASE = 1.4
ANSWER_CELL, LEAST_ANSWER_CELL = 11.0, 10.0
# Widths of a caption, as multiples of its type size.
CAPTION_LINE, PANEL = 11.5, 7.4
# Before the first chapter and between the last and the answers, hints aside.
FIXED_PAGES = 6
# What a hint takes on average and at least, in squares of the type size.
HINT_AREA, LEAST_HINT_AREA = 75, 25


class Extent(NamedTuple):
    """As much of a chapter as its layout depends on. `marked` puzzles have candidates as clues.

    `size` counts rows. Drawn clues may take a `margin`, in cells, and need cells of `least_cell`.
    """

    puzzles: int
    size: int
    per_page: int | None = None
    marked: bool = False
    captioned: bool = False
    margin: float = 0
    least_cell: float = 0

    @property
    def across(self) -> float:
        return self.size + 2 * self.margin


class Frame(NamedTuple):
    """The margins, the text block between them, and the sizes of running text and of notes."""

    inside: float
    outside: float
    top: float
    bottom: float
    width: float
    height: float
    body: float
    small: float


class Sheet(NamedTuple):
    """Grids of `side` on a page. A caption takes `head` above and `foot` below, or a `panel` beside.

    The publisher's own caption has the top `label` of the head.
    """

    columns: int
    rows: int
    side: float
    digit: float
    caption: float
    note: float
    head: float
    foot: float = 0
    panel: float = 0
    label: float = 0

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    def pages(self, grids: int) -> int:
        return ceil(grids / self.capacity)


class Layout(NamedTuple):
    """Sheets go by chapter for the puzzles, and by size for the answers."""

    frame: Frame
    puzzles: list[Sheet]
    answers: dict[int, Sheet]
    fewest_pages: int
    likely_pages: int


def lay_out(design: Design, extents: Sequence[Extent], pages: int = 0) -> Layout:
    """With margins for a book of at least `pages` pages."""
    frame = frame_of(design, pages)
    # A short book would rather have roomy puzzles than a tail of empty pages,
    for most in range(len(PER_PAGE), 0, -1):
        layout = _layout(design, frame, extents, PER_PAGE[:most], ANSWER_CELL)
        if layout.fewest_pages >= LEAST_PAGES - FIXED_PAGES // 2:
            break
    # and a long one small grids than no binding.
    for least in range(len(PER_PAGE)):
        if layout.likely_pages > design.trim.most_pages(design.paper):
            with suppress(SudokitError):
                layout = _layout(design, frame, extents, PER_PAGE[least:], LEAST_ANSWER_CELL)
    require_bindable(design.trim, design.paper, layout.fewest_pages)
    if gutter(layout.likely_pages) > gutter(pages):
        return lay_out(design, extents, layout.likely_pages)
    return layout


def least_marked_cell(design: Design, size: int, lowered: bool = False) -> float:
    """The smallest cell whose pencil marks may be printed."""
    return design.least_type * CELL / mark_size(size, lowered)


def too_small(design: Design, what: str, cell: float, needed: float, remedy: str) -> SudokitError:
    kind = " in large print" * design.large_print
    return SudokitError(
        f"{what} won't fit the trim {design.trim.name}{kind}: cells would be {cell:.1f} pt wide, and"
        f" {needed:.1f} pt are needed for legible type of {design.least_type:g} pt or more. Use {remedy}"
    )


def _layout(
    design: Design, frame: Frame, extents: Sequence[Extent], per_page: Sequence[int], answer_cell: float
) -> Layout:
    puzzles = [_puzzle_sheet(design, frame, extent, per_page) for extent in extents]
    answers = {extent.size: _answer_sheet(design, frame, extent.size, answer_cell) for extent in extents}
    opened, answered = ("openers" not in design.omit), ("answers" not in design.omit)
    grid_pages = sum(
        opened + sheet.pages(extent.puzzles) + answered * extent.puzzles // answers[extent.size].capacity
        for sheet, extent in zip(puzzles, extents, strict=True)
    )
    hints = (
        design.hints
        * sum(extent.puzzles for extent in extents)
        * frame.body**2
        / (frame.width * frame.height)
    )
    fewest = max(FIXED_PAGES - len(design.omit), 0) + grid_pages
    likely = fewest + FIXED_PAGES + len(extents) + ceil(hints * HINT_AREA)
    return Layout(frame, puzzles, answers, fewest + floor(hints * LEAST_HINT_AREA), likely)


def frame_of(design: Design, pages: int) -> Frame:
    trim, least = design.trim, design.least_type
    growth = trim.width / INCH - 6
    body, small = max(least, 11 + 0.7 * growth + 2 * design.for_children), max(least, 8.5 + 0.4 * growth)
    inside, outside = gutter(pages) + GUTTER_EASE, (0.5 + 0.05 * growth) * INCH
    top, bottom = 0.58 * INCH + 1.8 * small, 0.54 * INCH + 1.3 * small
    width, height = trim.width - inside - outside, trim.height - top - bottom
    return Frame(inside, outside, top, bottom, width, height, body, small)


def _puzzle_sheet(design: Design, frame: Frame, extent: Extent, per_page: Sequence[int]) -> Sheet:
    """Unless told, as many on a page as leave room to write, or else the first of `per_page`."""
    size, across, asked = extent.size, extent.across, extent.per_page or design.per_page
    needed = max(LEAST_PUZZLE_CELL, TIGHTEST_CELL * design.least_type, extent.least_cell)
    needed = max(needed, least_marked_cell(design, size) * extent.marked)
    roomy = max(needed, 2.4 * design.least_type, 36 if size <= 6 else 24, CLUE_EASE * extent.least_cell)
    choices = [asked] if asked else per_page[::-1]
    sheets = (_shared_page(design, frame, extent, count) for count in choices)
    sheet = next(each for each in sheets if each.side >= roomy * across or each.capacity == choices[-1])
    needed = max(needed, 0 if sheet.panel else CAPTION_LINE * sheet.caption / across)
    if sheet.side < needed * across:
        what = f"{size}x{size} puzzles{' with candidates' * extent.marked}, {sheet.capacity} a page,"
        remedy = "fewer on a page or " * (sheet.capacity > 1) + "a larger trim"
        raise too_small(design, what, sheet.side / across, needed, remedy)
    return sheet


def _shared_page(design: Design, frame: Frame, extent: Extent, count: int) -> Sheet:
    """The arrangement that gives the largest grids."""
    caption = max(design.least_type, frame.body + {1: 1.5, 2: 0, 4: -1.5, 6: -2}[count])
    note = max(design.least_type, 0.78 * caption)
    size, label = extent.across, 1.5 * note * extent.captioned
    head, foot = 1.9 * caption + label, (QR_SIDE + 9 if design.qr else 1.7 * note)
    gap = 10 + caption

    def sheet(columns: int, head: float, foot: float, panel: float) -> Sheet:
        rows = count // columns
        across = (frame.width + gap) / columns - gap - panel
        down = (frame.height + gap) / rows - gap - head - foot
        side = min(across, down, 72 * size)
        digit = max(design.least_type, min(side / size / USUAL_CELL, 12 + side / size / 3))
        return Sheet(columns, rows, side, digit, caption, note, head, foot, panel, 0 if panel else label)

    options = [sheet(columns, head, foot, 0) for columns in (1, 2, 3) if count % columns == 0]
    beside = sheet(1, 0, 0, PANEL * caption)
    if count == 2 and beside.side >= 10 * caption + QR_SIDE + 2 * label:
        options.append(beside)
    return max(options, key=lambda option: option.side)


def _answer_sheet(design: Design, frame: Frame, size: int, cell: float) -> Sheet:
    """As many as fit, then as large as they can be."""
    least, note = design.least_type, max(design.least_type, 0.92 * frame.small)
    cell = max(TIGHTEST_CELL * least, cell)
    smallest, head, gap = max(cell * size, 7.5 * note), 1.45 * note, 4 + 0.85 * note
    smallest = max(smallest, frame.width / 4.6)
    columns = floor((frame.width + gap) / (smallest + gap))
    rows = floor((frame.height + gap) / (smallest + head + gap))
    if not columns or not rows:
        raise too_small(design, f"a {size}x{size} answer", frame.width / size, cell, "a larger trim")
    side = min((frame.width + gap) / columns - gap, (frame.height + gap) / rows - gap - head)
    return Sheet(columns, rows, side, max(least, side / size / 1.45), note, note, head)
