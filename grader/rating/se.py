"""Ratings on the Sudoku Explainer scale."""

import cython

from sudokit.core.errors import PuzzleError
from sudokit.core.geometry import Geometry
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.model.results import SERating
from sudokit.core.search.solutions import givens_suffice
from sudokit.grader.help.diagnosis import require_unique
from sudokit.grader.rules import Rules
from sudokit.grader.solving.pool import solver_for

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.grader.solving.solver import Solver

# The scale's value for a puzzle that its techniques can't finish.
UNSOLVED = 20.0


def rate_se(puzzle: Puzzle, rules: Rules) -> SERating:
    if puzzle.geometry.clauses or puzzle.geometry.grids:
        require_unique(puzzle)
        raise PuzzleError(f"the Sudoku Explainer scale has no {puzzle.geometry.variant} puzzles", "unique")
    solver: Solver = solver_for(puzzle.geometry, rules, "se")
    values = _rate(solver, puzzle.givens, puzzle.clue_marks, _safe_limit(solver))
    if values is None:
        require_unique(puzzle)
        values = _finish(solver)
    return SERating(puzzle, *values, rules.digest, solver.out.over_budget)


def rate_se_block(geometry: Geometry, data: bytes, rules: Rules) -> list[tuple[float, float, float] | None]:
    """ER, EP and ED for each of the packed puzzles, or None where `rate_se` has more to say."""
    if geometry.clauses or geometry.grids:
        return [None] * (len(data) // len(geometry.cells))
    solver: Solver = solver_for(geometry, rules, "se")
    cells, limit = solver.board.cell_count, _safe_limit(solver)
    ratings = []
    for start in range(0, len(data), cells):
        values = _rate(solver, data[start : start + cells], None, limit)
        ratings.append(None if solver.out.over_budget else values)
    return ratings


@cython.cfunc
def _safe_limit(solver: Solver) -> Int:
    """How many techniques are cheap and assume nothing. A puzzle that they solve is thereby shown unique."""
    for index in range(solver.length):
        if solver.techniques[index].needs_uniqueness or solver.entries[index].cost > 5:
            return index
    return solver.length


@cython.cfunc
def _rate(
    solver: Solver, givens: bytes, marks: tuple[int, ...] | None, limit: Int
) -> tuple[float, float, float] | None:
    """None, with the solve left half done, unless it is already clear that there is one solution."""
    solver.restart()
    solver.board.unique = False
    if not solver.board.load(givens, None, marks):
        return None
    if not solver.run(limit):
        solver.board.unique = givens_suffice(solver.board.layout.geometry, givens)
        if marks is not None or not solver.board.unique:
            return None
    return _finish(solver)


@cython.cfunc
@cython.exceptval(check=True)
def _finish(solver: Solver) -> tuple[float, float, float]:
    solved = solver.run(solver.length)
    return solver.peak / 10.0 if solved else UNSOLVED, solver.pearl / 10.0, solver.diamond / 10.0
