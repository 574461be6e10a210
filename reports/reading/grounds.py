"""Reads what a step takes from clues: its `Local` line, the ways to fill some cells, and conflicts."""

from collections.abc import Iterator, Sequence
from math import prod

from sudokit.core.constraints.clauses import Rule
from sudokit.core.constraints.kinds import Constraint
from sudokit.core.geometry import Candidate, Cell, Geometry
from sudokit.core.model.position import Position, ruled_out_by
from sudokit.core.model.step import Step
from sudokit.core.proof.lines import Local

# Past this, the ways to fill some cells are not gone through one by one.
MOST_WAYS = 20_000


def local_of(step: Step) -> Local | None:
    """The line of a step whose whole proof is one look at some clues."""
    match step.proof:
        case (Local() as line,):
            return line
    return None


def clue_between(shape: Geometry, one: Candidate, other: Candidate) -> Constraint | None:
    """The clue by which two candidates conflict, where no cell or house makes them."""
    if one.cell == other.cell or (one.digit == other.digit and other.cell in shape.peers[one.cell]):
        return None
    shared = (clause for clause in shape.clauses_of[one.cell] if other.cell in clause.cells)
    return next(
        (shape.clauses[each] for each in shared if other in ruled_out_by(each, one, shape.size)), None
    )


def clue_against(shape: Geometry, candidate: Candidate) -> Constraint | None:
    """The clue on its cell alone that bars it from the start."""
    alone = (clause for clause in shape.clauses_of[candidate.cell] if len(clause.cells) == 1)
    return next((shape.clauses[each] for each in alone if not each.rule.allows(candidate.digit)), None)


def options(position: Position, cell: Cell) -> tuple[int, ...]:
    """Its digit, or else its candidates."""
    return (position.digit(cell),) if position.digit(cell) else position.candidates(cell)


def are_few(position: Position, cells: Sequence[Cell]) -> bool:
    return prod(len(options(position, cell)) for cell in cells) <= MOST_WAYS


def ways(position: Position, cells: Sequence[Cell], rule: Rule) -> Iterator[tuple[int, ...]]:
    """The cells' digits, in each way that keeps the rule and has no conflict."""

    def after(taken: list[Candidate], seen: object) -> Iterator[tuple[int, ...]]:
        if len(taken) == len(cells):
            yield tuple(each.digit for each in taken)
            return
        cell = cells[len(taken)]
        for digit in options(position, cell):
            choice, read = Candidate(*cell, digit), rule.read(seen, digit, len(cells) - len(taken) - 1)
            if read is not None and not any(position.conflicts(each, choice) for each in taken):
                yield from after([*taken, choice], read)

    return after([], rule.start)
