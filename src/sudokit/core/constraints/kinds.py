"""What a kind of constraint has to say, and the usual forms that one takes on a grid and in JSON."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from sudokit.core.constraints.clauses import Clause
from sudokit.core.constraints.draft import Draft
from sudokit.core.constraints.figures import Figure
from sudokit.core.constraints.growth import grown, larger_patches, longer_lines
from sudokit.core.errors import PuzzleError
from sudokit.core.geometry import Cell, Geometry
from sudokit.core.words import _

Json = Mapping[str, Any]
Cells = tuple[Cell, ...]
Move = Callable[[Cell], Cell]


@dataclass(frozen=True)
class Constraint:
    """One clue, such as a cage, or one rule for the whole grid. A subclass is a kind.

    id       unique, in lower case with hyphens
    variant  what `--variant` calls it, if not its id; the two kropki dots share one
    key      where f-puzzles' JSON keeps it; `keys`, if in several places
    name     as in "Killer"; `rule` is its sentence of rules, and `noun` names one clue by its first `{cell}`
    house    the kind of its `houses`
    tiles    whether generated ones cover the grid and stand in for givens, as cages do
    lengths  how many cells a generated line or patch has
    lifted_by  the variant whose clues make exceptions to it
    """

    cells: Cells = ()
    value: Any = None

    id: ClassVar[str]
    variant: ClassVar[str] = ""
    key: ClassVar[str]
    keys: ClassVar[frozenset[str]]
    name: ClassVar[str]
    rule: ClassVar[str]
    noun: ClassVar[str] = ""
    house: ClassVar[str] = ""
    may_overlap: ClassVar[bool] = True
    tiles: ClassVar[bool] = False
    lengths: ClassVar[range] = range(3, 7)
    lifted_by: ClassVar[str] = ""

    def __init_subclass__(cls) -> None:
        if "key" in vars(cls) and "keys" not in vars(cls):
            cls.keys = frozenset({cls.key})

    def __post_init__(self) -> None:
        object.__setattr__(self, "cells", self.in_order(tuple(self.cells)))

    def in_order(self, cells: Cells) -> Cells:
        """Of the ways to list the same clue's cells, the one that is kept."""
        return cells

    def clauses(self, grid: Geometry) -> Iterable[Clause]:
        """The rule itself."""
        return ()

    def houses(self, grid: Geometry) -> Iterable[Cells]:
        """Sets of cells that hold every digit once. A clue has houses or clauses, not both."""
        return ()

    def figures(self, grid: Geometry) -> Iterable[Figure]:
        """Its drawing."""
        return ()

    def flaw(self, grid: Geometry) -> str | None:
        """Why this clue can't stand on that grid, if it plainly can't."""
        return None

    def sentence(self, grid: Geometry) -> str:
        """The rule, in the reader's language."""
        return _(self.rule)

    def called(self, cell: Cell | None = None) -> str:
        """As in "the cage at r1c1"."""
        return _(self.noun, cell=cell or self.cells[0]) if self.noun and (cell or self.cells) else self.id

    def moved(self, move: Move) -> Self:
        """After the grid is turned or flipped."""
        return replace(self, cells=tuple(map(move, self.cells)))

    @classmethod
    def everywhere(cls, size: int) -> tuple[Self, ...]:
        """What the variant's name alone stands for. A kind that needs clues has nothing."""
        return ()

    @classmethod
    def propose(cls, draft: Draft) -> Iterable[Self]:
        """Clues for a new puzzle, true of the draft's solution. Each is drawn as soon as it is given."""
        return ()

    @classmethod
    def values(cls, digits: Sequence[int], size: int) -> Iterable[Any]:
        """The values that a clue on these digits might have. The first that is true is taken."""
        return (None,)

    @property
    def room(self) -> Iterable[Hashable]:
        """What it takes up in a drawing. No two generated clues share any."""
        return self.cells

    @classmethod
    def from_json(cls, data: Json, size: int) -> Iterator[Self]:
        """All of this kind in a puzzle's JSON."""
        for entry in data.get(cls.key) or ():
            yield from cls.from_entry(entry, size)

    @classmethod
    def from_entry(cls, entry: Json, size: int) -> Iterator[Self]:
        yield cls(cells_named(entry["cells"]), number_in(entry))

    def to_json(self, size: int) -> Json:
        """This one's share of a puzzle's JSON. Lists under one key are joined."""
        entry = self.to_entry(size)
        return {self.key: [entry if self.value is None else {**entry, "value": str(self.value)}]}

    def to_entry(self, size: int) -> Json:
        return {"cells": names_of(self.cells)}


class Everywhere(Constraint):
    """A rule for the whole grid."""

    @classmethod
    def everywhere(cls, size: int) -> tuple[Self, ...]:
        return (cls(),)

    @classmethod
    def from_json(cls, data: Json, size: int) -> Iterator[Self]:
        yield from cls.everywhere(size) if data.get(cls.key) else ()

    def to_json(self, size: int) -> Json:
        return {self.key: True}


