"""Pencil marks whose style the caller knows."""

from typing import NamedTuple

# A cell's digits; a digit's places in a box, as Snyder notes them; its places in a row or a column.
NOTE_STYLES = ("cell", "box", "line")


class Notes(NamedTuple):
    """A mask for each cell, as in `Puzzle.marks`, all in one of the `NOTE_STYLES`."""

    style: str
    marks: tuple[int, ...]
