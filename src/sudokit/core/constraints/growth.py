"""Grows lines and patches on a draft, a cell at a time, for any kind that can say whether one is true."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, TypeAlias, TypeVar

from sudokit.core.geometry import Cell

if TYPE_CHECKING:
    from sudokit.core.constraints.draft import Draft
    from sudokit.core.constraints.kinds import Cells, Constraint

_Kind = TypeVar("_Kind", bound="Constraint")
Longer: TypeAlias = "Callable[[Draft, Cells], Iterator[Cells]]"

# How many shapes of each length are grown further.
BEAM = 4
# A step across a corner is tried so often, as setters mostly draw along rows and columns.
SLANT = 0.5


def grown(kind: type[_Kind], draft: Draft, longer: Longer, lengths: range) -> Iterator[_Kind]:
    """True clues of those lengths. One from each free cell is tried, first for the longer half of them."""
    tries = (
        _longest(kind, draft, longer, start, range(least, draft.pick(range(least, lengths.stop)) + 1))
        for least in dict.fromkeys([*lengths[(len(lengths) - 1) // 2 :][:1], *lengths[:1]])
        for start in draft.shuffled(draft.grid.cells)[:: 1 if least == lengths.start else 3]
        if start not in draft.taken
    )
    return draft.scattered(tries)


def _longest(kind: type[_Kind], draft: Draft, longer: Longer, start: Cell, lengths: range) -> _Kind | None:
    """A shape that is false may turn true as it grows, as a palindrome does: the beam has how long ago each
    was last true."""
    best: _Kind | None = None
    beam: dict[Cells, int] = {(start,): 0}
    for length in range(2, lengths.stop):
        lapses = {cells: lapse + 1 for stem, lapse in beam.items() for cells in longer(draft, stem)}
        shapes, true = draft.shuffled(lapses), 0
        for cells in shapes:
            if true < BEAM and (clue := draft.fitting(kind, cells)):
                best, lapses[cells], true = clue if length in lengths else None, 0, true + 1
        beam = {cells: lapses[cells] for cells in sorted(shapes, key=lapses.__getitem__)[:BEAM]}
        beam = {cells: lapse for cells, lapse in beam.items() if lapse < 3}
    return best


def longer_lines(draft: Draft, line: Cells) -> Iterator[Cells]:
    """By a cell at either end, with no sharp turn and no crossing."""
    yield from ((*line, cell) for cell in _onward(draft, line))
    yield from ((cell, *line) for cell in _onward(draft, line[::-1]))


def _onward(draft: Draft, line: Cells) -> Iterator[Cell]:
    (row, column), before = line[-1], line[-2:][0]
    for down in (-1, 0, 1):
        for across in (-1, 0, 1):
            cell = Cell(row + down, column + across)
            if cell not in draft.digit or cell in draft.taken or cell in line:
                continue
            if down * (row - before.row) + across * (column - before.column) < 0:
                continue
            if down and across:
                corners = Cell(row + down, column), Cell(row, column + across)
                if draft.fraction() > SLANT or all(each in draft.taken or each in line for each in corners):
                    continue
            yield cell


def larger_patches(draft: Draft, patch: Cells) -> Iterator[Cells]:
    """By a cell that shares a side with it."""
    for cell in patch:
        for other in draft.grid.beside(cell):
            if other not in patch and other not in draft.taken:
                yield tuple(sorted((*patch, other)))
