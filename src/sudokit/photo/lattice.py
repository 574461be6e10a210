"""Finds rows and columns of like cells in a picture.

It starts from the cells, since a grid's outline may be cut off, missing, or joined to other print.
"""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from sudokit.photo.arrays import Array, Image

_LEAST_AREA = 90
_MOST_CELLS = 1200
_MOST_LATTICES = 5
_STEPS = np.array([(1, 0), (0, 1), (-1, 0), (0, -1)])


class Lattice(NamedTuple):
    """`places` has the column and row of each cell found. Cell (0, 0) is the unit square of `to_picture`."""

    to_picture: Array
    places: Array

    def divided(self, parts: int) -> "Lattice":
        """For when the cells found were boxes."""
        inner = np.indices((parts, parts)).reshape(2, -1).T
        places = (self.places[:, None] * parts + inner).reshape(-1, 2)
        return Lattice(self.to_picture @ np.diag([1 / parts, 1 / parts, 1]), places)


def projected(points: Array, matrix: Array) -> Array:
    moved = cv2.perspectiveTransform(np.asarray(points, np.float64).reshape(1, -1, 2), matrix)
    return moved.reshape(np.shape(points))


def lattices(grey: Image) -> list[Lattice]:
    """Those that cover most of the picture come first."""
    cells = _Cells(grey)
    found: list[tuple[float, Lattice]] = []
    free = np.ones(len(cells.areas), bool)
    for seed in range(len(free)):
        if free[seed]:
            places = cells.joined_to(seed)
            free[list(places)] = False
            if lattice := cells.extended(places):
                free[list(places)] = False
                found.append((cells.areas[list(places)].sum(), lattice))
    return [lattice for _, lattice in sorted(found, key=lambda pair: -pair[0])[:_MOST_LATTICES]]


def _line_masks(grey: Image) -> Iterator[Image]:
    """Dark lines and light ones, faint and strong, and then the edges between flat colours."""
    smooth = cv2.GaussianBlur(grey, (0, 0), 1)
    for hat in cv2.MORPH_BLACKHAT, cv2.MORPH_TOPHAT:
        ridges = cv2.morphologyEx(smooth, hat, np.ones((13, 13), np.uint8))
        noise = np.median(ridges[::4, ::4])
        for least in 1.5 * noise + 2, 2 * noise + 9:
            yield ridges > least
    yield cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)) > 4


def _squares(lines: Image) -> Iterator[Array]:
    """The corners, clockwise, of each nearly square space between the lines."""
    outlines, _ = cv2.findContours((~lines).view(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    for outline in outlines:
        if (area := cv2.contourArea(outline, oriented=True)) > -_LEAST_AREA:  # islands have a positive area
            continue
        hull = cv2.convexHull(outline)
        _, (width, height), degrees = cv2.minAreaRect(hull)
        whole = cv2.contourArea(hull)
        if not 0.55 < width / height < 1.8 or whole < 0.72 * width * height or -area < 0.6 * whole:
            continue
        diagonals = np.radians(degrees + np.array([225, 315, 45, 135]))
        corners = hull[(hull[:, 0] @ np.array([np.cos(diagonals), np.sin(diagonals)])).argmax(0), 0]
        if cv2.contourArea(corners) > 0.8 * whole:
            yield corners


class _Cells:
    """The squares of a picture, largest first. `axes` holds the two sides of each, as rows."""

    def __init__(self, grey: Image) -> None:
        squares = np.array([each for lines in _line_masks(grey) for each in _squares(lines)], float)
        a, b, c, d = squares.reshape(-1, 4, 2).swapaxes(0, 1)
        centres, axes = (a + b + c + d) / 4, np.stack([b - a + c - d, d - a + c - b], 1) / 2
        areas = np.abs(np.linalg.det(axes))
        order = np.argsort(-areas, kind="stable")[: 3 * _MOST_CELLS]
        kept: list[int] = []
        is_new = np.ones(len(areas), bool)
        for index in order:
            if is_new[index]:
                kept.append(index)
                is_near = np.abs(centres - centres[index]).max(1) < 0.25 * areas[index] ** 0.5
                is_new &= ~is_near | (areas < 0.5 * areas[index])
        kept = kept[:_MOST_CELLS]
        self.centres, self.axes, self.areas = centres[kept], axes[kept], areas[kept]

    def _aligned(self, cell: int, axes: Array) -> Array:
        """The cell's sides, taken in the directions nearest to those axes."""
        sides = _STEPS @ self.axes[cell]
        first = int((sides @ axes[0] / np.hypot(*sides.T)).argmax())
        return np.array([sides[first], sides[(first + 1) % 4]])

    def joined_to(self, seed: int) -> dict[int, tuple[int, int]]:
        """The places of the cells that steps from neighbour to neighbour reach."""
        places, queue = {seed: (0, 0)}, [(seed, self._aligned(seed, np.eye(2)))]
        for cell, axes in queue:
            offsets = (self.centres - self.centres[cell]) @ np.linalg.inv(axes)
            along, across = np.abs(offsets).max(1), np.abs(offsets).min(1)
            is_alike = np.abs(np.log(self.areas / self.areas[cell])) < 0.45
            for other in np.flatnonzero(is_alike & (along > 0.9) & (along < 1.6) & (across < 0.22)).tolist():
                if other not in places:
                    x, y = places[cell] + _STEPS[(_STEPS @ offsets[other]).argmax()]
                    places[other] = x, y
                    queue.append((other, self._aligned(other, axes)))
        return places

    def extended(self, places: dict[int, tuple[int, int]]) -> Lattice | None:
        """Fits a perspective to the places, and adds to them the cells nearby that agree with it."""
        lattice = None
        for _ in range(3):
            members, known = list(places), np.array(list(places.values()))
            if len(known) < 4 or np.linalg.matrix_rank(known - known[0]) < 2:
                break
            matrix = _fitted(known + 0.5, self.centres[members])
            if matrix is None:
                break
            lattice = Lattice(matrix, known)
            spots = projected(self.centres, np.linalg.inv(matrix)) - 0.5
            distances = np.abs(spots[:, None] - known).max(2)
            is_alike = np.abs(np.log(self.areas / self.areas[members][distances.argmin(1)])) < 0.5
            fits = is_alike & (distances.min(1) < 3.3) & (np.abs(spots - spots.round()).max(1) < 0.2)
            for cell in np.flatnonzero(fits).tolist():
                places.setdefault(cell, (round(spots[cell, 0]), round(spots[cell, 1])))
        return lattice


def _fitted(places: Array, centres: Array) -> Array | None:
    """A few cells can't tell a perspective, so they get an affine map."""
    matrix: Array | None
    if len(places) >= 12 and np.ptp(places, axis=0).min() >= 3:
        pitch = np.ptp(centres, axis=0).max() / np.ptp(places, axis=0).max()
        matrix, _ = cv2.findHomography(places, centres, cv2.RANSAC, 0.25 * pitch)
    else:
        affine = np.linalg.lstsq(np.column_stack([places, np.ones(len(places))]), centres, rcond=None)[0]
        matrix = np.vstack([affine.T, (0, 0, 1)])
    return matrix if matrix is not None and abs(np.linalg.det(matrix)) > 1e-6 else None
