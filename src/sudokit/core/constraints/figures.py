"""The few shapes with which a kind of constraint draws itself, in no medium's terms.

Lengths are in cells. A point is a complex number from the grid's top left corner, with y downwards.
Nothing may reach more than half a cell outside the grid.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from sudokit.core.geometry import Cell

# `ink` and `paper` swap in a dark scheme; `black` and `white` do not. Digits are legible on the pale three.
Colour = Literal["", "ink", "paper", "black", "white", "faint", "dim", "grey", "green", "purple"]


class Shade(NamedTuple):
    """A tint on whole cells, with a thin line round them if `bordered`."""

    cells: tuple[Cell, ...]
    bordered: bool = False


class Fence(NamedTuple):
    """A dashed line just inside the border of some cells."""

    cells: tuple[Cell, ...]


class Tag(NamedTuple):
    """A small text in a cell's top corner. Pencil marks make room for it."""

    cell: Cell
    text: str
    right: bool = False


class Line(NamedTuple):
    points: tuple[complex, ...]
    colour: Colour = "grey"
    width: float = 0.03
    dashed: bool = False
    arrowhead: bool = False


class Spot(NamedTuple):
    """A circle or square. One `above` covers the grid's lines, as a mark between cells must."""

    at: complex
    radius: float
    fill: Colour = "grey"
    outline: Colour = ""
    square: bool = False
    above: bool = False


class Text(NamedTuple):
    at: complex
    text: str
    size: float = 0.3
    colour: Colour = "ink"


Figure = Shade | Fence | Tag | Line | Spot | Text


def middle(*cells: Cell) -> complex:
    """Of one cell, of the side that two share, or of the corner of four."""
    return sum(complex(cell.column - 0.5, cell.row - 0.5) for cell in cells) / len(cells)


def through(cells: Iterable[Cell]) -> tuple[complex, ...]:
    return tuple(map(middle, cells))
