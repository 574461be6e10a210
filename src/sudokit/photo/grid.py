"""Picks the Sudoku among a picture's lattices."""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from sudokit.core.errors import PuzzleError
from sudokit.core.words import Message
from sudokit.messages import pictures as words
from sudokit.photo.arrays import Array, Image
from sudokit.photo.lattice import Lattice, lattices, projected
from sudokit.photo.lines import level_lines, near_lines, scaled, squared

SIZES = (9, 6, 4)
# The picture's longer side as it is searched: most grids, then small ones, then blurred ones.
_SEARCH_SIDES = (900, 1700, 450)
_MOST_ACROSS = 30
_AROUND = 4


class Frame(NamedTuple):
    """`to_picture` takes a column and a row, from 0 to `size`, to a point of the picture."""

    size: int
    to_picture: Array

    @property
    def corners(self) -> Array:
        return projected(self.size * np.array([(0, 0), (1, 0), (1, 1), (0, 1)]), self.to_picture)

    @property
    def cell_side(self) -> float:
        return float(cv2.contourArea(self.corners.astype(np.float32)) ** 0.5 / self.size)


def find_grid(grey: Image) -> Frame:
    """The largest whole grid."""
    frames: list[Frame] = []
    obstacles: list[tuple[float, Message]] = []
    for side in _SEARCH_SIDES:
        searched, into = scaled(grey, min(2, side / max(grey.shape)))
        for lattice in lattices(searched):
            lattice = lattice._replace(to_picture=np.linalg.inv(into) @ lattice.to_picture)
            could_be_boxes = np.ptp(lattice.places, axis=0).max() < 3
            for each in [lattice, lattice.divided(3)] if could_be_boxes else [lattice]:
                for frame, obstacle in _frames(grey, each):
                    if obstacle:
                        obstacles.append((frame.size * frame.cell_side, obstacle))
                    else:
                        frames.append(frame)
            if any(frame.size == 9 for frame in frames):
                break
        if any(frame.size == 9 for frame in frames):
            break
    best = max(frames, key=lambda frame: (frame.size, frame.cell_side), default=None)
    width, obstacle = max(obstacles, key=lambda pair: pair[0], default=(0, words.no_grid()))
    if best is None or (best.size < 9 and width > 1.2 * best.size * best.cell_side):
        raise PuzzleError(obstacle)
    return best


def _frames(grey: Image, lattice: Lattice) -> Iterator[tuple[Frame, Message | None]]:
    """The largest size of grid that the lines around the lattice fill, if any, and what keeps it from use."""
    first = lattice.places.min(0) - _AROUND
    extent = np.ptp(lattice.places, axis=0) + 1 + 2 * _AROUND
    if extent.max() > _MOST_ACROSS + 2 * _AROUND:
        return
    middle = Frame(1, lattice.to_picture @ _shift(*lattice.places.mean(0)))
    edges = _Edges(
        squared(grey, lattice.to_picture, first - 0.5, extent + 1, middle.cell_side), lattice.places - first
    )
    for size in SIZES:
        if place := edges.best_place(size):
            frame = Frame(size, lattice.to_picture @ _shift(*first + place))
            in_width, in_height = edges.goes_on(size, *place)
            if (in_width and in_height) or (size < 9 and (in_width or in_height)):
                yield frame, words.other_size()
            else:
                yield frame, None if _is_within(frame, grey) else words.cut_off()
            return


def _shift(x: float, y: float) -> Array:
    return np.array([[1, 0, x], [0, 1, y], [0, 0, 1]])


def _is_within(frame: Frame, picture: Image) -> bool:
    """Whether the picture holds at least the part of each cell where its digit stands."""
    near, far = 0.35, frame.size - 0.35
    points = projected(np.array([(near, near), (far, near), (far, far), (near, far)]), frame.to_picture)
    return bool(((points >= 0) & (points < picture.shape[::-1])).all())


class _Edges:
    """How surely, from 0 to 1, a line is drawn above each cell (`level`) and to its left (`upright`).

    Both are indexed by the line first, and then by the cell along it.
    """

    def __init__(self, square: Image, found: Array) -> None:
        level, upright = (near_lines(level_lines(each), 6).max(1) for each in (square, square.T))
        x, y = found.T
        usual = np.percentile([level[y, x], level[y + 1, x], upright[x, y], upright[x + 1, y]], 30)
        self.level, self.upright = (np.clip(each / max(0.6 * usual, 1), 0, 1) for each in (level, upright))
        # A line may be lost between a highlighted cell and a plain one. Finding both shows that it is there.
        is_found = np.zeros((upright.shape[1], level.shape[1]), bool)
        is_found[y, x] = True
        for edges, cells in (self.level, is_found), (self.upright, is_found.T):
            edges[1:-1] = np.maximum(edges[1:-1], 0.8 * (cells[1:] & cells[:-1]))
        self.heavy = [np.clip(each / max(3 * usual, 1), 0, 1) for each in (level, upright)]

    def best_place(self, size: int) -> tuple[int, int] | None:
        """The first column and row of the square of this size that has most of its lines."""
        if min(self.level.shape[1], self.upright.shape[1]) < size + 2:
            return None
        weights = np.array([0.4, *[1] * (size - 1), 0.4])
        box_weights = np.array([0.3 * (size == 9 and line % 3 == 0) for line in range(size + 1)])

        def totals(edges: Array, by_line: Array) -> Array:
            return np.asarray(sliding_window_view(edges, (size + 1, size)).sum(3) @ by_line)

        scores = totals(self.level, weights) + totals(self.upright, weights).T
        scores += totals(self.heavy[0], box_weights) + totals(self.heavy[1], box_weights).T
        y, x = (
            int(index) + 1
            for index in np.unravel_index(scores[1:-1, 1:-1].argmax(), scores[1:-1, 1:-1].shape)
        )
        for inner in self.level[y + 1 : y + size, x : x + size], self.upright[x + 1 : x + size, y : y + size]:
            if inner.mean() < 0.75 or inner.mean(0).min() < 0.5:
                return None
        return x, y

    def goes_on(self, size: int, x: int, y: int) -> tuple[bool, bool]:
        """Whether another column of cells adjoins the square, and whether another row does."""

        def adjoins(crossing: Array, closing: Array, line: int, cell: int) -> bool:
            return any(
                crossing[line + 1 : line + size, strip].mean() > 0.75
                and closing[end, line : line + size].mean() > 0.6
                for strip, end in ((cell - 1, cell - 1), (cell + size, cell + size + 1))
            )

        return adjoins(self.level, self.upright, y, x), adjoins(self.upright, self.level, x, y)
