"""A function that takes an `AnySolver` is compiled twice: for a `Solver`, and for a samurai's stand-in."""

from typing import TypeAlias

from sudokit.grader.solving.solver import Solver

AnySolver: TypeAlias = Solver
