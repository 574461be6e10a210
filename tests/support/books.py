"""Reads a finished book as a reader would: by what stands where on its pages."""

from ctypes import c_int, c_uint
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

import sudokit

SMALLEST_GRID = 60


class Grid(NamedTuple):
    page: int
    digits: str
    caption: str


def small_book(folder, **settings):
    return sudokit.book(output=folder, **{"n": 2, "levels": ["easy"], "seed": 1, "hints": False} | settings)


def texts(path):
    """Each page's text, with single spaces."""
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(path)]


def contents_of(folder):
    return {
        path: path.read_bytes() for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock"
    }


def grids(path, size=9):
    """Every grid with digits after the first chapter's opener, in reading order, with the words beside it."""
    pages = pypdfium2.PdfDocument(path)
    first = next(
        index
        for index, text in enumerate(texts(path))
        if text.lower().replace(" ", "").startswith("chapter1")
    )
    for index in range(first + 1, len(pages)):
        text = pages[index].get_textpage()
        signs = [
            (chr(raw.FPDFText_GetUnicode(text, at)), text.get_charbox(at)) for at in range(text.count_chars())
        ]
        signs = [(sign, (box[0] + box[2]) / 2, (box[1] + box[3]) / 2) for sign, box in signs if sign.strip()]
        for left, bottom, right, top in sorted(
            _frames(pages[index]), key=lambda box: (-round(box[3]), box[0])
        ):
            cells, side = ["."] * size**2, (right - left) / size
            for sign, x, y in signs:
                if left < x < right and bottom < y < top:
                    cell = int((top - y) / side) * size + int((x - left) / side)
                    assert cells[cell] == ".", f"two signs share a cell on page {index + 1}"
                    cells[cell] = sign
            above = text.get_text_bounded(left, top, right, top + 12)
            beside = text.get_text_bounded(0, bottom, left, top)
            if set(cells) != {"."}:
                caption = beside if "." in cells else above
                yield Grid(index + 1, "".join(cells), " ".join(caption.split()))


def _frames(page):
    """The large squares that are stroked in black."""
    for thing in page.get_objects([raw.FPDF_PAGEOBJ_PATH]):
        left, bottom, right, top = thing.get_bounds()
        colour = c_uint(), c_uint(), c_uint(), c_uint()
        raw.FPDFPageObj_GetStrokeColor(thing, *colour)
        is_square = right - left > SMALLEST_GRID and abs(right - left - top + bottom) < 1
        filled, stroked = c_int(), c_int()
        raw.FPDFPath_GetDrawMode(thing, filled, stroked)
        if is_square and stroked.value and colour[0].value == 0:
            yield left, bottom, right, top
