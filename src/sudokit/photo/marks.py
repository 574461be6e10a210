"""Reads a screenshot's pencil marks: in the centre of a cell, in its corners, or each in its own place."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import cv2
import numpy as np

from sudokit.photo.arrays import Array, middles
from sudokit.photo.network import SIDE, Network, normalised

_FAINTEST = 22  # of 255
_SURE = np.log(0.8)
_ENLARGED = 0.59 * 40  # pixels high, as in training
# A digit's width with its spacing, to its height, from narrow fonts to wide ones.
_ADVANCES = (0.62, 0.74, 0.86, 1.0)
# The digits in the ninths of a cell, as on a telephone and as on a keyboard.
_LAYOUTS = ((1, 2, 3, 4, 5, 6, 7, 8, 9), (7, 8, 9, 4, 5, 6, 1, 2, 3))


class Marks(NamedTuple):
    masks: list[int]
    doubtful: set[int]


class _Glyph(NamedTuple):
    cell: int
    ninth: int
    ink: Array


def read_marks(cells: Array, empty: Array, size: int, network: Network) -> Marks:
    """From the grey cells of a grid, of which the indices `empty` have no digit."""
    marks = Marks([0] * size**2, set())
    inks = {int(cell): ink for cell in empty if (ink := _ink(cells[cell])).max() > _FAINTEST}
    marks.doubtful.update(cell for cell, ink in inks.items() if _has_patch(ink))
    heights = [bottom - top for ink in inks.values() for top, bottom in _rows(ink)]
    if not heights:
        return marks
    height = float(np.median(heights))
    inks = {cell: _unbadged(cells[cell], ink, height) for cell, ink in inks.items()}
    words = [list(_cuts(cell, ink, box)) for cell, ink in inks.items() for box in _words(ink, height)]
    if not words:
        return marks
    glyphs, odds = _read(words, size, network)
    for glyph, row in zip(glyphs, _with_layout(glyphs, odds), strict=True):
        marks.masks[glyph.cell] |= 1 << int(row.argmax())
        if row.max() < _SURE:
            marks.doubtful.add(glyph.cell)
    return marks


def _ink(cell: Array) -> Array:
    """The difference from the cell's ground, without the lines and frames along its edges."""
    ink = np.abs(cell.astype(np.float32) - np.median(middles(cell[None], 0.08)))
    band = len(ink) // 7
    for quarter in range(4):
        turned = np.rot90(ink, quarter)
        lines = np.flatnonzero(np.percentile(turned[:band, band:-band], 12, axis=1) > _FAINTEST / 3)
        turned[: lines[-1] + 2 if len(lines) else 1] = 0
    return np.asarray(ink)


def _has_patch(ink: Array) -> bool:
    """Whether a second colour fills a stretch of the cell that is longer than any mark or badge."""
    solid, long, short = (ink > _FAINTEST).view(np.uint8), len(ink) // 2, len(ink) // 6
    return any(
        cv2.erode(solid, np.ones(shape, np.uint8), borderValue=0).any()
        for shape in ((long, short), (short, long))
    )


def _written(ink: Array) -> Array:
    return np.asarray(ink > max(0.6 * _FAINTEST, 0.3 * min(ink.max(), 160)))


def _runs(flags: Array) -> list[tuple[int, int]]:
    ends = np.flatnonzero(np.diff(flags, prepend=False, append=False)).tolist()
    return list(zip(ends[::2], ends[1::2], strict=True))


def _rows(ink: Array) -> list[tuple[int, int]]:
    return [(top, bottom) for top, bottom in _runs(_written(ink).max(1)) if bottom - top > 0.09 * len(ink)]


def _unbadged(cell: Array, ink: Array, height: float) -> Array:
    """A mark that is picked out on a disc or a square is measured against that."""
    outlines, _ = cv2.findContours(
        (ink > 0.6 * _FAINTEST).view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE
    )
    solid = cv2.drawContours(np.zeros(ink.shape, np.uint8), outlines, -1, 1, cv2.FILLED)
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (int(1.15 * height) | 1,) * 2)
    count, badges = cv2.connectedComponents(cv2.morphologyEx(solid, cv2.MORPH_OPEN, disc, borderValue=0))
    for label in range(1, count):
        badge = (badges == label).view(np.uint8)
        inside = cv2.erode(badge, np.ones((5, 5), np.uint8)) > 0
        ink = np.where(cv2.dilate(badge, np.ones((7, 7), np.uint8)) > 0, 0, ink)
        ink = np.where(inside, np.abs(cell - np.median(cell[badge > 0])), ink)
    return ink


