"""Steps with their proofs: those of a whole solve, or all that are open in one position."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from sudokit.grader.solver import Solver

from sudokit.core.position import Position
from sudokit.core.step import Step
from sudokit.core.witness import step_from

MOST_OPEN_STEPS = 5000


def set_up(solver: Solver, position: Position) -> None:
    solver.board.load(position.givens, position.digits, position.masks)
    solver.board.unique = position.unique
    solver.restart()


def solve_steps(solver: Solver, position: Position) -> Iterator[tuple[Position, Step]]:
    """Each step of the solve with the position before it. The solver is busy until the last is taken."""
    set_up(solver, position)
    out = solver.out
    out.proving = True
    try:
        while solver.board.empty and (index := solver.find(solver.length)) >= 0:
            position = solver.board.position()
            step = _step(solver, index, position, out.surcharge, out.witness)
            solver.apply(index)
            yield position, step
    finally:
        out.proving = False


def open_steps(solver: Solver, position: Position, index: int, most: int = MOST_OPEN_STEPS) -> Iterator[Step]:
    """Up to `most` steps of one technique, simplest first, one for each set of conclusions."""
    set_up(solver, position)
    out = solver.out
    out.proving = out.exhaustive = True
    out.most = most
    try:
        solver.attempt(index)
    finally:
        out.proving = out.exhaustive = False
    found = sorted(out.collected.values(), key=lambda offer: offer[:2])
    return (_step(solver, index, position, surcharge, notes) for _, surcharge, notes in found)


def _step(solver: Solver, index: int, position: Position, surcharge: int, notes: Sequence[Any]) -> Step:
    entry, technique = solver.entries[index], solver.techniques[index]
    return replace(
        step_from(entry.id, position, notes),
        name=technique.name,
        family=technique.family,
        level=entry.level,
        cost=round(entry.cost + surcharge / 10, 1),
    )
