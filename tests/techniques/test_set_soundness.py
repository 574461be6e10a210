"""Deadly patterns, aligned exclusion and almost locked sets on generated puzzles of every kind of grid."""

from itertools import islice

import pytest

from sudokit.core.geometry import geometry
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle
from sudokit.grader.solving.trace import open_steps, set_up
from sudokit.techniques import catalogue
from sudokit.testing import sample_positions, verify
from support import solver_with

FAMILIES = {"uniqueness", "aligned", "als"}
IDS = [t.id for t in catalogue.techniques() if t.family in FAMILIES or t.id == "wxyz-wing"]
SHAPES = {
    "latin": geometry(5),
    "jigsaw": geometry(6, regions=[int(region) for region in "000011020111222331242333444553445555"]),
    "classic": geometry(9),
    "diagonal": geometry(9, variant="diagonal"),
    "windoku": geometry(9, variant="windoku"),
    "16x16": geometry(16),
}


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
def test_steps_are_proved_and_keep_the_solution(shape):
    solver, families = solver_with(shape, IDS), set()
    for at, solution in islice(sample_positions(shape), 0, 60 if shape.size == 16 else 150, 3):
        for index in range(len(IDS)):
            for step in open_steps(solver, at, index, most=2):
                verify(at, step, solution)
                families.add(step.family)
    assert families >= FAMILIES


@pytest.mark.parametrize("size", [3, 9, 16])
def test_an_empty_grid_gives_nothing(size):
    shape = geometry(size)
    solver = solver_with(shape, IDS)
    set_up(solver, Position.of(Puzzle(shape, bytes(size * size)), unique=True))
    assert solver.find(solver.length) == -1
