"""Where the clues stand: symmetries, and fixed patterns."""

from functools import cache
from math import isqrt

from sudokit.core.canonical.symmetry import view
from sudokit.core.errors import SudokitError
from sudokit.core.geometry import MAX_SIZE, MIN_SIZE, Geometry

_HALF_TURN, _QUARTER_TURN = (False, True, True), (True, False, True)
_MIRROR, _FLIP = (False, False, True), (False, True, False)
_DIAGONAL, _ANTIDIAGONAL = (True, False, False), (True, True, True)

# Each symmetry with the moves, as arguments of `view`, that leave its patterns as they are.
SYMMETRIES: dict[str, tuple[tuple[bool, bool, bool], ...]] = {
    "none": (),
    "rotational": (_HALF_TURN,),
    "rotate180": (_HALF_TURN,),
    "rotate90": (_QUARTER_TURN,),
    "mirror": (_MIRROR,),
    "flip": (_FLIP,),
    "diagonal": (_DIAGONAL,),
    "antidiagonal": (_ANTIDIAGONAL,),
    "both-axes": (_MIRROR, _FLIP),
    "both-diagonals": (_DIAGONAL, _ANTIDIAGONAL),
    "dihedral": (_MIRROR, _DIAGONAL),
}
_BLANKS = ".0_"
_RULING = "|+-=!,;"


def orbits_on(shape: Geometry, symmetry: str) -> tuple[tuple[int, ...], ...]:
    """Those of the board's `orbits` that are not gaps, by the indexes of its cells."""
    groups = orbits(shape.side, symmetry)
    if not shape.grids:
        return groups
    indexes = [index for row in shape.in_rows(range(len(shape.cells)), -1) for index in row]
    return tuple(tuple(indexes[at] for at in group) for group in groups if indexes[group[0]] >= 0)


@cache
def images(size: int, symmetry: str) -> list[tuple[int, ...]]:
    """Where each move of the symmetry, but the identity, takes each cell."""
    moves = [view(size, *flips) for flips in SYMMETRIES[symmetry]]
    group = [tuple(view(size))]
    for member in group:
        group += [new for move in moves if (new := tuple(move[cell] for cell in member)) not in group]
    return group[1:]


@cache
def orbits(size: int, symmetry: str) -> tuple[tuple[int, ...], ...]:
    """The groups of cells that are clues together or not at all."""
    found = ({cell, *(image[cell] for image in images(size, symmetry))} for cell in range(size * size))
    return tuple(sorted({tuple(sorted(orbit)) for orbit in found}))


def read_pattern(text: str) -> bytes:
    """One byte a cell, 1 for a clue. `.`, `0` and `_` are blanks; spaces and ruling are skipped."""
    cells = [symbol for symbol in "".join(text.split()) if symbol not in _RULING]
    size = isqrt(len(cells))
    if size * size != len(cells) or not MIN_SIZE <= size <= MAX_SIZE:
        raise SudokitError(
            f"the pattern has {len(cells)} cells, which make no grid: write x for a clue and . for a blank"
        )
    return bytes(symbol not in _BLANKS for symbol in cells)
