"""Fish, single-digit patterns, colouring and templates on random positions of every kind of grid."""

from itertools import islice
from random import Random

import pytest

from sudokit.checker import check
from sudokit.core.geometry import Candidate, geometry
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.search.solutions import solutions
from sudokit.grader.solving.trace import open_steps, set_up
from sudokit.techniques import catalogue
from support import solver_with

FAMILIES = ("fish", "single-digit", "colouring", "templates")
IDS = [t.id for t in catalogue.techniques() if t.family in FAMILIES or t.id == "w-wing"]
JIGSAW = [int(region) for region in "000011020111222331242333444553445555"]
SHAPES = {
    "latin": geometry(7),
    "jigsaw": geometry(6, regions=JIGSAW),
    "classic": geometry(9),
    "diagonal": geometry(9, variant="diagonal"),
    "windoku": geometry(9, variant="windoku"),
    "16x16": geometry(16),
}


def stuck_positions(shape, solution):
    """Some of the solution given and some false candidates gone, taken as far as the easy steps go."""
    chance = Random(shape.size)
    easy = solver_with(shape, ["hidden-single", "naked-single", "pointing", "claiming"])
    cells = list(zip(shape.cells, solution, strict=True))
    false = [Candidate(*cell, d) for cell, true in cells for d in range(1, shape.size + 1) if d != true]
    while True:
        givens = bytes(digit * (chance.random() < shape.size / 40) for digit in solution)
        gone = chance.sample(false, len(false) // 5)
        set_up(easy, Position.of(Puzzle(shape, givens)).after((), gone))
        if not easy.run(easy.length):
            yield easy.board.position()


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
def test_steps_are_proved_and_keep_the_solution(shape):
    solution = solutions(Puzzle(shape, bytes(shape.size**2)), 1)[0]
    solver, families = solver_with(shape, IDS), set()
    for tried, at in enumerate(islice(stuck_positions(shape, solution), 100), 1):
        for index in range(len(IDS)):
            for step in open_steps(solver, at, index, most=3):
                check(at, step)
                assert all(solution[shape.index(placed)] == placed.digit for placed in step.placements)
                assert all(solution[shape.index(gone)] != gone.digit for gone in step.eliminations)
                families.add(step.family)
        if tried * shape.size**2 >= 500 and families.issuperset(FAMILIES):
            break
    assert families.issuperset(FAMILIES)


@pytest.mark.parametrize("size", [4, 9, 16])
def test_an_empty_grid_gives_nothing(size):
    shape = geometry(size)
    solver = solver_with(shape, IDS)
    set_up(solver, Position.of(Puzzle(shape, bytes(size * size))))
    assert solver.find(solver.length) == -1
