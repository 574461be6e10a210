"""Cuts a grid out of its picture and makes every cell square. Each line is followed, since pages curve."""

from typing import NamedTuple

import cv2
import numpy as np

from sudokit.photo.arrays import Array, Image, cells_of, middles
from sudokit.photo.grid import Frame
from sudokit.photo.lattice import projected
from sudokit.photo.lines import PITCH, level_lines, near_lines, scaled, squared

CELL = 80  # pixels


class Straightened(NamedTuple):
    grid: Image
    is_screenshot: bool


def straightened(picture: Image, grey: Image, frame: Frame) -> Straightened:
    size = frame.size
    square = squared(grey, frame.to_picture, np.full(2, -0.5), np.full(2, size + 1), frame.cell_side)
    rows, columns = np.indices((size + 1, size + 1))
    points = projected(np.dstack([columns + _bends(square.T).T, rows + _bends(square)]), frame.to_picture)
    ruled = np.dstack(np.meshgrid(_places(points[..., 0].T), _places(points[..., 1])))
    if np.percentile(np.abs(ruled - points)[1:-1, 1:-1], 80) < 0.03 * frame.cell_side + 0.3:
        grid = _cut_out(picture, frame, ruled)
        if _is_flat(grid, size):
            return Straightened(grid, is_screenshot=True)
    return Straightened(_cut_out(picture, frame, points), is_screenshot=False)


def _cut_out(picture: Image, frame: Frame, points: Array) -> Image:
    """`points` are where the lines cross."""
    size = frame.size
    if frame.cell_side > 1.5 * CELL:
        picture, shrink = scaled(picture, CELL / frame.cell_side)
        points = projected(points, shrink)
    along = (np.arange(size * CELL) + 0.5) / CELL
    blend = np.maximum(0, 1 - np.abs(along[:, None] - np.arange(size + 1)))
    x, y = ((blend @ points[..., axis] @ blend.T).astype(np.float32) for axis in (0, 1))
    return cv2.remap(picture, x, y, cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)


def _is_flat(grid: Image, size: int) -> bool:
    """Whether most cells are mostly of one exact colour, and the same few, as no camera makes them."""
    cells = middles(cells_of(grid[::2, ::2, 1], size), 0.12).astype(int)
    grounds = np.median(cells, axis=(1, 2))
    evenness = np.median((np.abs(cells - grounds[:, None, None]) <= 2).mean((1, 2)))
    shared = np.sort(np.bincount(grounds.astype(int)))[-6:].sum() / len(grounds)
    return bool(evenness > 0.45 and shared > 0.85)


def _places(crossings: Array) -> Array:
    """One place for each line. Some apps draw no outline, so an outer line must keep the others' pitch."""
    places = np.median(crossings, axis=1)
    pitch = np.median(np.diff(places))
    for outer, expected in (0, places[1] - pitch), (-1, places[-2] + pitch):
        if abs(places[outer] - expected) > 0.06 * pitch:
            places[outer] = expected
    return np.asarray(places)


def _bends(square: Image) -> Array:
    """How far, in cells, each level line lies below its place at each crossing: the best smooth path."""
    reach = round(0.36 * PITCH)
    offsets = np.arange(-reach, reach + 1)
    strengths = near_lines(cv2.blur(level_lines(square), (1, 3)), reach)
    scale = np.maximum(np.median(strengths.max(1), axis=1), 0.3 * np.median(strengths.max(1)) + 0.1)
    gains = np.sqrt(strengths / scale[:, None, None] + 1e-3) - 0.002 * offsets[:, None] ** 2
    turns = 0.03 * (offsets[:, None] - offsets) ** 2
    lines, cells = np.arange(len(gains)), gains.shape[2]
    best, before = gains[:, :, 0], []
    for cell in range(1, cells):
        options = best[:, None, :] - turns
        before.append(options.argmax(2))
        best = options.max(2) + gains[:, :, cell]
    path = [best.argmax(1)]
    for choices in reversed(before):
        path.append(choices[lines, path[-1]])
    at_cells = np.pad(offsets[np.array(path[::-1]).T] + 0.5, ((0, 0), (1, 1)), "edge")
    return np.asarray((at_cells[:, 1:] + at_cells[:, :-1]) / 2 / PITCH)
