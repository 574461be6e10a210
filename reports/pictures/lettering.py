"""The digits and words on a board, as SVG text. Rows are cached, since a step changes few of them."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from html import escape
from math import ceil, sqrt

from sudokit.core.geometry import SYMBOLS, Candidate, Cell
from sudokit.core.model.position import digits_in
from sudokit.reports.pictures.shapes import centre

DIGIT_SIZE = 34


def mark_pitch(size: int) -> int:
    """The distance between a cell's pencil marks."""
    return 24 if size <= 4 else 18 if size <= 9 else 14


def mark_size(size: int) -> float:
    return round(mark_pitch(size) * 0.86, 1)


@cache
def mark_at(candidate: Candidate, size: int) -> complex:
    across = ceil(sqrt(size))
    down, along = divmod(candidate.digit - 1, across)
    middle = complex(across - 1, ceil(size / across) - 1) / 2
    return centre(candidate.cell) + (complex(along, down) - middle) * mark_pitch(size)


def group(texts: str, font_size: float, paint: str, weight: int = 400) -> str:
    return f'<g font-size="{font_size:g}" font-weight="{weight}" {paint}>{texts}</g>' if texts else ""


def words(placed: Iterable[tuple[complex, str]], font_size: float) -> str:
    return "".join(_text([at], escape(word), font_size) for at, word in placed)


def symbols(placed: Iterable[tuple[complex, int]], font_size: float) -> str:
    """One `text` element for all the digits of a line, which keeps a page of boards small."""
    lines: dict[float, dict[complex, str]] = {}
    for at, digit in placed:
        lines.setdefault(at.imag, {})[at] = SYMBOLS[digit - 1]
    return "".join(_text(list(line), "".join(line.values()), font_size) for line in lines.values())


def marks(candidates: Iterable[Candidate], size: int) -> str:
    return symbols(((mark_at(each, size), each.digit) for each in candidates), mark_size(size))


def grid_of_digits(digits: bytes, size: int) -> str:
    return "".join(_digit_row(row + 1, digits[row * size : (row + 1) * size]) for row in range(size))


def grid_of_marks(masks: Sequence[int], size: int) -> str:
    return "".join(_mark_row(row + 1, tuple(masks[row * size : (row + 1) * size])) for row in range(size))


@lru_cache(maxsize=256)
def _digit_row(row: int, digits: bytes) -> str:
    filled = ((centre(Cell(row, column)), digit) for column, digit in enumerate(digits, 1) if digit)
    return symbols(filled, DIGIT_SIZE)


@lru_cache(maxsize=256)
def _mark_row(row: int, masks: tuple[int, ...]) -> str:
    present = (Candidate(row, at, digit) for at, mask in enumerate(masks, 1) for digit in digits_in(mask))
    return marks(present, len(masks))


def _text(points: list[complex], content: str, font_size: float) -> str:
    """Centred by hand, since not every SVG reader knows `dominant-baseline`."""
    xs = " ".join([str(round(at.real)) for at in points])
    return f'<text x="{xs}" y="{round(points[0].imag + 0.355 * font_size)}">{content}</text>'
