"""Some finders skip what has not changed since they last found nothing. They must miss nothing by it."""

import pytest

from sudokit import generate
from sudokit.core.geometry import geometry
from sudokit.core.model.position import Position
from sudokit.grader.rules import load_rules, with_overrides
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


def hard_positions(solver):
    """Leaves the solver at each position of some solves in which singles have given out."""
    for puzzle in generate(3, seed=2, level="expert"):
        set_up(solver, Position.of(puzzle))
        while solver.board.empty:
            if solver.techniques[solver.find(solver.length)].family != "singles":
                yield solver.board.position()
            solver.apply(solver.find(solver.length))


def step_and_work(solver, index):
    solver.restart()
    return first_step(solver, index), solver.work()


def alone(id, position, rules):
    solver = Solver(position.geometry, rules, [rules.entry(id)])
    set_up(solver, position)
    return step_and_work(solver, 0)


@pytest.mark.parametrize("id", ["sue-de-coq", "wxyz-wing", "als-xz", "nishio"])
def test_what_is_skipped_is_still_paid_for(id):
    rules, steps = load_rules(), 0
    solver = Solver(geometry(), rules)
    for position in hard_positions(solver):
        step, work = step_and_work(solver, solver.entries.index(rules.entry(id)))
        assert (step, work) == alone(id, position, rules)
        steps += bool(step)
    assert steps


@pytest.mark.parametrize("id", ["x-chain", "xy-chain", "aic", "grouped-aic", "als-aic"])
def test_scouting_for_chains_changes_neither_the_step_nor_the_work(id):
    """On a budget that only just lasts, every start is followed in turn."""
    rules, steps = load_rules(), 0
    for position in hard_positions(Solver(geometry(), rules)):
        step, work = alone(id, position, rules)
        assert (step, work) == alone(id, position, with_overrides({"budget": max(work, 1)}))
        steps += bool(step)
    assert steps
