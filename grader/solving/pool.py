"""Solvers hold working memory and take a while to set up, so each thread keeps its own."""

import threading
from collections.abc import Sequence
from functools import lru_cache
from typing import cast

from sudokit.core.geometry import Geometry
from sudokit.grader.rules import Entry, Rules
from sudokit.grader.solving.solver import Solver

# Few, because one that has rated a hard 16x16 holds over 100 MB.
SOLVERS_KEPT = 6


def solver_for(geometry: Geometry, rules: Rules, profile: str | None = None) -> Solver:
    """This thread's solver for the default techniques, or for those of the profile `se`.

    Geometries that differ only in their clauses share one, which `set_up` fits to each position.
    """
    solver = _solver(threading.get_ident(), geometry.frame, bool(geometry.clauses), rules, profile)
    solver.board.impose(geometry)
    return solver


@lru_cache(maxsize=SOLVERS_KEPT)
def _solver(thread: int, frame: Geometry, for_clauses: bool, rules: Rules, profile: str | None) -> Solver:
    entries = [entry for entry in rules.se if entry.enabled] if profile == "se" else None
    return new_solver(frame, rules, entries, for_clauses)


def new_solver(
    frame: Geometry, rules: Rules, entries: Sequence[Entry] | None, for_clauses: bool = False
) -> Solver:
    """A samurai's is of another class, which serves all but compiled code in the same way."""
    if frame.grids:
        from sudokit.grader.samurai.solver import JointSolver

        return cast(Solver, JointSolver(frame, rules, entries))
    return Solver(frame, rules, entries, for_clauses)
