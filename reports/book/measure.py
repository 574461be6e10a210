"""Reads what is really on the pages of a PDF, through PDFium. Lengths are in points."""

from collections.abc import Iterable
from contextlib import closing
from ctypes import addressof, c_float, c_int, c_uint, create_string_buffer
from dataclasses import dataclass, field
from math import hypot, inf, sqrt
from typing import Any, NamedTuple

import pypdfium2
from pypdfium2 import raw

from sudokit.reports.book.pdfium import opened
from sudokit.reports.book.printer import Box

_SERIF_FLAG = 2


class Font(NamedTuple):
    name: str
    embedded: bool
    serif: bool


@dataclass
class Page:
    """`texts` and `drawings` bound each thing printed. A tint is a grey fill's share of black."""

    width: float
    height: float
    annotations: int
    texts: list[Box] = field(default_factory=list)
    drawings: list[Box] = field(default_factory=list)
    fonts: dict[int, Font] = field(default_factory=dict)
    least_type: float = inf
    least_line: float = inf
    least_tint: float = inf


def measured(pdf: bytes, indices: Iterable[int] | None = None) -> list[Page]:
    """All the pages, unless some are named, counted from 0."""
    with opened(pdf) as document:
        return [_page(document[index]) for index in (range(len(document)) if indices is None else indices)]


def _page(source: Any) -> Page:
    with closing(source):
        page = Page(source.get_width(), source.get_height(), raw.FPDFPage_GetAnnotCount(source))
        for index in range(raw.FPDFPage_CountObjects(source)):
            _add(page, raw.FPDFPage_GetObject(source, index), None)
    return page


def _add(page: Page, thing: Any, outer: Any) -> None:
    """`outer` is the matrix of the forms that hold the thing, if any."""
    kind, own = raw.FPDFPageObj_GetType(thing), raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(thing, own)
    matrix = pypdfium2.PdfMatrix.from_raw(own).multiply(outer) if outer else own
    if kind == raw.FPDF_PAGEOBJ_FORM:
        inner = matrix if outer else pypdfium2.PdfMatrix.from_raw(own)
        for index in range(raw.FPDFFormObj_CountObjects(thing)):
            _add(page, raw.FPDFFormObj_GetObject(thing, index), inner)
        return
    edges = c_float(), c_float(), c_float(), c_float()
    raw.FPDFPageObj_GetBounds(thing, *edges)
    box = Box(*(edge.value for edge in edges))
    box = Box(*outer.on_rect(*box)) if outer else box
    if kind == raw.FPDF_PAGEOBJ_TEXT:
        page.texts.append(box)
        _add_type(page, thing, hypot(matrix.c, matrix.d))
    elif kind != raw.FPDF_PAGEOBJ_PATH or _add_path(page, thing, matrix):
        page.drawings.append(box)


def _add_type(page: Page, text: Any, scale: float) -> None:
    size, font = c_float(), raw.FPDFTextObj_GetFont(text)
    raw.FPDFTextObj_GetFontSize(text, size)
    page.least_type = min(page.least_type, size.value * scale)
    if (handle := addressof(font.contents)) not in page.fonts:
        buffer = create_string_buffer(256)
        raw.FPDFFont_GetBaseFontName(font, buffer, len(buffer))
        name = buffer.value.decode("ascii", "replace").rpartition("+")[2]
        serif = raw.FPDFFont_GetFlags(font) & _SERIF_FLAG or "serif" in name.lower()
        is_serif = bool(serif) and "sans" not in name.lower()
        page.fonts[handle] = Font(name, raw.FPDFFont_GetIsEmbedded(font) == 1, is_serif)


def _add_path(page: Page, path: Any, matrix: Any) -> bool:
    """Whether it leaves ink on the paper."""
    filled, stroked, tint = c_int(), c_int(), 0.0
    raw.FPDFPath_GetDrawMode(path, filled, stroked)
    if stroked.value:
        width = c_float()
        raw.FPDFPageObj_GetStrokeWidth(path, width)
        scale = sqrt(abs(matrix.a * matrix.d - matrix.b * matrix.c))
        page.least_line = min(page.least_line, width.value * scale)
    if filled.value:
        *colour, alpha = channels = c_uint(), c_uint(), c_uint(), c_uint()
        raw.FPDFPageObj_GetFillColor(path, *channels)
        tint = (1 - min(channel.value for channel in colour) / 255) * alpha.value / 255
        page.least_tint = min(page.least_tint, tint or inf)
    return bool(stroked.value or tint)
