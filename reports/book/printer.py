"""The print-on-demand rules (Amazon KDP paperbacks), as data. Lengths are in points."""

import re
from math import dist
from typing import NamedTuple

from sudokit.core.errors import SudokitError

INCH = 72.0
MILLIMETRE = INCH / 25.4

LEAST_TYPE, LARGE_TYPE = 7.0, 18.0
LEAST_LINE = 0.9
LEAST_TINT = 0.10
LEAST_PAGES = 24
LEAST_MARGIN = 0.25 * INCH
# The inside margin in inches, for books of up to so many pages.
GUTTERS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, 828: 0.875}
# Inches of spine for each page.
PAPERS = {"white": 0.002252, "cream": 0.0025}
# The most pages that can be bound, which is fewer for the largest sheets.
MOST_PAGES = {"white": 828, "cream": 776}
MOST_TALL_PAGES = {"white": 780, "cream": 730}
MOST_WIDE_PAGES = {"white": 590, "cream": 550}
SPINE_TEXT_PAGES = 80
SPINE_CLEARANCE = 0.0625 * INCH
BLEED = 0.125 * INCH
COVER_MARGIN = 0.25 * INCH
LEAST_DPI = 300
# The trims that the layout is made for, whether or not a printer offers them.
WIDTHS, HEIGHTS = (4 * INCH, 12 * INCH), (6 * INCH, 17 * INCH)
_UNITS = {"": INCH, "in": INCH, "cm": 10 * MILLIMETRE, "mm": MILLIMETRE}
BARCODE = 2 * INCH, 1.2 * INCH


class Trim(NamedTuple):
    name: str
    width: float
    height: float

    @property
    def is_listed(self) -> bool:
        """Whether it is among the printer's standard sizes."""
        return any(dist(self[1:], trim[1:]) < 0.1 for name, trim in TRIMS.items() if name not in UNLISTED)

    def most_pages(self, paper: str) -> int:
        if self.width >= 8.5 * INCH:
            return MOST_WIDE_PAGES[paper]
        return (MOST_TALL_PAGES if self.height > 11 * INCH else MOST_PAGES)[paper]


class Box(NamedTuple):
    """Measured from a page's bottom left corner."""

    left: float
    bottom: float
    right: float
    top: float


class Wrap(NamedTuple):
    """The cover as one sheet, bleed included. Text stays in `back`, `front` and `spine_text`."""

    width: float
    height: float
    spine: float
    back: Box
    front: Box
    spine_text: Box | None
    barcode: Box


def _in_inches(name: str) -> Trim:
    width, height = (float(length) * INCH for length in name.split("x"))
    return Trim(name, width, height)


TRIMS = {
    trim.name: trim
    for trim in (
        *map(_in_inches, ("5x8", "5.25x8", "5.5x8.5", "6x9", "7x10", "8x10")),
        *map(_in_inches, ("8.27x11.69", "8.5x8.5", "8.5x11")),
        Trim("a5", 148 * MILLIMETRE, 210 * MILLIMETRE),
        Trim("a4", 210 * MILLIMETRE, 297 * MILLIMETRE),
        Trim("letter", 8.5 * INCH, 11 * INCH),
        Trim("legal", 8.5 * INCH, 14 * INCH),
    )
}
# The rules here are for the others.
UNLISTED = {"legal"}


def read_trim(text: str) -> Trim:
    """One of TRIMS, or a width and height such as `6.14x9.21` or `170x240mm`. Raises ValueError."""
    name = "".join(text.lower().replace("×", "x").split())
    if name in TRIMS:
        return TRIMS[name]
    if not (match := re.fullmatch(r"(\d+(?:\.\d+)?)x(\d+(?:\.\d+)?)(in|cm|mm|)", name)):
        raise ValueError(
            f"can't be {text!r:.80}; choose from {', '.join(TRIMS)}, or give a size such as 6.14x9.21 or"
            " 170x240mm"
        )
    width, height = (float(length) * _UNITS[match[3]] for length in match.group(1, 2))
    if not (WIDTHS[0] <= width <= WIDTHS[1] and HEIGHTS[0] <= height <= HEIGHTS[1]):
        raise ValueError(
            f"can't be {text!r:.80}; it must be 4 to 12 in wide and 6 to 17 in high (102 to 304 by 153 to"
            " 431 mm)"
        )
    return Trim(name, width, height)


def gutter(pages: int) -> float:
    return INCH * next((width for most, width in GUTTERS.items() if pages <= most), max(GUTTERS.values()))


def require_bindable(trim: Trim, paper: str, pages: int) -> None:
    if pages > trim.most_pages(paper):
        raise SudokitError(
            f"the book needs at least {pages:,} pages, and the trim {trim.name} may have at most"
            f" {trim.most_pages(paper)} on {paper} paper: use fewer puzzles, or more on a page"
        )


def wrap(trim: Trim, paper: str, pages: int) -> Wrap:
    spine = pages * PAPERS[paper] * INCH
    fold, edge = BLEED + trim.width, BLEED + COVER_MARGIN
    width, height = 2 * fold + spine, trim.height + 2 * BLEED
    back = Box(edge, edge, fold - COVER_MARGIN, height - edge)
    front = Box(fold + spine + COVER_MARGIN, edge, width - edge, height - edge)
    strip = Box(fold + SPINE_CLEARANCE, edge, fold + spine - SPINE_CLEARANCE, height - edge)
    barcode = Box(back.right - BARCODE[0], edge, back.right, edge + BARCODE[1])
    return Wrap(width, height, spine, back, front, strip if pages >= SPINE_TEXT_PAGES else None, barcode)