def _words(ink: Array, height: float) -> Iterator[tuple[slice, slice]]:
    """The boxes of single marks, and of marks that touch."""
    _, _, boxes, _ = cv2.connectedComponentsWithStats(_written(ink).view(np.uint8))
    whole: list[Array] = []
    for x, y, width, tall, _ in sorted(boxes[1:].tolist(), key=lambda box: -box[3]):
        box = np.array([x, y, x + width, y + tall])
        for other in whole:  # a thin stroke may have broken a mark in two
            low, high = np.minimum(box[:2], other[:2]), np.maximum(box[2:], other[2:])
            if (
                min(box[2], other[2]) > max(box[0], other[0])
                and high[1] - low[1] < 1.2 * height
                and tall < 0.75 * height
            ):
                other[:] = *low, *high
                break
        else:
            whole.append(box)
    for left, top, right, bottom in whole:
        if bottom - top > max(0.5 * height, 0.08 * len(ink)):
            stacked = max(1, int((bottom - top) / height + 0.2))
            for upper, lower in pairwise(np.linspace(top, bottom, stacked + 1).round().astype(int)):
                yield slice(upper, lower), slice(left, right)


def _cuts(cell: int, ink: Array, box: tuple[slice, slice]) -> Iterator[list[_Glyph]]:
    """The ways to part a word into marks, each cut where there is least ink."""
    rows, columns = box
    word = ink[box]
    height, width = word.shape
    for count in sorted({max(1, round(width / height / advance + 0.1)) for advance in _ADVANCES}):
        pitch, across = width / count, np.arange(width)
        costs = word.sum(0) / (word.max() * height + 1)
        cuts = [int((costs + 3 * ((across + 0.5) / pitch - cut) ** 2).argmin()) for cut in range(1, count)]
        yield [
            _Glyph(cell, _ninth((rows.start + rows.stop) / 2, columns.start + (left + right) / 2, len(ink)),
                   _enlarged(word[:, max(0, left) : right + 1]))
            for left, right in pairwise([0, *cuts, width])
        ]  # fmt: skip


def _ninth(y: float, x: float, side: int) -> int:
    row, column = (int(at > 0.365 * side) + int(at > 0.635 * side) for at in (y, x))
    return 3 * row + column


def _enlarged(ink: Array) -> Array:
    height, width = ink.shape
    scale = _ENLARGED / (height + 1)
    shift = (SIDE - 1 - scale * (np.array([width, height]) - 1)) / 2
    return cv2.warpAffine(ink / max(ink.max(), 1), np.column_stack([scale * np.eye(2), shift]), (SIDE, SIDE))


def _read(words: list[list[list[_Glyph]]], size: int, network: Network) -> tuple[list[_Glyph], Array]:
    """The glyphs of the most legible cut of each word, and the log-probabilities of their digits."""
    contents = network(np.array([glyph.ink for cuts in words for cut in cuts for glyph in cut])).contents
    rows = iter(contents[:, 1 : size + 1])
    glyphs, odds = [], []
    for cuts in words:
        readings = [(cut, np.array([next(rows) for _ in cut])) for cut in cuts]
        cut, best = max(readings, key=lambda reading: _legibility(reading[1]))
        glyphs += cut
        odds.append(best)
    return glyphs, normalised(np.concatenate(odds))


def _legibility(odds: Array) -> float:
    """Apps write marks in rising order. A sure reading of more marks beats a sure one of fewer."""
    return float(odds.max(1).sum() + 0.02 * len(odds) - 2 * (np.diff(odds.argmax(1)) <= 0).sum())


def _with_layout(glyphs: list[_Glyph], odds: Array) -> Array:
    """Where each digit has its own place, the place says more than a few pixels can."""
    for layout in _LAYOUTS:
        placed = np.array([layout[glyph.ninth] - 1 for glyph in glyphs])
        if (placed == odds.argmax(1)).mean() > 0.75:
            return normalised(odds + min(len(glyphs) / 3, 20) * (placed[:, None] == np.arange(odds.shape[1])))
    return odds
