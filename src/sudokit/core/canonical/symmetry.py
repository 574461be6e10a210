"""The ways to move a grid's cells that keep each of its houses a house."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from sudokit.core.geometry import Geometry, geometry, in_reading_order

Relations = list[list[int]]
RELATION_KINDS = 8


@dataclass(frozen=True, slots=True)
class Symmetries:
    """Each is one of the `views`, then any order of rows and of columns that keeps their `relations`.

    A view lists, for each cell of `target`, its source. A line's relation to another is below
    RELATION_KINDS; its relation to itself is any number. If `tied`, rows and columns take the same order.
    """

    target: Geometry
    views: list[list[int]]
    relations: tuple[Relations, Relations]
    tied: bool = False


def view(size: int, transposed: bool = False, upended: bool = False, mirrored: bool = False) -> list[int]:
    """For each cell, its source: the grid is transposed, then flipped top to bottom, then left to right."""
    rows, columns = (range(size)[:: -1 if flip else 1] for flip in (upended, mirrored))
    down, across = (1, size) if transposed else (size, 1)
    return [row * down + column * across for row in rows for column in columns]


def symmetries_of(shape: Geometry) -> Symmetries:
    if not shape.is_usual:
        raise ValueError(f"the lines of a {shape.variant} grid can't be reordered")
    size = shape.size
    if shape.regions:
        return _of_jigsaw(size, shape.regions)
    high, wide = shape.box or (size, size)
    transpositions = [False, True] if high == wide else [False]
    if shape.variant == "diagonal":
        views = [view(size, turn, False, mirror) for turn in transpositions for mirror in (False, True)]
        lines = range(size)
        pairs = [min(line, size - 1 - line) for line in lines]
        kept = _sharing([line // high for line in lines], [line // wide for line in lines], pairs)
        return Symmetries(shape, views, (kept, kept), tied=True)
    views = [view(size, turn) for turn in transpositions]
    bands, stacks = ([line // side for line in range(size)] for side in (high, wide))
    if shape.variant == "windoku":
        # The lines between windows each count as a window of their own.
        kept = _sharing(bands, [line // (high + 1) if line % (high + 1) else ~line for line in range(size)])
        return Symmetries(shape, views, (kept, kept))
    return Symmetries(shape, views, (_sharing(bands), _sharing(stacks)))


def _sharing(*groupings: Sequence[int]) -> Relations:
    """Which groups two lines share. To itself, a line's relation is the sizes of its groups."""
    lines = range(len(groupings[0]))

    def relation(a: int, b: int) -> int:
        if a == b:
            return sum(groups.count(groups[a]) << 5 * i for i, groups in enumerate(groupings))
        return sum((groups[a] == groups[b]) << i for i, groups in enumerate(groupings))

    return [[relation(a, b) for b in lines] for a in lines]


def _of_jigsaw(size: int, regions: Sequence[int]) -> Symmetries:
    """The map is turned or flipped to its least form. Lines that cross the same regions may then swap."""
    views = [view(size, *flips) for flips in product((False, True), repeat=3)]
    maps = [in_reading_order([regions[cell] for cell in cells]) for cells in views]
    least = min(maps)
    rows = [least[start : start + size] for start in range(0, size * size, size)]
    columns = [least[column::size] for column in range(size)]
    return Symmetries(
        geometry(size, regions=least),
        [cells for cells, seen in zip(views, maps, strict=True) if seen == least],
        (_twins(rows), _twins(columns)),
    )


def _twins(lines: list[tuple[int, ...]]) -> Relations:
    return [[lines.index(line) if a == b else 0 for b in range(len(lines))] for a, line in enumerate(lines)]
