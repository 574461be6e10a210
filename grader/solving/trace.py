"""Steps with their proofs: those of a whole solve, or all that are open in one position."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from typing import Any, NamedTuple

from sudokit.core.engine.numbers import Conclusion
from sudokit.core.geometry import Candidate, Geometry
from sudokit.core.model.position import Position
from sudokit.core.model.step import Step
from sudokit.core.proof.witness import step_from
from sudokit.core.search.limits import SearchLimitError
from sudokit.grader.samurai.lifting import lifted_step
from sudokit.grader.solving.conclusions import meaning_of, number_of
from sudokit.grader.solving.solver import Solver

MOST_OPEN_STEPS = 5000
# A step without its proof, as the engine numbers it.
Conclusions = frozenset[Conclusion]
_Collected = dict[Conclusions, tuple[int, int, list[Any]]]


class Move(NamedTuple):
    """A step as its finder left it. `technique` is an index of the solver's; `notes` are for a `Witness`."""

    position: Position
    technique: int
    surcharge: int
    notes: list[Any]


def set_up(solver: Solver, position: Position) -> None:
    solver.board.impose(position.geometry)
    solver.board.load(position.givens, position.digits, position.masks)
    solver.board.unique = position.unique
    solver.restart()


def solve_steps(solver: Solver, position: Position) -> Generator[tuple[Position, Step], None, None]:
    """Each step of the solve with the position before it. The solver is busy until the last is taken."""
    with closing(solve_moves(solver, position)) as moves:
        for move in moves:
            yield move.position, proved(solver, move)


def solve_moves(
    solver: Solver, position: Position, techniques: Sequence[int] | None = None
) -> Generator[Move, None, None]:
    """The same before any proof is written, by all the solver's techniques or by just these."""
    set_up(solver, position)
    out, tried = solver.out, range(solver.length) if techniques is None else techniques
    out.proving = True
    try:
        while solver.board.empty and (index := next(filter(solver.attempt, tried), -1)) >= 0:
            move = move_found(solver, index)
            solver.apply(index)
            yield move
        require_finished_search(solver)
    finally:
        out.proving = False


def require_finished_search(solver: Solver) -> None:
    if solver.out.gave_up:
        raise SearchLimitError(
            f"logic gives out with {solver.board.empty} cells to go, and search met its limit of work"
        )


def move_found(solver: Solver, index: int) -> Move:
    """The step that the technique has just found, while `proving`."""
    return Move(solver.board.position(), index, solver.out.surcharge, solver.out.witness)


def proved(solver: Solver, move: Move) -> Step:
    entry, technique = solver.entries[move.technique], solver.techniques[move.technique]
    prove = lifted_step if move.position.geometry.grids else step_from
    cost = round(entry.cost + move.surcharge / 10, 1)
    return prove(entry.id, move.position, move.notes).labelled(
        technique.name, technique.family, entry.level, cost
    )


def open_steps(solver: Solver, position: Position, index: int, most: int = MOST_OPEN_STEPS) -> Iterator[Step]:
    """Up to `most` steps of one technique, simplest first, one for each set of conclusions."""
    return (proved(solver, move) for move in open_moves(solver, position, index, most).values())


def open_moves(solver: Solver, position: Position, index: int, most: int) -> dict[Conclusions, Move]:
    """The same steps by their conclusions, for a caller that proves only some."""
    offers = sorted(
        _collect(solver, position, index, most, proving=True).items(), key=lambda item: item[1][:2]
    )
    return {key: Move(position, index, surcharge, notes) for key, (_, surcharge, notes) in offers}


def open_conclusions(
    solver: Solver, position: Position, index: int, most: int = MOST_OPEN_STEPS
) -> dict[Conclusions, tuple[int, int]]:
    """The same steps without proofs: their conclusions, to rank and surcharge."""
    collected = _collect(solver, position, index, most, proving=False)
    return dict(sorted(((key, offer[:2]) for key, offer in collected.items()), key=lambda item: item[1]))


def conclusions_of(step: Step, geometry: Geometry) -> Conclusions:
    signed = [(gone, False) for gone in step.eliminations] + [(placed, True) for placed in step.placements]
    return frozenset(number_of(geometry, candidate, holds) for candidate, holds in signed)


def after(position: Position, conclusions: Conclusions) -> Position:
    placements, eliminations = list[Candidate](), list[Candidate]()
    for candidate, holds in map(meaning_of(position.geometry), conclusions):
        (placements if holds else eliminations).append(candidate)
    return position.after(placements, eliminations)


def _collect(solver: Solver, position: Position, index: int, most: int, proving: bool) -> _Collected:
    set_up(solver, position)
    return collect(solver, index, most, proving)


def collect(solver: Solver, index: int, most: int, proving: bool) -> _Collected:
    """One technique's steps on the board as it stands: by their conclusions, rank, surcharge and notes."""
    out = solver.out
    out.proving, out.exhaustive, out.most = proving, True, most
    try:
        solver.attempt(index)
    finally:
        out.proving = out.exhaustive = False
    return out.collected
