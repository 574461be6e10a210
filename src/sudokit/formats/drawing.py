"""Grids as text."""

from collections.abc import Sequence
from typing import TypeVar

from sudokit.core.geometry import Geometry

T = TypeVar("T")


def cut(items: Sequence[T], length: int) -> list[Sequence[T]]:
    return [items[at : at + length] for at in range(0, len(items), length)]


def bare_rows(cells: Sequence[str], size: int, between: str = "") -> str:
    return "".join(between.join(row) + "\n" for row in cut(cells, size))


def framed(cells: Sequence[str], geometry: Geometry, between: str = "") -> str:
    """With bars and rules round the boxes, and each column as wide as its widest cell."""
    size = geometry.side
    high, wide = geometry.box or (size, size)
    cells = [cell for row in geometry.in_rows(cells, "") for cell in row]
    widths = [max(map(len, cells[column::size])) for column in range(size)]
    padded = [cell.ljust(widths[index % size]) for index, cell in enumerate(cells)]
    rows = [[between + between.join(box) + between for box in cut(row, wide)] for row in cut(padded, size)]
    dashes = ["-" * len(box) for box in rows[0]]
    bands = ["".join(f"|{'|'.join(row)}|\n" for row in band) for band in cut(rows, high)]
    edge = f"*{'-'.join(dashes)}*\n"
    return edge + f"|{'+'.join(dashes)}|\n".join(bands) + edge
