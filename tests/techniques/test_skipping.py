"""Some finders skip what has not changed since they last found nothing. They must miss nothing by it."""

import pytest

from sudokit import generate
from sudokit.core.model.position import Position
from sudokit.grader.rules import load_rules
from sudokit.grader.solving.solver import Solver
from sudokit.grader.solving.trace import set_up

SKIPPING = ("intersections", "subsets", "fish", "aligned")


def first_step(solver, index):
    """The finder's notes, which hold its conclusions and its reasons."""
    solver.out.proving = True
    return solver.attempt(index) and solver.out.witness


@pytest.mark.parametrize("variant", ["classic", "windoku"])
def test_a_finder_that_has_followed_a_solve_agrees_with_a_new_one(variant):
    rules, fruitful = load_rules(), set()
    puzzles = generate(8, seed=1, variant=variant)
    solver = Solver(puzzles[0].geometry, rules, rules.se)
    watched = [index for index, technique in enumerate(solver.techniques) if technique.family in SKIPPING]
    for puzzle in puzzles:
        set_up(solver, Position.of(puzzle))
        while solver.board.empty > 30:
            new = Solver(puzzle.geometry, rules, [solver.entries[index] for index in watched])
            set_up(new, solver.board.position())
            for place, index in enumerate(watched):
                step = first_step(solver, index)
                assert step == first_step(new, place)
                if step:
                    fruitful.add(solver.techniques[index].family)
            solver.apply(solver.find(solver.length))
    assert fruitful == set(SKIPPING)
