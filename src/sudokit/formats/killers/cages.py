"""Cages from a label for each cell."""

from collections.abc import Hashable, Sequence
from functools import lru_cache

from sudokit.constraints.cage import Cage
from sudokit.core.constraints.kinds import Cells, Constraint
from sudokit.core.errors import PuzzleError
from sudokit.core.geometry import Cell, block
from sudokit.formats.drafts.cells import side_of


def patches(labels: Sequence[Hashable]) -> dict[Hashable, Cells]:
    """The cells of each label. None is no label."""
    size = side_of(len(labels))
    found: dict[Hashable, Cells] = {}
    for cell, label in zip(block(0, 0, size, size), labels, strict=True):
        if label is not None:
            found[label] = (*found.get(label, ()), cell)
    return found


def labelled_cages(labels: Sequence[Hashable], sums: Sequence[int]) -> list[Constraint]:
    """A cage's sum stands in any of its cells, and 0 in the others. One with no sum only bans repeats."""
    size = side_of(len(labels))
    cages: list[Constraint] = []
    for cells in patches(labels).values():
        totals = sorted({sums[(row - 1) * size + column - 1] for row, column in cells} - {0})
        if len(totals) > 1:
            raise PuzzleError(f"the cage at {cells[0]} has two sums, {totals[0]} and {totals[1]}")
        if totals or len(cells) > 1:
            cages.append(Cage(cells, min(totals, default=None)))
    return cages


@lru_cache(maxsize=1 << 14)
def cut_off(cells: Cells) -> Cell | None:
    """A cell that the first does not reach, even by way of corners."""
    reached, rest = list(cells[:1]), set(cells[1:])
    for row, column in reached:
        near = {cell for cell in rest if abs(cell.row - row) < 2 and abs(cell.column - column) < 2}
        reached += near
        rest -= near
    return min(rest, default=None)
