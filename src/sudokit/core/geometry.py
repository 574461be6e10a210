"""The rules of a puzzle: a size, houses, and any constraints."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import InitVar, dataclass
from functools import cache, cached_property, lru_cache
from itertools import groupby
from operator import attrgetter, eq
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from sudokit.core.constraints.admission import admit, admitted_clauses
from sudokit.core.constraints.registry import named
from sudokit.core.errors import PuzzleError

if TYPE_CHECKING:
    from sudokit.core.constraints.clauses import Clause
    from sudokit.core.constraints.kinds import Constraint

_Kind = TypeVar("_Kind")
_PLACE = attrgetter("id", "cells")
MIN_SIZE, MAX_SIZE = 3, 16
SYMBOLS = "123456789ABCDEFG"
# The variants that have a fitted grade and a full canonical form. `registry.variants` has them all.
VARIANTS = ("classic", "diagonal", "windoku", "jigsaw")
SAMURAI = "samurai"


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
    """Cells that hold each digit once: a `box`, `region`, `column` or `row`, or a constraint's kind.

    On a board of several grids, `grid` names the one that it is in.
    """

    kind: str
    number: int
    cells: tuple[Cell, ...]
    grid: str = ""

    def __str__(self) -> str:
        return f"{self.kind} {self.number}" + f" ({self.grid} grid)" * bool(self.grid)


@dataclass(frozen=True)
class Geometry:
    """Make one with `geometry()`. `box` is (rows, columns); `regions` numbers each cell's jigsaw piece.

    Each of the `constraints` adds `houses`, as a diagonal does, or `clauses`, as a cage does.
    `known_sound` spares the checks of clues that were drawn from a solution, or that have passed them before.
    """

    size: int
    box: tuple[int, int] | None
    regions: tuple[int, ...] | None = None
    constraints: tuple[Constraint, ...] = ()
    known_sound: InitVar[bool] = False

    def __post_init__(self, known_sound: bool) -> None:
        if not MIN_SIZE <= self.size <= MAX_SIZE:
            raise PuzzleError(f"a grid has {MIN_SIZE} to {MAX_SIZE} rows, not {self.size}")
        if self.box and self.box not in box_shapes(self.size):
            raise PuzzleError(f"{self.box[0]}x{self.box[1]} boxes don't fit a {self.size}x{self.size} grid")
        if self.regions and self.box:
            raise PuzzleError("a jigsaw has a map of regions in place of boxes")
        if self.regions is not None and sorted(self.regions) != sorted([*range(self.size)] * self.size):
            raise PuzzleError(f"a jigsaw needs {self.size} regions of {self.size} cells each")
        if self.constraints and not known_sound:
            admit(self)

    def __reduce__(self) -> tuple[object, ...]:
        return _made, (self.size, self.box, self.regions, self.constraints, True)

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash((self.size, self.box, self.regions, self.constraints))

    @cached_property
    def variant(self) -> str:
        """`classic`, or the names of its kinds of rule with commas between them, as in `diagonal,killer`."""
        names = variants_of(self.constraints) | ({"jigsaw"} if self.regions else set())
        return ",".join(sorted(names)) or "classic"

    @cached_property
    def has_clues(self) -> bool:
        """Whether it has constraints that its `variant` does not tell, such as cages or one diagonal."""
        named = {each for kind in _kinds_of(self.constraints) for each in kind.everywhere(self.size)}
        return len(named) != len(self.constraints) or named != set(self.constraints)

    @cached_property
    def is_usual(self) -> bool:
        """Whether it is one of the `VARIANTS`."""
        return self.variant in VARIANTS and not self.has_clues

    @cached_property
    def frame(self) -> Geometry:
        """The same houses with no clauses. All killers have one frame, and share what is built for it."""
        kept = tuple([each for each in self.constraints if each.house and any(each.houses(self))])
        return self if kept == self.constraints else _shared(self.size, self.box, self.regions, kept)

    def with_constraints(self, constraints: Iterable[Constraint], known_sound: bool = False) -> Geometry:
        """These in place of its own."""
        return _made(self.size, self.box, self.regions, _in_order(constraints), known_sound)

    def turned(self, regions: Sequence[int] | None, constraints: Iterable[Constraint]) -> Geometry:
        """With its regions and constraints as they stand after a turn or a flip."""
        numbered = in_reading_order(regions) if regions else None
        return _made(self.size, self.box, numbered, _in_order(constraints), known_sound=True)

    def clues(self, kind: type[_Kind]) -> list[_Kind]:
        return [each for each in self.constraints if isinstance(each, kind)]

    @cached_property
    def clauses(self) -> dict[Clause, Constraint]:
        """Each with the constraint that states it."""
        return admitted_clauses(self)

    @cached_property
    def clauses_of(self) -> dict[Cell, tuple[Clause, ...]]:
        found: dict[Cell, tuple[Clause, ...]] = dict.fromkeys(self.cells, ())
        for clause in self.clauses:
            for cell in clause.cells:
                found[cell] += (clause,)
        return found

    @cached_property
    def side(self) -> int:
        """The rows of the board, which only in a samurai are more than the digits."""
        return self.size

    @cached_property
    def grids(self) -> tuple[tuple[Cell, ...], ...]:
        """The cells of each of a samurai's grids. A puzzle that is one grid has none."""
        return ()

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        """In reading order."""
        return block(0, 0, self.size, self.size)

    def index(self, cell: Cell | Candidate) -> int:
        return (cell[0] - 1) * self.size + cell[1] - 1

    def in_rows(self, values: Sequence[_Kind], gap: _Kind) -> list[Sequence[_Kind]]:
        """A value for each cell, as the board's rows. `gap` stands where the board has no cell."""
        side = self.side
        if self.grids:
            placed = dict(zip(self.cells, values, strict=True))
            values = [placed.get(cell, gap) for cell in block(0, 0, side, side)]
        return [values[start : start + side] for start in range(0, len(values), side)]

    def pairs_apart(self, down: int, across: int) -> list[tuple[Cell, Cell]]:
        pairs = ((cell, Cell(cell.row + down, cell.column + across)) for cell in self.cells)
        return [(cell, other) for cell, other in pairs if min(other) >= 1 and max(other) <= self.size]

    @cached_property
    def edges(self) -> dict[tuple[Cell, ...], None]:
        """The pairs of cells that share a side: a set that keeps its order."""
        return dict.fromkeys(self.pairs_apart(0, 1) + self.pairs_apart(1, 0))

    def beside(self, cell: Cell) -> list[Cell]:
        row, column = cell
        around = Cell(row - 1, column), Cell(row, column - 1), Cell(row, column + 1), Cell(row + 1, column)
        return [other for other in around if min(other) >= 1 and max(other) <= self.size]

    @property
    def boxes(self) -> list[tuple[Cell, ...]]:
        if not self.box:
            return []
        high, wide = self.box
        tops, lefts = range(0, self.size, high), range(0, self.size, wide)
        return [block(top, left, high, wide) for top in tops for left in lefts]

    @cached_property
    def houses(self) -> tuple[House, ...]:
        """Boxes or regions, columns, rows, then any others: the order in which techniques scan them."""
        if self.frame is not self:
            return self.frame.houses
        size, cells = self.size, self.cells
        houses = _numbered("box", self.boxes)
        if self.regions:
            pieces = list(zip(cells, self.regions, strict=True))
            houses += _numbered("region", ([c for c, at in pieces if at == n] for n in range(size)))
        houses += _numbered("column", (cells[column::size] for column in range(size)))
        houses += _numbered("row", (cells[start : start + size] for start in range(0, size * size, size)))
        for kind, alike in groupby(self.constraints, lambda each: each.house):
            houses += _numbered(kind, (house for each in alike for house in each.houses(self)))
        return tuple(houses)

    @cached_property
    def houses_of(self) -> dict[Cell, tuple[House, ...]]:
        """Each cell's box or region, row, column, then any others."""
        if self.frame is not self:
            return self.frame.houses_of
        rank = {"box": 0, "region": 0, "row": 1, "column": 2}
        found: dict[Cell, tuple[House, ...]] = dict.fromkeys(self.cells, ())
        for house in sorted(self.houses, key=lambda house: rank.get(house.kind, 3)):
            for cell in house.cells:
                found[cell] += (house,)
        return found

    @cached_property
    def peers(self) -> dict[Cell, tuple[Cell, ...]]:
        """The other cells that share a house with each cell, in the order of `houses_of`."""
        if self.frame is not self:
            return self.frame.peers
        return {
            cell: tuple(dict.fromkeys(peer for house in houses for peer in house.cells if peer != cell))
            for cell, houses in self.houses_of.items()
        }


