"""Runs Typst: first the outline, whose length settles the margins, the page numbers and the spine."""

import json
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import astuple
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from sudokit.core.errors import SudokitError
from sudokit.reports.book import content, pictures
from sudokit.reports.book.fonts import Typefaces, typefaces
from sudokit.reports.book.grid_pages import GridPages, answer_batches
from sudokit.reports.book.layout import GUTTER_EASE, Extent, lay_out
from sudokit.reports.book.model import Book, Chapter, Design, Imprint, OwnMatter
from sudokit.reports.book.pdfium import bound, count_pages
from sudokit.reports.book.printer import LEAST_PAGES, gutter, require_bindable, wrap

if TYPE_CHECKING:
    from typst import Compiler

TEMPLATES = Path(__file__).parent / "templates"
# Each holds a part in memory.
MOST_THREADS = 8
_OVERFLOW = "overflow: "
_MARKS = "query(metadata).map(mark => (mark.value, mark.location().page()))"


class Printed(NamedTuple):
    interior: bytes
    cover: bytes
    pages: int


def typeset(book: Book, threads: int = 1) -> Printed:
    design, own = book.design, book.own
    texts = [each.title + each.text for each in book.chapters] + [each.caption for each in book.entries]
    faces = typefaces_for(book.imprint, design, own, texts)
    press = _Press(faces, content.basics(book, faces.families))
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
        cover = pool.submit(
            press.pdf, "cover", summary | content.cover(book, wrap(design.trim, design.paper, pages))
        )
        parts = GridPages(book, layout, marks).parts(range(used + 1, pages + 1))
        pending = {part["pages"][0]["number"]: pool.submit(press.pdf, "grids", part) for part in parts}
        inserts = {first: part.result() for first, part in pending.items()}
        outside = cover.result()
    for name, own_pages in (("front", own.front_pages), ("back", own.back_pages)):
        inserts |= {marks[f"{name}-{place}"]: page.pdf for place, page in enumerate(own_pages) if page.pdf}
    return Printed(bound(outline, inserts), outside, pages)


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


class _Press(NamedTuple):
    faces: Typefaces
    basics: content.Data

    def pdf(self, template: str, data: content.Data) -> bytes:
        return self._compiled(self._compiler(template, data))

    def marked(self, template: str, data: content.Data) -> tuple[bytes, dict[str, int]]:
        """With the page of each of its marks."""
        compiler = self._compiler(template, data)
        return self._compiled(compiler), dict(json.loads(compiler.eval(_MARKS)))

    def _compiler(self, template: str, data: content.Data) -> "Compiler":
        from typst import Compiler

        inputs = {"book": json.dumps(self.basics | data)}
        return Compiler(TEMPLATES / f"{template}.typ", font_paths=self.faces.fonts, sys_inputs=inputs)

    def _compiled(self, compiler: "Compiler") -> bytes:
        from typst import TypstError

        try:
            pdf = compiler.compile(format="pdf", pdf_tags=False)
        except TypstError as error:
            if what := error.message.partition(_OVERFLOW)[2]:
                trim, least = self.basics["trim"]["name"], self.basics["least"]
                raise SudokitError(
                    f"the {what} is too long for the trim {trim}, even at {least:g} pt"
                ) from error
            raise SudokitError(f"can't typeset the book: {error.message}") from error
        assert isinstance(pdf, bytes)
        return pdf
