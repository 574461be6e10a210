"""A solved grid on which the kinds of constraint propose their clues, for the generator."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from sudokit.core.engine.randomness import Random
from sudokit.core.geometry import Cell, Geometry

if TYPE_CHECKING:
    from sudokit.core.constraints.kinds import Cells, Constraint

_Item = TypeVar("_Item")
_Kind = TypeVar("_Kind", bound="Constraint")


@dataclass
class Draft:
    """`clues` are those drawn so far, and `taken` the room that they use.

    images    for each move of the symmetry but the identity, where it takes each cell's index
    ease      from 0 to 1: how much each clue should give away
    share     of the cells, how many one kind may draw on
    """

    grid: Geometry
    solution: bytes
    chance: Random
    images: Sequence[bytes] = ()
    ease: float = 0.5
    share: float = 0.55
    clues: list[Constraint] = field(default_factory=list)
    taken: set[Hashable] = field(default_factory=set)

    @cached_property
    def digit(self) -> dict[Cell, int]:
        return dict(zip(self.grid.cells, self.solution, strict=True))

    def digits(self, cells: Iterable[Cell]) -> list[int]:
        return [self.digit[cell] for cell in cells]

    def add(self, clues: Iterable[Constraint]) -> None:
        for clue in clues:
            self.clues.append(clue)
            self.taken.update(clue.room)

    def holds(self, clue: Constraint) -> bool:
        """Whether the solution meets it."""
        return (
            all(rule.allows(*self.digits(cells)) for cells, rule in clue.clauses(self.grid))
            and all(len(set(self.digits(house))) == len(house) for house in clue.houses(self.grid))
            and not clue.flaw(self.grid)
        )

    def fitting(self, kind: type[_Kind], cells: Cells, **fields: object) -> _Kind | None:
        """A clue of that kind on those cells that is true and has room, if there is one."""
        for value in kind.values(self.digits(cells), self.grid.size):
            clue = kind(cells, value, **fields)
            if self.taken.isdisjoint(clue.room) and self.holds(clue):
                return clue
        return None

    def scattered(self, clues: Iterable[_Kind | None], share: float = 1) -> Iterator[_Kind]:
        """Those that there are, until they cover that much of what one kind may."""
        room = share * self.share * len(self.solution)
        for clue in filter(None, clues):
            yield clue
            if (room := room - len(clue.cells)) <= 0:
                return

    def pick(self, items: Sequence[_Item]) -> _Item:
        return items[self.chance.below(len(items))]

    def shuffled(self, items: Iterable[_Item]) -> list[_Item]:
        return sorted(items, key=lambda _: self.chance.word())

    def fraction(self) -> float:
        """At random, from 0 to 1."""
        return self.chance.below(1 << 20) / (1 << 20)
