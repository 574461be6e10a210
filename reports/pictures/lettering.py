"""The digits and words on a board, as SVG text. Rows are cached, since a step changes few of them."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from html import escape
from math import ceil, sqrt
from typing import NamedTuple

from sudokit.core.geometry import Candidate, Cell, Geometry
from sudokit.core.model.position import digits_in
from sudokit.reports.pictures.shapes import centre

DIGIT_SIZE = 34


class Script(NamedTuple):
    """How digits are written: with these `signs`, and an element for each or, `by_line`, for each line.

    Pencil marks are `lowered` where clues are written along the top of cells.
    """

    signs: tuple[str, ...]
    by_line: bool
    lowered: bool = False


def mark_pitch(size: int, lowered: bool = False) -> float:
    """The distance between a cell's pencil marks."""
    if lowered:
        return 20 if size <= 4 else 16 if size <= 6 else 13.4 if size <= 9 else 10.2
    return 24 if size <= 4 else 18 if size <= 9 else 14


def mark_size(size: int, lowered: bool = False) -> float:
    return round(mark_pitch(size, lowered) * (1 if lowered else 0.86), 1)


@cache
def mark_at(candidate: Candidate, size: int, lowered: bool = False) -> complex:
    across = ceil(sqrt(size))
    down, along = divmod(candidate.digit - 1, across)
    middle = complex(across - 1, ceil(size / across) - 1) / 2
    offset = (complex(along, down) - middle) * mark_pitch(size, lowered)
    if lowered:
        offset = complex(offset.real * 1.18, offset.imag + 5.5)
    return centre(candidate.cell) + offset


def group(texts: str, font_size: float, paint: str, weight: int = 400) -> str:
    """MuPDF would not inherit the anchor from the root."""
    font = f'font-size="{font_size:g}" font-weight="{weight}" text-anchor="middle"'
    return f"<g {font} {paint}>{texts}</g>" if texts else ""


def words(placed: Iterable[tuple[complex, str]], font_size: float) -> str:
    return "".join(_text([at], escape(word), font_size) for at, word in placed)


def symbols(placed: Iterable[tuple[complex, int]], font_size: float, script: Script) -> str:
    signs = {at: script.signs[digit - 1] for at, digit in placed}
    if not script.by_line or len(script.signs[-1]) > 1:
        return "".join(_sign(at, sign, font_size) for at, sign in signs.items())
    lines: dict[float, list[complex]] = {}
    for at in signs:
        lines.setdefault(at.imag, []).append(at)
    return "".join(_text(line, "".join(signs[at] for at in line), font_size) for line in lines.values())


def marks(candidates: Iterable[Candidate], script: Script) -> str:
    size = len(script.signs)
    placed = ((mark_at(each, size, script.lowered), each.digit) for each in candidates)
    return symbols(placed, mark_size(size, script.lowered), script)


def grid_of_digits(shape: Geometry, digits: bytes, script: Script) -> str:
    rows = enumerate(shape.in_rows(digits, 0), 1)
    return "".join(_digit_row(row, bytes(each), script) for row, each in rows)


def grid_of_marks(shape: Geometry, masks: Sequence[int], script: Script) -> str:
    rows = enumerate(shape.in_rows(masks, 0), 1)
    return "".join(_mark_row(row, tuple(each), script) for row, each in rows)


@lru_cache(maxsize=256)
def _digit_row(row: int, digits: bytes, script: Script) -> str:
    filled = ((centre(Cell(row, column)), digit) for column, digit in enumerate(digits, 1) if digit)
    return symbols(filled, DIGIT_SIZE, script)


@lru_cache(maxsize=256)
def _mark_row(row: int, masks: tuple[int, ...], script: Script) -> str:
    present = (Candidate(row, at, digit) for at, mask in enumerate(masks, 1) for digit in digits_in(mask))
    return marks(present, script)


def _sign(at: complex, sign: str, font_size: float) -> str:
    if len(sign) == 1 or font_size >= DIGIT_SIZE:
        return _text([at], sign, font_size)
    # Marks from 10 up would run into their neighbours.
    smaller = round(0.8 * font_size)
    return f'<g font-size="{smaller}">{_text([at], sign, smaller)}</g>'


def _text(points: list[complex], content: str, font_size: float) -> str:
    """Centred by hand, since not every SVG reader knows `dominant-baseline`."""
    xs = " ".join([str(round(at.real)) for at in points])
    return f'<text x="{xs}" y="{round(points[0].imag + 0.355 * font_size)}">{content}</text>'
