"""Measures finished PDFs against the printer's rules. It trusts nothing that the typesetter intended."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import Any

from sudokit.core.errors import SudokitError
from sudokit.reports.book import printer
from sudokit.reports.book.measure import Page, measured
from sudokit.reports.book.model import Design
from sudokit.reports.book.pdfium import count_pages
from sudokit.reports.book.printer import INCH, Box, Wrap

# PDFs round their numbers: this much, in points, is not a fault.
SLACK = 0.004
SIZE_SLACK = 0.05
PAGES_AT_ONCE = 6

# The rule that is broken, and the cause in words.
Fault = tuple[str, str]


class PreflightError(SudokitError):
    """A PDF breaks the printer's rules. The message gives the first breach of each rule."""


def preflight(
    interior: bytes, cover: bytes, design: Design, spread: Callable[..., Iterable[Any]] = map
) -> None:
    """`spread` is a `map`, which may use other processes."""
    pages = count_pages(interior)
    runs = (range(first, min(first + PAGES_AT_ONCE, pages)) for first in range(0, pages, PAGES_AT_ONCE))
    inside = chain.from_iterable(spread(partial(_interior, interior, design, pages), runs))
    firsts: dict[str, str] = {}
    for rule, cause in chain(_length(design, pages), inside, _cover(cover, design, pages)):
        firsts.setdefault(rule, cause)
    if firsts:
        raise PreflightError("the preflight failed: " + "; ".join(firsts.values()))


def has_spine_text(cover: bytes, wrap: Wrap) -> bool:
    return any(wrap.spine_text and _holds(wrap.spine_text, text) for text in measured(cover)[0].texts)


def page_faults(page: Page, design: Design) -> Iterator[Fault]:
    """What is wrong with it wherever it stands in the interior."""
    yield from _sheet(page, design, design.trim.width, design.trim.height)
    if page.least_tint < printer.LEAST_TINT:
        yield "tint", f"has a {page.least_tint:.0%} grey fill, under {printer.LEAST_TINT:.0%}"


def _length(design: Design, pages: int) -> Iterator[Fault]:
    most = design.trim.most_pages(design.paper)
    if pages % 2 or not printer.LEAST_PAGES <= pages <= most:
        wanted = f"an even number from {printer.LEAST_PAGES} to {most} on {design.paper} paper"
        yield "pages", f"the interior has {pages} pages, and needs {wanted}"


def _interior(pdf: bytes, design: Design, pages: int, indices: range) -> list[Fault]:
    return [
        (rule, f"page {number} {cause}")
        for number, page in enumerate(measured(pdf, indices), indices.start + 1)
        for rule, cause in chain(page_faults(page, design), _margins(page, number, pages))
    ]


def _cover(pdf: bytes, design: Design, pages: int) -> Iterator[Fault]:
    wrap, sheets = printer.wrap(design.trim, design.paper, pages), count_pages(pdf)
    if sheets != 1:
        yield "cover sheets", f"the cover has {sheets} pages, and must be one"
        return
    (page,) = measured(pdf)
    for rule, cause in _sheet(page, design, wrap.width, wrap.height):
        yield f"cover {rule}", f"the cover {cause}"
    for text in page.texts:
        if _overlap(text, wrap.barcode):
            yield "barcode", "the cover has text where the barcode goes"
        if any(area and _holds(area, text) for area in (wrap.back, wrap.front, wrap.spine_text)):
            continue
        if text.right <= wrap.back.right or text.left >= wrap.front.left or not _upright(wrap.back, text):
            yield "edge", f"the cover has text within {printer.COVER_MARGIN / INCH} in of the trim"
        elif wrap.spine_text:
            yield "spine", "the cover has text too near the folds of the spine"
        else:
            yield "spine", f"the cover has text at the spine, which takes {printer.SPINE_TEXT_PAGES} pages"


def _sheet(page: Page, design: Design, width: float, height: float) -> Iterator[Fault]:
    if max(abs(page.width - width), abs(page.height - height)) > SIZE_SLACK:
        yield "size", f"is {_inches(page.width, page.height)}, not {_inches(width, height)}"
    if page.annotations:
        yield "annotations", "has links or other annotations"
    if page.least_type < design.least_type - SLACK:
        yield "type", f"has {page.least_type:.3g} pt type, under {design.least_type:g} pt"
    if page.least_line < printer.LEAST_LINE - SLACK:
        yield "line", f"has a {page.least_line:.3g} pt line, under {printer.LEAST_LINE} pt"
    for font in page.fonts.values():
        if not font.embedded:
            yield "embedding", f"uses the font {font.name}, which is not embedded"
        if font.serif and design.large_print:
            yield "serif", f"uses the serif font {font.name}, and large print must be sans serif"


def _margins(page: Page, number: int, pages: int) -> Iterator[Fault]:
    """Odd pages are on the right, so they are bound on their left."""
    if not (ink := page.texts + page.drawings):
        return
    lefts, bottoms, rights, tops = zip(*ink, strict=True)
    left, right = min(lefts), page.width - max(rights)
    inside, outside = (left, right) if number % 2 else (right, left)
    margins = {"inside": inside, "outside": outside, "top": page.height - max(tops), "bottom": min(bottoms)}
    for name, margin in margins.items():
        least = printer.gutter(pages) if name == "inside" else printer.LEAST_MARGIN
        if margin < least - SLACK:
            yield name, f"has {margin / INCH:.2f} in of {name} margin, under {least / INCH:g} in"


def _inches(width: float, height: float) -> str:
    return f"{width / INCH:.6g} x {height / INCH:.6g} in"


def _upright(area: Box, box: Box) -> bool:
    return area.bottom <= box.bottom and box.top <= area.top


def _holds(area: Box, box: Box) -> bool:
    return area.left <= box.left and box.right <= area.right and _upright(area, box)


def _overlap(a: Box, b: Box) -> bool:
    return a.left < b.right and b.left < a.right and a.bottom < b.top and b.bottom < a.top