@cache
def block(top: int, left: int, high: int, wide: int) -> tuple[Cell, ...]:
    """The cells of a rectangle with so many rows above it and columns to its left."""
    return tuple(Cell(top + row + 1, left + column + 1) for row in range(high) for column in range(wide))


def _numbered(kind: str, groups: Iterable[Iterable[Cell]]) -> list[House]:
    return [House(kind, number, tuple(cells)) for number, cells in enumerate(groups, 1)]


def in_reading_order(regions: Sequence[Hashable]) -> tuple[int, ...]:
    """The same map with its regions numbered as their first cells come, so that a reader can find them."""
    numbers: dict[Hashable, int] = {}
    return tuple(numbers.setdefault(region, len(numbers)) for region in regions)


@lru_cache(maxsize=32)
def box_shapes(size: int) -> Sequence[tuple[int, int]]:
    """Every (rows, columns) that tiles the grid, the usual one first. Prime sizes have none."""
    shapes = [(rows, size // rows) for rows in range(2, size) if size % rows == 0]
    return sorted(shapes, key=lambda shape: (abs(shape[0] - shape[1]), shape[0]))


def _kinds_of(constraints: Iterable[Constraint]) -> set[type[Constraint]]:
    return {type(each) for each in constraints}


def variants_of(constraints: Iterable[Constraint]) -> set[str]:
    return {kind.variant or kind.id for kind in _kinds_of(constraints)}


def _in_order(constraints: Iterable[Constraint]) -> tuple[Constraint, ...]:
    listed = sorted(constraints, key=_PLACE)
    places = list(map(_PLACE, listed))
    # Hashing a clue is slow, and clues that differ in kind or cells need no more to order them.
    if not any(map(eq, places, places[1:])):
        return tuple(listed)
    return tuple(sorted(set(listed), key=lambda each: (each.id, each.cells, str(each.value))))


_shared = lru_cache(maxsize=256)(Geometry)


def _made(
    size: int,
    box: tuple[int, int] | None,
    regions: tuple[int, ...] | None,
    constraints: tuple[Constraint, ...],
    known_sound: bool = False,
) -> Geometry:
    """Rules and houses are shared. Other clues belong to one puzzle, and would only crowd them out."""
    if any(each.cells and not each.house for each in constraints):
        return Geometry(size, box, regions, constraints, known_sound)
    return _shared(size, box, regions, constraints)


def geometry(
    size: int = 9,
    box: tuple[int, int] | None = None,
    variant: str = "classic",
    regions: Sequence[int] | None = None,
    constraints: Iterable[Constraint] = (),
) -> Geometry:
    """The geometry of that shape, with the usual boxes unless `box` or `regions` says otherwise.

    `variant` names rules, with commas between them. One that needs clues must find them in `constraints`.
    """
    constraints = list(constraints)
    names = set(variant.split(",")) - {"classic", *variants_of(constraints)}
    if SAMURAI in names:
        from sudokit.core.samurai import BOARD

        if size != 9 or box not in (None, (3, 3)) or regions or len(names) > 1:
            raise PuzzleError("a samurai is five classic 9x9 grids, and can have no other size or rules")
        return BOARD.with_constraints(constraints)
    if "jigsaw" in names and regions is None:
        raise PuzzleError("a jigsaw has a map of regions in place of boxes")
    for name in sorted(names - {"jigsaw"}):
        constraints += named(name, min(size, MAX_SIZE))
    if regions is not None:
        return _made(size, None, in_reading_order(regions), _in_order(constraints))
    usual = box_shapes(size)[:1] if size <= MAX_SIZE else []
    return _made(size, box or next(iter(usual), None), None, _in_order(constraints))
