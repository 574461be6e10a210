"""Clones."""

from collections.abc import Iterator
from itertools import combinations, islice
from operator import eq
from typing import Self

from sudokit.core.constraints.clauses import Clause, where
from sudokit.core.constraints.draft import Draft
from sudokit.core.constraints.figures import Figure, Shade, Tag
from sudokit.core.constraints.kinds import Cells, Constraint, Json, cells_named, names_of
from sudokit.core.geometry import Cell, Geometry
from sudokit.core.words import N_

# More pairs of patches than this are hard to tell apart by their shading.
MOST_PAIRS = 3


class Clone(Constraint):
    """`cells` go in pairs: one of the first patch, then its twin in the second."""

    id, key, name = "clone", "clone", N_("Clones")
    rule = N_("Two shaded patches with the same letter hold the same digits in the same places.")
    noun = N_("the clone at {cell}")

    def in_order(self, cells: Cells) -> Cells:
        pairs = list(zip(cells[::2], cells[1::2], strict=True))
        return tuple(cell for pair in min(sorted(pairs), sorted((b, a) for a, b in pairs)) for cell in pair)

    def clauses(self, grid: Geometry) -> Iterator[Clause]:
        return (where(pair, eq) for pair in zip(self.cells[::2], self.cells[1::2], strict=True))

    def figures(self, grid: Geometry) -> Iterator[Figure]:
        letter = chr(ord("a") + grid.clues(Clone).index(self) % 26)
        for patch in (self.cells[::2], self.cells[1::2]):
            yield Shade(patch, bordered=True)
            yield Tag(min(patch), letter, right=True)

    @classmethod
    def propose(cls, draft: Draft) -> Iterator[Self]:
        """The largest patches that come twice."""
        pairs = [_twins(draft, cell, twin) for cell, twin in draft.shuffled(_alike(draft))]
        largest = sorted(
            (cells for cells in pairs if len(cells) == len(set(cells)) > 2), key=len, reverse=True
        )
        return islice(filter(None, (draft.fitting(cls, cells) for cells in largest)), MOST_PAIRS)

    @classmethod
    def from_entry(cls, entry: Json, size: int) -> Iterator[Self]:
        pairs = zip(cells_named(entry["cells"]), cells_named(entry["cloneCells"]), strict=True)
        yield cls(tuple(cell for pair in pairs for cell in pair))

    def to_entry(self, size: int) -> Json:
        return {"cells": names_of(self.cells[::2]), "cloneCells": names_of(self.cells[1::2])}


def _alike(draft: Draft) -> list[tuple[Cell, Cell]]:
    return [(a, b) for a, b in combinations(draft.grid.cells, 2) if draft.digit[a] == draft.digit[b]]


def _twins(draft: Draft, cell: Cell, twin: Cell) -> Cells:
    """As far as the digits around the two match, in pairs."""
    down, across = twin.row - cell.row, twin.column - cell.column
    pairs = [(cell, twin)]
    for member, _twin in pairs:
        for other in draft.grid.beside(member):
            pair = other, Cell(other.row + down, other.column + across)
            if pair not in pairs and draft.digit[other] == draft.digit.get(pair[1]):
                pairs.append(pair)
    return tuple(each for pair in pairs for each in pair)
