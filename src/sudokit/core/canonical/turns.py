"""The canonical form of a puzzle with constraints. Clues tie digits to values and places, so only the turns
and flips of the whole grid count as disguises."""

import json
from functools import cache
from hashlib import sha256
from itertools import product

from sudokit.core.canonical.symmetry import view
from sudokit.core.canonical.transform import Transform
from sudokit.core.constraints.interchange import to_json
from sudokit.core.geometry import Cell, Geometry, block
from sudokit.core.model.puzzle import Puzzle

_ENCODER = json.JSONEncoder(sort_keys=True, separators=(",", ":"), check_circular=False)


def least_turn(puzzle: Puzzle, solution: bytes) -> Transform:
    """The one that makes the solution least and, if the solution is symmetric, then the clues."""
    shape = puzzle.geometry
    views, digits = _views(shape.size, not shape.box or shape.box[0] == shape.box[1]), solution.ljust(256)
    seen = [cells.translate(digits) for cells in views]
    least = min(seen)
    tied = [_transform(shape, cells) for cells, grid in zip(views, seen, strict=True) if grid == least]
    return tied[0] if len(tied) == 1 else min(tied, key=lambda turn: _clues(turn.apply(puzzle.at_start())))


@cache
def _views(size: int, may_transpose: bool) -> list[bytes]:
    flips = product({False, may_transpose}, (False, True), (False, True))
    return [bytes(view(size, *each)) for each in flips]


def constraints_digest(shape: Geometry) -> str:
    """Ledgers store it, so it must stay as it is."""
    written = _ENCODER.encode(to_json(shape.constraints, shape.size))
    return sha256(written.encode()).hexdigest()[:32]


def _clues(puzzle: Puzzle) -> tuple[object, ...]:
    shape = puzzle.geometry
    return puzzle.givens, puzzle.marks or (), shape.regions or (), constraints_digest(shape)


def _transform(shape: Geometry, cells: bytes) -> Transform:
    move = _moves(shape.size, cells).__getitem__
    regions = shape.regions and [shape.regions[cell] for cell in cells]
    target = shape.turned(regions, [each.moved(move) for each in shape.constraints])
    return Transform(shape, target, cells, bytes(range(shape.size + 1)))


@cache
def _moves(size: int, cells: bytes) -> dict[Cell, Cell]:
    """Also for the margin, where a clue may stand."""
    # Where the cell that comes to r1c1 stood, and the steps from there that become right and down.
    corner, right, below = (complex(*block(0, 0, size, size)[cells[index]]) for index in (0, 1, size))
    return {
        cell: Cell(
            *(round(((complex(*cell) - corner) / (step - corner)).real) + 1 for step in (below, right))
        )
        for cell in block(-1, -1, size + 2, size + 2)
    }
