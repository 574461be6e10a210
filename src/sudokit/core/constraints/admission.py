"""Refuses constraints that make no puzzle, or that the engine's tables have no room for."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from sudokit.core.errors import PuzzleError

if TYPE_CHECKING:
    from sudokit.core.constraints.clauses import Clause
    from sudokit.core.constraints.kinds import Constraint
    from sudokit.core.geometry import Cell, Geometry

MOST_HOUSES = 64
MOST_CLAUSES = 3000
LONGEST_CLAUSE = 48
MOST_CLAUSES_ON_A_CELL = 64


def admit(grid: Geometry) -> None:
    if len(grid.constraints) > MOST_CLAUSES:
        raise PuzzleError(f"the puzzle has over {MOST_CLAUSES:,} clues, the limit")
    _admit_clues(grid)
    grid.clauses  # noqa: B018 (they are checked as they are made)
    if len(grid.houses) > MOST_HOUSES:
        raise PuzzleError(f"the puzzle has {len(grid.houses)} houses, and the limit is {MOST_HOUSES}")


def _admit_clues(grid: Geometry) -> None:
    cells = [cell for clue in grid.constraints for cell in clue.cells]
    used = set(cells)
    if len(used) < len(cells) or not used.issubset(grid.cells):
        _admit_places(grid)
    for clue in grid.constraints:
        if not clue.cells and not clue.everywhere(grid.size):
            raise PuzzleError(f"{clue.called()} has a clue on no cell of the grid")
        if flaw := clue.flaw(grid):
            raise PuzzleError(f"{clue.called()} {flaw}")


def _admit_places(grid: Geometry) -> None:
    on_grid = set(grid.cells)
    taken: dict[str, set[Cell]] = {}
    for clue in grid.constraints:
        if stray := set(clue.cells) - on_grid:
            raise PuzzleError(f"{clue.called()} leaves the grid, at {min(stray)}")
        if clue.house and len(set(clue.cells)) < len(clue.cells):
            raise PuzzleError(f"{clue.called()} names a cell twice")
        if not clue.may_overlap:
            if shared := taken.setdefault(clue.id, set()).intersection(clue.cells):
                raise PuzzleError(f"{clue.called()} overlaps another, at {min(shared)}")
            taken[clue.id].update(clue.cells)


def admitted_clauses(grid: Geometry) -> dict[Clause, Constraint]:
    """Plug-ins make clauses too, and the engine checks no bounds."""
    clauses = {clause: each for each in grid.constraints for clause in each.clauses(grid)}
    if len(clauses) > MOST_CLAUSES:
        raise PuzzleError(f"the puzzle's clues make over {MOST_CLAUSES:,} conditions, the limit")
    every = [cell for clause in clauses for cell in clause.cells]
    used = set(every)
    if stray := used.difference(grid.cells):
        raise PuzzleError(f"a clue leaves the grid, at {min(stray)}")
    any_recurs = len(used) < len(every)
    for (cells, _), clue in clauses.items():
        if not 0 < len(cells) <= LONGEST_CLAUSE:
            raise PuzzleError(f"{clue.called()} has {len(cells)} cells, and the limit is {LONGEST_CLAUSE}")
        if any_recurs and len(set(cells)) < len(cells):
            raise PuzzleError(f"{clue.called()} names a cell twice")
    for cell, load in Counter(every).most_common(1) if any_recurs else ():
        if load > MOST_CLAUSES_ON_A_CELL:
            raise PuzzleError(f"{cell} is under more than {MOST_CLAUSES_ON_A_CELL} conditions, the limit")
    return clauses
