"""A puzzle in the book's print style, cropped to its border, at a real size. Lengths are in points."""

from dataclasses import replace
from typing import NamedTuple
from xml.etree import ElementTree

from sudokit.core.model.puzzle import Puzzle
from sudokit.reports.book import pictures
from sudokit.reports.book.printer import LEAST_TYPE, MILLIMETRE
from sudokit.reports.pictures.shapes import CELL
from sudokit.reports.svg import as_marked

USUAL_SIDE, USUAL_LEAST_CELL = 90 * MILLIMETRE, 8 * MILLIMETRE
# Between these sizes of cell, lines are as thick as in a book. Beyond them they scale with the picture.
SMALL_CELL, LARGE_CELL = 12, 60
# Room for the outer half of the border, in cells.
_EDGE = 0.07
_SVG = "http://www.w3.org/2000/svg"
ElementTree.register_namespace("", _SVG)


class Picture(NamedTuple):
    """A square."""

    svg: str
    side: float


def answered(puzzle: Puzzle, solution: bytes) -> Puzzle:
    """With every blank entered, so that the clues stay bold."""
    entries = bytes(0 if given else digit for given, digit in zip(puzzle.givens, solution, strict=True))
    return replace(puzzle, entries=entries)


def picture(puzzle: Puzzle, side: float | None = None) -> Picture:
    """With the entries and pencil marks that the puzzle carries. Without a `side`, cells suit a pencil."""
    across = pictures.across(puzzle.geometry)
    side = side or max(USUAL_SIDE, across * USUAL_LEAST_CELL)
    root = _drawn(puzzle, min(max(side / across, SMALL_CELL), LARGE_CELL))
    corner, extent = (
        f"{-(_EDGE + pictures.margin(puzzle.geometry)) * CELL:g}",
        f"{(across + 2 * _EDGE) * CELL:g}",
    )
    paper = {"x": corner, "y": corner, "width": extent, "height": extent, "fill": "#fff"}
    root.insert(0, ElementTree.Element(f"{{{_SVG}}}rect", paper))
    root.attrib |= {
        "viewBox": f"{corner} {corner} {extent} {extent}",
        "width": f"{side / MILLIMETRE:.5g}mm",
        "height": f"{side / MILLIMETRE:.5g}mm",
        "font-family": f"{root.attrib['font-family']},Helvetica,Arial,sans-serif",
    }
    return Picture(ElementTree.tostring(root, encoding="unicode"), side)


def _drawn(puzzle: Puzzle, cell: float) -> ElementTree.Element:
    # In a picture too small for the printer's least type, sums are as large as they have room to be.
    least_type = LEAST_TYPE * min(1, cell / pictures.least_cell(puzzle.geometry, LEAST_TYPE))
    return ElementTree.fromstring(pictures.plain(as_marked(puzzle), cell, least_type=least_type))
