"""Runs Typst: the interior first, since the margins and the cover depend on its page count."""

import json
from collections.abc import Iterable
from dataclasses import astuple
from pathlib import Path
from typing import NamedTuple

from sudokit.core.errors import SudokitError
from sudokit.reports.book import content
from sudokit.reports.book.fonts import Typefaces, typefaces
from sudokit.reports.book.layout import GUTTER_EASE, Extent, lay_out
from sudokit.reports.book.measure import count_pages
from sudokit.reports.book.model import Book, Chapter, Design, Imprint
from sudokit.reports.book.printer import gutter, require_bindable, wrap

TEMPLATES = Path(__file__).parent / "templates"
_OVERFLOW = "overflow: "


class Printed(NamedTuple):
    interior: bytes
    cover: bytes
    pages: int


def typeset(book: Book) -> Printed:
    design = book.design
    faces = typefaces_for(book.imprint, design, (each.title + each.text for each in book.chapters))
    shared, extents = content.shared(book, faces.families), list(map(_extent, book.chapters))
    pages = 0
    while True:
        layout = lay_out(design, extents, pages)
        interior = _compile("interior", faces, shared | content.Interior(book, layout).data())
        pages = count_pages(interior)
        require_bindable(design.trim, design.paper, pages)
        if layout.frame.inside >= gutter(pages) + GUTTER_EASE:
            break
    outside = content.cover(book, wrap(design.trim, design.paper, pages))
    return Printed(interior, _compile("cover", faces, shared | outside), pages)


def typefaces_for(imprint: Imprint, design: Design, others: Iterable[str]) -> Typefaces:
    return typefaces([*astuple(imprint), design.qr, *others], design.font)


def _extent(chapter: Chapter) -> Extent:
    marked = any(entry.puzzle.clue_marks for entry in chapter.entries)
    return Extent(len(chapter.entries), chapter.entries[0].puzzle.size, chapter.per_page, marked)


def _compile(name: str, faces: Typefaces, data: content.Data) -> bytes:
    import typst

    compiler = typst.Compiler(
        TEMPLATES / f"{name}.typ", font_paths=faces.fonts, sys_inputs={"book": json.dumps(data)}
    )
    try:
        pdf = compiler.compile(format="pdf", pdf_tags=False)
    except typst.TypstError as error:
        if what := error.message.partition(_OVERFLOW)[2]:
            trim, least = data["trim"]["name"], data["least"]
            raise SudokitError(f"the {what} is too long for the trim {trim}, even at {least:g} pt") from error
        raise SudokitError(f"can't typeset the {name}: {error.message}") from error
    assert isinstance(pdf, bytes)
    return pdf
