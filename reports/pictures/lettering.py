"""The digits and words on a board, as SVG text. Rows are cached, since a step changes few of them."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from html import escape
from math import ceil, sqrt

from sudokit.core.geometry import Candidate, Cell
from sudokit.core.model.position import digits_in
from sudokit.reports.pictures.shapes import centre

DIGIT_SIZE = 34
# A puzzle's symbols, by digit from 1.
Signs = tuple[str, ...]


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
    """An element each, since many SVG readers heed only the first of a list of positions."""
    return "".join(_text(at, escape(word), font_size) for at, word in placed)


def symbols(placed: Iterable[tuple[complex, int]], font_size: float, signs: Signs) -> str:
    return "".join(_text(at, signs[digit - 1], font_size) for at, digit in placed)


def marks(candidates: Iterable[Candidate], signs: Signs) -> str:
    return "".join([_mark(each, signs) for each in candidates])


def grid_of_digits(digits: bytes, signs: Signs) -> str:
    size = len(signs)
    return "".join(_digit_row(row + 1, digits[row * size : (row + 1) * size], signs) for row in range(size))


def grid_of_marks(masks: Sequence[int], signs: Signs) -> str:
    size = len(signs)
    rows = (tuple(masks[row * size : (row + 1) * size]) for row in range(size))
    return "".join(_mark_row(row, each, signs) for row, each in enumerate(rows, 1))


@lru_cache(maxsize=256)
def _digit_row(row: int, digits: bytes, signs: Signs) -> str:
    filled = ((centre(Cell(row, column)), digit) for column, digit in enumerate(digits, 1) if digit)
    return symbols(filled, DIGIT_SIZE, signs)


@lru_cache(maxsize=256)
def _mark_row(row: int, masks: tuple[int, ...], signs: Signs) -> str:
    present = (Candidate(row, at, digit) for at, mask in enumerate(masks, 1) for digit in digits_in(mask))
    return marks(present, signs)


@lru_cache(maxsize=4096)
def _mark(candidate: Candidate, signs: Signs) -> str:
    at, sign, font_size = mark_at(candidate, len(signs)), signs[candidate.digit - 1], mark_size(len(signs))
    if len(sign) == 1:
        return _text(at, sign, font_size)
    # Numbers from 10 up would run into their neighbours.
    smaller = round(0.8 * font_size)
    return f'<g font-size="{smaller}">{_text(at, sign, smaller)}</g>'


def _text(at: complex, content: str, font_size: float) -> str:
    """Centred by hand, since not every SVG reader knows `dominant-baseline`."""
    return f'<text x="{round(at.real)}" y="{round(at.imag + 0.355 * font_size)}">{content}</text>'
