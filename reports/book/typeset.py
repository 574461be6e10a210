"""Sets a book: first the outline, whose length settles the margins, the page numbers and the spine."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import astuple
from typing import NamedTuple

from sudokit.reports.book import content, pictures
from sudokit.reports.book.fonts import Typefaces, typefaces
from sudokit.reports.book.grid_pages import GridPages, answer_batches
from sudokit.reports.book.layout import GUTTER_EASE, Extent, lay_out
from sudokit.reports.book.model import Book, Chapter, Design, Imprint, OwnMatter
from sudokit.reports.book.pdfium import bound, count_pages, front_picture
from sudokit.reports.book.press import Press
from sudokit.reports.book.printer import LEAST_PAGES, gutter, require_bindable, wrap

# Each holds a part in memory.
MOST_THREADS = 8


class Printed(NamedTuple):
    """Two PDFs, and the `front` of the cover as a picture."""

    interior: bytes
    cover: bytes
    front: bytes
    pages: int


def typeset(book: Book, threads: int = 1) -> Printed:
    design, own = book.design, book.own
    texts = [each.title + each.text for each in book.chapters] + [each.caption for each in book.entries]
    faces = typefaces_for(book.imprint, design, own, texts)
    press = Press("book", "book", faces, content.basics(book, faces.families))
    summary, extents, pages = content.summary(book), [_extent(each, design) for each in book.chapters], 0
    while True:
        layout = lay_out(design, extents, pages)
        outline, marks = press.marked(
            "interior", summary | content.outline(book, layout, len(answer_batches(book, layout)))
        )
        used = count_pages(outline)
        pages = max(LEAST_PAGES, used + used % 2)
        require_bindable(design.trim, design.paper, pages)
        if layout.frame.inside >= gutter(pages) + GUTTER_EASE:
            break
    # Typst lets go of the interpreter while it works, and its own threads would not outlive a fork.
    with _pool(threads) as pool:
        outside = summary | content.cover(book, wrap(design.trim, design.paper, pages))
        cover = pool.submit(press.pdf, "cover", outside)
        front = pool.submit(lambda: front_picture(cover.result(), design.trim))
        parts = GridPages(book, layout, marks).parts(range(used + 1, pages + 1))
        pending = {part["pages"][0]["number"]: pool.submit(press.pdf, "grids", part) for part in parts}
        inserts = {first: part.result() for first, part in pending.items()}
    for name, own_pages in (("front", own.front_pages), ("back", own.back_pages)):
        inserts |= {marks[f"{name}-{place}"]: page.pdf for place, page in enumerate(own_pages) if page.pdf}
    return Printed(bound(outline, inserts), cover.result(), front.result(), pages)


def typefaces_for(imprint: Imprint, design: Design, own: OwnMatter, others: Iterable[str]) -> Typefaces:
    pages = (page.title + page.text for page in (*own.front_pages, *own.back_pages))
    return typefaces([*astuple(imprint), design.qr, *pages, *others], design.font)


def _extent(chapter: Chapter, design: Design) -> Extent:
    entries = chapter.entries
    marked, captioned = any(each.puzzle.clue_marks for each in entries), any(each.caption for each in entries)
    shapes = [each.puzzle.geometry for each in entries]
    margin = max(map(pictures.margin, shapes))
    least_cell = max(pictures.least_cell(shape, design.least_type) for shape in shapes)
    return Extent(len(entries), shapes[0].side, chapter.per_page, marked, captioned, margin, least_cell)


@contextmanager
def _pool(threads: int) -> Iterator[ThreadPoolExecutor]:
    pool = ThreadPoolExecutor(min(threads, MOST_THREADS))
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)
