"""Reads single pictures and their index as a user's programs would."""

import csv

import pypdfium2
from pypdfium2 import raw


def pictured(path, size=9, page=0):
    """The grid that fills a page of a PDF, by where its digits stand."""
    sheet = pypdfium2.PdfDocument(path)[page]
    text, side, cells = sheet.get_textpage(), sheet.get_width(), ["."] * size**2
    for at in range(text.count_chars()):
        if sign := chr(raw.FPDFText_GetUnicode(text, at)).strip():
            left, bottom, right, top = text.get_charbox(at)
            row, column = (
                int(size * middle / side) for middle in (side - (top + bottom) / 2, (left + right) / 2)
            )
            cells[row * size + column] = sign
    return "".join(cells)


def millimetres(path):
    return [round(length * 25.4 / 72, 1) for length in pypdfium2.PdfDocument(path)[0].get_size()]


def index_of(folder):
    with (folder / "index.csv").open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))