class Negative(Everywhere):
    """The rule that all of the `marks` are given, so that where there is none, its condition fails."""

    key = "negative"
    marks: ClassVar[str]

    @classmethod
    def from_json(cls, data: Json, size: int) -> Iterator[Self]:
        yield from cls.everywhere(size) if cls.marks in (data.get(cls.key) or ()) else ()

    def to_json(self, size: int) -> Json:
        return {self.key: [self.marks]}


class OnCells(Constraint):
    """A clue on a set of cells, in no order."""

    def in_order(self, cells: Cells) -> Cells:
        return tuple(sorted(cells))

    @classmethod
    def propose(cls, draft: Draft) -> Iterable[Self]:
        return grown(cls, draft, larger_patches, cls.lengths)


class OnEdge(OnCells):
    """A mark between two cells."""

    def flaw(self, grid: Geometry) -> str | None:
        return None if self.cells in grid.edges else "is not between two neighbouring cells"

    @classmethod
    def propose(cls, draft: Draft) -> Iterable[Self]:
        """All that are true, as a negative rule needs."""
        return filter(None, (draft.fitting(cls, edge) for edge in draft.grid.edges))

    @property
    def room(self) -> Iterable[Hashable]:
        return (self.cells,)


class OnCell(Constraint):
    """A mark in one cell."""

    @classmethod
    def propose(cls, draft: Draft) -> Iterable[Self]:
        return draft.scattered(
            (draft.fitting(cls, (cell,)) for cell in draft.shuffled(draft.grid.cells)), 0.4
        )

    @classmethod
    def from_entry(cls, entry: Json, size: int) -> Iterator[Self]:
        yield cls(cells_named([entry["cell"]]))

    def to_entry(self, size: int) -> Json:
        return {"cell": names_of(self.cells)[0]}


class OnLine(Constraint):
    """A line through cells. Unless it `has_direction`, it is the same from either end."""

    has_direction: ClassVar[bool] = False

    def in_order(self, cells: Cells) -> Cells:
        return cells if self.has_direction else min(cells, cells[::-1])

    @classmethod
    def propose(cls, draft: Draft) -> Iterable[Self]:
        return grown(cls, draft, longer_lines, cls.lengths)

    @classmethod
    def from_entry(cls, entry: Json, size: int) -> Iterator[Self]:
        for line in entry["lines"]:
            if len(line) > 1:
                yield cls(cells_named(line), number_in(entry))

    def to_entry(self, size: int) -> Json:
        return {"lines": [names_of(self.cells)]}


@dataclass(frozen=True)
class Outside(Constraint):
    """A number in the `margin`, at row or column 0 or just past the last, for the `cells` that it faces."""

    margin: Cell = Cell(0, 0)  # noqa: RUF009

    @property
    def direction(self) -> tuple[int, int]:
        return self.cells[0].row - self.margin.row, self.cells[0].column - self.margin.column

    def moved(self, move: Move) -> Self:
        return replace(super().moved(move), margin=move(self.margin))

    @classmethod
    def propose(cls, draft: Draft) -> Iterable[Self]:
        rays = ((margin, ray(margin, *step, draft.grid.size)) for margin, step in cls.stations(draft))
        return filter(None, (draft.fitting(cls, cells, margin=margin) for margin, cells in rays))

    @classmethod
    def stations(cls, draft: Draft) -> Iterator[tuple[Cell, tuple[int, int]]]:
        """Where generated ones stand, and which way they face: above each column and left of each row."""
        for line in range(1, draft.grid.size + 1):
            yield from ((Cell(0, line), (1, 0)), (Cell(line, 0), (0, 1)))

    @classmethod
    def values(cls, digits: Sequence[int], size: int) -> Iterable[Any]:
        return range(sum(digits), -1, -1)

    @property
    def room(self) -> Iterable[Hashable]:
        return (self.margin,)

    def to_entry(self, size: int) -> Json:
        return {"cell": names_of([self.margin])[0]}


def ray(start: Cell, down: int, across: int, size: int) -> Cells:
    """The grid's cells in that direction."""
    cells = (Cell(start.row + down * far, start.column + across * far) for far in range(1, size + 1))
    return tuple(cell for cell in cells if min(cell) >= 1 and max(cell) <= size and cell != start)


def sum_flaw(total: int | None, least: int, most: int) -> str | None:
    if total is None or least <= total <= most:
        return None
    return f"can't add up to {total}: its cells hold {least} to {most}"


# With a border, for clues outside the grid.
_CELLS = {f"R{row}C{column}": Cell(row, column) for row in range(18) for column in range(18)}
_NAMES = {cell: name for name, cell in _CELLS.items()}


def cells_named(names: Iterable[str]) -> Cells:
    """From names such as `R3C5`."""
    try:
        return tuple([_CELLS[name.upper()] for name in names])
    except KeyError as error:
        raise PuzzleError(f"a clue names {error!s:.20}, which is no cell of the grid") from None


def names_of(cells: Iterable[Cell]) -> list[str]:
    return list(map(_NAMES.__getitem__, cells))


def number_in(entry: Json) -> int | None:
    """An entry's value, which may be left empty."""
    value = entry.get("value")
    text = "" if value is None else str(value).strip()
    if text and not (text.isdecimal() and len(text) < 6):
        raise PuzzleError(f"a clue has the value {text[:20]!r}, which is not a whole number")
    return int(text) if text else None
