"""The canonical form of a puzzle with constraints. Clues tie digits to values and places, so only the turns
and flips of the whole grid count as disguises."""

import json
from functools import cache
from hashlib import sha256
from itertools import product

from sudokit.core.canonical.symmetry import view
from sudokit.core.canonical.transform import Transform
from sudokit.core.constraints.interchange import to_json
from sudokit.core.geometry import Cell, Geometry, block, geometry
from sudokit.core.model.puzzle import Puzzle


def least_turn(puzzle: Puzzle, solution: bytes) -> Transform:
    """The one that makes the solution least and, if the solution is symmetric, then the clues."""
    shape = puzzle.geometry
    may_transpose = not shape.box or shape.box[0] == shape.box[1]
    flips = product({False, may_transpose}, (False, True), (False, True))
    views = [bytes(view(shape.size, *each)) for each in flips]
    seen = [cells.translate(solution.ljust(256)) for cells in views]
    tied = [_transform(shape, cells) for cells, grid in zip(views, seen, strict=True) if grid == min(seen)]
    return tied[0] if len(tied) == 1 else min(tied, key=lambda turn: _clues(turn.apply(puzzle.at_start())))


def constraints_digest(shape: Geometry) -> str:
    """Ledgers store it, so it must stay as it is."""
    written = json.dumps(to_json(shape.constraints, shape.size), sort_keys=True, separators=(",", ":"))
    return sha256(written.encode()).hexdigest()[:32]


def _clues(puzzle: Puzzle) -> tuple[object, ...]:
    shape = puzzle.geometry
    return puzzle.givens, puzzle.marks or (), shape.regions or (), constraints_digest(shape)


def _transform(shape: Geometry, cells: bytes) -> Transform:
    move = _moves(shape.size, cells).__getitem__
    # Without regions it keeps its boxes, or its lack of them.
    turned = geometry(shape.size, regions=[shape.regions[cell] for cell in cells]) if shape.regions else shape
    target = turned.with_constraints([each.moved(move) for each in shape.constraints])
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
