"""What a grid's lines say of its rules: boxes, a jigsaw's regions, or a killer's cages."""

import cv2
import numpy as np

from sudokit.core.errors import PuzzleError
from sudokit.core.geometry import box_shapes, in_reading_order
from sudokit.messages import pictures as words
from sudokit.photo.arrays import Array, Image, cells_of

# Dashed sides that make a cage. The grain of a photo makes a few by chance.
_FEWEST_ON_SCREEN, _FEWEST_ON_PAPER = 6, 28


def regions_of(grey: Image, size: int) -> tuple[int, int] | tuple[int, ...] | None:
    """The shape of the boxes, or a jigsaw's region for each cell; None if no lines are clearly heavier."""
    weights = np.array([_weights(grey, size), _weights(grey.T, size)])
    ordered = np.sort(weights, axis=None)
    steps = ordered[1:] / ordered[:-1]
    inner = np.arange(len(steps) // 3, len(steps) - 2 * size + 1)
    for split in inner[np.argsort(-steps[inner])][:8]:
        regions = _enclosed(weights > ordered[split], size)
        if regions:
            return next((box for box in box_shapes(size) if regions == _boxes(size, box)), regions)
    if all(_contradicts(weights, box) for box in box_shapes(size)):
        raise PuzzleError(words.unclear_regions())
    return None


def _weights(grey: Image, size: int) -> Array:
    """The ink in each inner level line, by line and by cell."""
    side = len(grey) // size
    reach = side // 7
    rows = side * np.arange(1, size)[:, None] + np.arange(-reach, reach)
    across = np.median(grey[rows].reshape(size - 1, 2 * reach, size, side)[..., reach:-reach], axis=3)
    above, below = across[:, :1], across[:, -1:]
    darker, lighter = np.minimum(above, below) - across, across - np.maximum(above, below)
    dark, light = (np.maximum(each, 0).sum(1) for each in (darker, lighter))
    ground = (above + below)[:, 0] / 2
    return np.asarray((dark / (ground + 20) if dark.sum() > light.sum() else light / (275 - ground)) + 0.05)


def _enclosed(heavy: Array, size: int) -> tuple[int, ...] | None:
    """The regions within the heavy lines, if they are a Sudoku's."""
    maze = np.zeros((2 * size - 1,) * 2, np.uint8)
    maze[::2, ::2], maze[1::2, ::2], maze[::2, 1::2] = 1, ~heavy[0], ~heavy[1].T
    labels = cv2.connectedComponents(maze, connectivity=4)[1][::2, ::2].ravel()
    return in_reading_order(labels.tolist()) if set(np.bincount(labels)[1:]) == {size} else None


def _boxes(size: int, box: tuple[int, int]) -> tuple[int, ...]:
    return in_reading_order([(row // box[0], column // box[1]) for row, column in np.ndindex(size, size)])


def _contradicts(weights: Array, box: tuple[int, int]) -> bool:
    """Whether many lines inside these boxes are heavy, while some around them are light."""
    size = weights.shape[2]
    is_border = np.array([np.arange(1, size) % length == 0 for length in box])
    light, heavy = np.percentile(weights, (30, 85))
    is_heavy = weights > (light + heavy) / 2
    return bool(
        heavy > 1.8 * light and is_heavy[~is_border].mean() > 0.15 and is_heavy[is_border].mean() < 0.8
    )


def has_cages(grey: Image, size: int, is_screenshot: bool) -> bool:
    """Whether thin lines, dashed or not, run just inside the sides of many cells."""
    cells = cells_of(grey, size).astype(np.float32)
    side = cells.shape[1]
    inks = np.abs(cells - np.median(cells[:, 8:-8:2, 8:-8:2], axis=(1, 2), keepdims=True))
    least = 0.2 * np.percentile(inks, 98)
    sides = np.array(
        [np.rot90(inks, quarter, (1, 2))[:, : side // 3, side // 4 : -side // 4] for quarter in range(4)]
    )
    inked = sides > least
    cover = inked.mean(3)
    dashes = (inked[..., 1:] & ~inked[..., :-1]).sum(3)
    lined, dashed = np.zeros((2, *cover.shape[:2]), bool)
    for inset in range(3, side // 5):
        outside, inside = (
            cover[..., max(1, inset - 5) : inset].min(2),
            cover[..., inset + 1 : inset + 5].min(2),
        )
        # The top of a row of pencil marks looks dashed too, but has more ink right below it.
        is_thin = (outside < 0.1) & (inside < 0.05) & (cover[..., inset + 5] < 0.15)
        dashed |= is_thin & (cover[..., inset] > 0.3) & (dashes[..., inset] >= 3)
        lined |= is_thin & (cover[..., inset] > 0.9)
    fewest = _FEWEST_ON_SCREEN if is_screenshot else _FEWEST_ON_PAPER
    return bool(dashed.sum() >= fewest or 0.25 < (lined | dashed).mean() < 0.85)
