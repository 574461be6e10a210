"""Solvers hold working memory and take a while to set up, so each thread keeps its own."""

import threading
from functools import lru_cache

from sudokit.core.geometry import Geometry
from sudokit.grader.rules import Rules
from sudokit.grader.solving.solver import Solver

# Few, because one that has rated a hard 16x16 holds over 100 MB.
SOLVERS_KEPT = 6


def solver_for(geometry: Geometry, rules: Rules, profile: str | None = None) -> Solver:
    """This thread's solver for the default techniques, or for those of the profile `se`."""
    return _solver(threading.get_ident(), geometry, rules, profile)


@lru_cache(maxsize=SOLVERS_KEPT)
def _solver(thread: int, geometry: Geometry, rules: Rules, profile: str | None) -> Solver:
    return Solver(geometry, rules, rules.se if profile == "se" else None)
