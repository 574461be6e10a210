"""Grids of every shape, with puzzles and disguises for them."""

from sudokit.core.canonical.symmetry import view
from sudokit.core.canonical.transform import Transform
from sudokit.core.geometry import geometry
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.search.solutions import count_solutions, solutions

JIGSAW = geometry(6, regions=[int(n) for n in "000011002111222231423333444553445555"])
SHAPES = [
    *(geometry(size) for size in (3, 4, 5, 6, 7, 9, 12, 16)),
    geometry(8, (4, 2)),
    *(geometry(size, variant="diagonal") for size in (4, 5, 6, 7, 8, 9)),
    *(geometry(size, variant="windoku") for size in (4, 9)),
    JIGSAW,
]


def name(shape):
    return f"{shape.size}-{shape.variant}"


def dug(shape, chance, tries=130):
    """A unique puzzle and its solution."""
    first_row = chance.sample(range(1, shape.size + 1), shape.size)
    grid = chance.choice(solutions(Puzzle(shape, bytes(first_row).ljust(shape.size**2, b"\0")), 40))
    givens = bytearray(grid)
    for cell in chance.sample(range(len(grid)), len(grid))[:tries]:
        givens[cell] = 0
        givens[cell] = grid[cell] * (count_solutions(Puzzle(shape, bytes(givens)), 2) > 1)
    return Puzzle(shape, bytes(givens)), grid


def keeps_houses(shape, cells):
    houses = {frozenset(map(shape.index, house.cells)) for house in shape.houses}
    return all(frozenset(cells[cell] for cell in house) in houses for house in houses)


def disguise(shape, chance):
    """Found by trial against the houses themselves, so that it owes nothing to the code under test."""
    size = shape.size
    labels = bytes([0, *chance.sample(range(1, size + 1), size)])
    if shape.regions:
        cells = view(size, *(chance.random() < 0.5 for _ in range(3)))
        target = geometry(size, regions=[size - 1 - shape.regions[cell] for cell in cells])
        return Transform(shape, target, bytes(cells), labels)

    def lines(side):
        blocks = chance.sample(range(size // side), size // side)
        return [block * side + line for block in blocks for line in chance.sample(range(side), side)]

    high, wide = shape.box or (size, size)
    while True:
        rows, columns = lines(high), lines(wide)
        if shape.variant != "classic":
            columns = rows[:: chance.choice((1, -1))]
        turned = view(size, chance.random() < 0.5)
        cells = [turned[row * size + column] for row in rows for column in columns]
        if keeps_houses(shape, cells):
            return Transform(shape, shape, bytes(cells), labels)
