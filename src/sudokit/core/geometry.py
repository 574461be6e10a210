"""The shape of a puzzle: a size and a list of houses."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import isqrt
from typing import NamedTuple

from sudokit.core.errors import PuzzleError

MIN_SIZE, MAX_SIZE = 3, 16
SYMBOLS = "123456789ABCDEFG"
VARIANTS = ("classic", "diagonal", "windoku", "jigsaw")


class Cell(NamedTuple):
    """Rows and columns count from 1."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"r{self.row}c{self.column}"


class Candidate(NamedTuple):
    """A digit in a cell, all counting from 1."""

    row: int
    column: int
    digit: int

    @property
    def cell(self) -> Cell:
        return Cell(self.row, self.column)

    def __str__(self) -> str:
        return f"({SYMBOLS[self.digit - 1]}){self.cell}"


class House(NamedTuple):
    """Cells that hold each digit once: a `box`, `region`, `column`, `row`, `diagonal` or `window`."""

    kind: str
    number: int
    cells: tuple[Cell, ...]

    def __str__(self) -> str:
        return f"{self.kind} {self.number}"


@dataclass(frozen=True)
class Geometry:
    """Make one with `geometry()`. `box` is (rows, columns); `regions` numbers each cell's jigsaw piece."""

    size: int
    box: tuple[int, int] | None
    variant: str = "classic"
    regions: tuple[int, ...] | None = None

    def __post_init__(self) -> None:
        if not MIN_SIZE <= self.size <= MAX_SIZE:
            raise PuzzleError(f"a grid has {MIN_SIZE} to {MAX_SIZE} rows, not {self.size}")
        if self.variant not in VARIANTS:
            raise PuzzleError(f"unknown variant {self.variant!r}: choose from {', '.join(VARIANTS)}")
        if self.box and self.box not in box_shapes(self.size):
            raise PuzzleError(f"{self.box[0]}x{self.box[1]} boxes don't fit a {self.size}x{self.size} grid")
        if self.variant == "windoku" and not (self.box and self.box[0] == self.box[1]):
            raise PuzzleError("windoku needs square boxes: a 4x4, 9x9 or 16x16 grid")
        if (self.variant == "jigsaw") != (self.regions is not None) or (self.regions and self.box):
            raise PuzzleError("a jigsaw, and only a jigsaw, has a map of regions in place of boxes")
        if self.regions is not None and sorted(self.regions) != sorted([*range(self.size)] * self.size):
            raise PuzzleError(f"a jigsaw needs {self.size} regions of {self.size} cells each")

    def __reduce__(self) -> tuple[object, ...]:
        return _shared, (self.size, self.box, self.variant, self.regions)

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        """In reading order."""
        lines = range(1, self.size + 1)
        return tuple(Cell(row, column) for row in lines for column in lines)

    def index(self, cell: Cell | Candidate) -> int:
        return (cell[0] - 1) * self.size + cell[1] - 1

    @cached_property
    def houses(self) -> tuple[House, ...]:
        """Boxes or regions, columns, rows, then any others: the order in which techniques scan them."""
        size, cells = self.size, self.cells
        houses: list[House] = []
        if self.box:
            high, wide = self.box
            corners = [(top, left) for top in range(0, size, high) for left in range(0, size, wide)]
            houses += _numbered("box", (self._block(*corner, high, wide) for corner in corners))
        if self.regions:
            pieces = list(zip(cells, self.regions, strict=True))
            houses += _numbered("region", ([c for c, at in pieces if at == n] for n in range(size)))
        houses += _numbered("column", (cells[column::size] for column in range(size)))
        houses += _numbered("row", (cells[start : start + size] for start in range(0, size * size, size)))
        if self.variant == "diagonal":
            houses += _numbered("diagonal", [cells[:: size + 1], cells[size - 1 : -1 : size - 1]])
        if self.variant == "windoku":
            side = isqrt(size)
            starts = range(1, size - side + 1, side + 1)
            windows = (self._block(top, left, side, side) for top in starts for left in starts)
            houses += _numbered("window", windows)
        return tuple(houses)

    @cached_property
    def houses_of(self) -> dict[Cell, tuple[House, ...]]:
        """Each cell's box or region, row, column, then any others."""
        rank = {"box": 0, "region": 0, "row": 1, "column": 2}
        found: dict[Cell, tuple[House, ...]] = dict.fromkeys(self.cells, ())
        for house in sorted(self.houses, key=lambda house: rank.get(house.kind, 3)):
            for cell in house.cells:
                found[cell] += (house,)
        return found

    @cached_property
    def peers(self) -> dict[Cell, tuple[Cell, ...]]:
        """The other cells that share a house with each cell, in the order of `houses_of`."""
        return {
            cell: tuple(dict.fromkeys(peer for house in houses for peer in house.cells if peer != cell))
            for cell, houses in self.houses_of.items()
        }

    def _block(self, top: int, left: int, high: int, wide: int) -> list[Cell]:
        return [Cell(top + row + 1, left + column + 1) for row in range(high) for column in range(wide)]


def _numbered(kind: str, groups: Iterable[Iterable[Cell]]) -> list[House]:
    return [House(kind, number, tuple(cells)) for number, cells in enumerate(groups, 1)]


def in_reading_order(regions: Sequence[Hashable]) -> tuple[int, ...]:
    """The same map with its regions numbered as their first cells come, so that a reader can find them."""
    numbers: dict[Hashable, int] = {}
    return tuple(numbers.setdefault(region, len(numbers)) for region in regions)


def box_shapes(size: int) -> list[tuple[int, int]]:
    """Every (rows, columns) that tiles the grid, the usual one first. Prime sizes have none."""
    shapes = [(rows, size // rows) for rows in range(2, size) if size % rows == 0]
    return sorted(shapes, key=lambda shape: (abs(shape[0] - shape[1]), shape[0]))


@lru_cache(maxsize=256)
def _shared(
    size: int, box: tuple[int, int] | None, variant: str, regions: tuple[int, ...] | None
) -> Geometry:
    return Geometry(size, box, variant, regions)


def geometry(
    size: int = 9,
    box: tuple[int, int] | None = None,
    variant: str = "classic",
    regions: Sequence[int] | None = None,
) -> Geometry:
    """The shared geometry of that shape, with the usual boxes unless `box` or `regions` says otherwise."""
    if regions is not None:
        return _shared(size, None, "jigsaw", in_reading_order(regions))
    usual = box_shapes(size)[:1] if size <= MAX_SIZE else []
    return _shared(size, box or next(iter(usual), None), variant, None)
