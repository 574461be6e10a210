"""Separates what is written in each cell from its paper, shadow, highlight or dark theme."""

from typing import NamedTuple

import cv2
import numpy as np

from sudokit.photo.arrays import Array, Image, cells_of, middles
from sudokit.photo.network import SIDE

_CELL = 40
_WIDEST_STROKE = np.ones((21, 21), np.uint8)


class Ink(NamedTuple):
    """`cells` is what the network reads. `is_light` says which are written lighter than their ground."""

    cells: Array
    is_light: Array


def ink_of(grid: Image, size: int, is_screenshot: bool) -> Ink:
    small = cv2.resize(grid, (size * _CELL,) * 2, interpolation=cv2.INTER_AREA)
    grey = cv2.cvtColor(small, cv2.COLOR_RGB2GRAY)
    is_light = _light_cells(cells_of(grey, size))
    inks = np.where(is_light[:, None, None], _darkness(255 - grey, size), _darkness(grey, size))
    if not is_screenshot and is_light.mean() < 0.5:
        # In shadow, red ink may be as bright as its paper. It is still dark in green, which is noisier.
        green = _darkness(small[..., 1].copy(), size)
        is_red = _peaks(green) > np.maximum(1.5 * _peaks(_darkness(grey, size)), 0.4 * _usual(_peaks(inks)))
        inks[is_red], is_light[is_red] = green[is_red], False
    peaks = _peaks(inks)
    # Each digit gets full strength, but the grain of an empty cell must not.
    least = max((0.25 if is_screenshot else 0.55) * _usual(peaks), 0.03)
    inks /= np.maximum(peaks, least)[:, None, None]
    return Ink(np.clip(middles(inks, (1 - SIDE / _CELL) / 2), 0, 1.25), is_light)


def _peaks(inks: Array) -> Array:
    return np.asarray(np.percentile(middles(inks, 0.18), 99.5, axis=(1, 2)))


def _usual(peaks: Array) -> float:
    """Of the cells with a digit, which are at least a fifth."""
    return float(np.median(peaks[peaks >= 0.5 * np.percentile(peaks, 88)]))


def _light_cells(cells: Array) -> Array:
    """All cells follow the majority, but for those that clearly don't, such as a selected one."""
    low, ground, high = np.percentile(middles(cells, 0.14), (1, 50, 99), axis=(1, 2))
    dark, light = ground - low, high - ground
    is_light = light.sum() > dark.sum()
    own, other = (light, dark) if is_light else (dark, light)
    return np.asarray(is_light ^ ((other > 2.5 * own) & (other > 0.3 * _usual(own))))


def _darkness(grey: Image, size: int) -> Array:
    """As a share of the ground's brightness, so that shadow changes nothing."""
    ground = cv2.morphologyEx(grey, cv2.MORPH_CLOSE, _WIDEST_STROKE).astype(np.float32)
    inks = cells_of((ground - grey) / (ground + 10), size)
    return np.asarray(inks - np.percentile(middles(inks, 0.1), 35, axis=(1, 2), keepdims=True))
