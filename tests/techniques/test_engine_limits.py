"""A seeded slice of tests/fuzz/fuzz_engine.py, and the cases on which the engine once ran away."""

from random import Random

import pytest

from sudokit import api
from sudokit.core.geometry import geometry
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.search.limits import SearchLimitError
from sudokit.core.search.solutions import givens_suffice, solutions
from sudokit.grader.help.open_steps import solver_of
from sudokit.grader.rules import load_rules, with_overrides
from sudokit.grader.solving.solver import Solver
from sudokit.grader.solving.trace import open_steps, set_up, solve_steps
from support.commands import STUCK
from support.engine import SIZES, any_grid, any_puzzle, check_any_position, dug, only

GUESSING = with_overrides(only("hidden-single", "naked-single", "search"))


@pytest.fixture(scope="module")
def sukaku():
    """Minimal, so that its cells have many candidates and only its houses offer narrow choices."""
    random = Random(1)
    return dug(random, geometry(), any_grid(random, geometry()), 1, as_sukaku=True, patience=3000)


@pytest.mark.parametrize("size", sorted(set(SIZES)))
def test_any_position_gets_sound_answers_or_clear_errors(size):
    answers = check_any_position(b"%d" % size, [size], techniques=8, constrained=False)
    assert answers["puzzle"].size == size
    assert "explain" in answers


@pytest.mark.parametrize("size", [3, 4, 5, 6, 7, 8, 9, 12])
def test_so_does_any_position_with_constraints(size):
    answers = check_any_position(b"%d" % size, [size], techniques=8, constrained=True)
    assert answers["puzzle"].geometry.constraints
    assert "explain" in answers


def test_search_finishes_a_minimal_sukaku(sukaku):
    solver = Solver(sukaku.geometry, GUESSING)
    set_up(solver, Position.of(sukaku))
    assert solver.run(solver.length)
    assert [solver.board.position().digits] == solutions(sukaku)


def test_search_stops_at_its_limit_and_says_so(sukaku):
    solver = Solver(sukaku.geometry, GUESSING)
    moments = solve_steps(solver, Position.of(sukaku))
    next(moments)
    solver.out.searched = 10_000_000
    with pytest.raises(SearchLimitError, match="search met its limit of work"):
        list(moments)
    assert solver.out.over_budget
    assert next(solve_steps(solver, Position.of(sukaku)))[1].technique


@pytest.mark.parametrize("level", [2, 3, 4, 5])
def test_a_nested_chain_stops_near_the_budget(level):
    empty = Position.of(Puzzle(geometry(), bytes(81)))
    solver = solver_of(empty.geometry, with_overrides({"budget": 1000}), f"nested-forcing-chain-{level}")
    assert list(open_steps(solver, empty, 0)) == []
    assert solver.out.over_budget
    assert -20_000 < solver.out.budget < 0


def test_a_sukaku_is_rated_though_its_empty_grid_is_too_hard_to_fill():
    random = Random(b"10017")
    puzzle, _ = any_puzzle(random, random.choice(SIZES))
    assert (puzzle.size, puzzle.geometry.variant, any(puzzle.givens)) == (16, "jigsaw", False)
    assert api.rate(puzzle, "se", rules=with_overrides({"budget": 1000})).er >= 1


def test_givens_suffice_with_one_digit_never_given_but_not_with_two():
    grid = any_grid(Random(0), geometry())
    assert givens_suffice(geometry(), grid.replace(b"\1", b"\0"))
    assert not givens_suffice(geometry(), grid.replace(b"\1", b"\0").replace(b"\2", b"\0"))


@pytest.mark.parametrize("technique", ["clue-forcing-chain", "search"])
def test_a_trial_stands_down_on_a_full_grid(technique):
    (killer,) = api.generate(size=4, variant="killer", seed=1)
    full = Position.of(Puzzle(killer.geometry, solutions(killer)[0]))
    assert list(open_steps(solver_of(full.geometry, GUESSING, technique), full, 0)) == []


@pytest.mark.parametrize(("technique", "marks"), [("unique-loop", 0b11), ("als-aic", 0b11111)])
def test_a_cap_that_cuts_a_finder_short_is_reported(technique, marks):
    wide_open = Position(geometry(16), bytes(256), bytes(256), (marks,) * 256, unique=True)
    for position, is_cut in ((wide_open, True), (Position.of(Puzzle(STUCK), unique=True), False)):
        solver = solver_of(position.geometry, load_rules(), technique)
        set_up(solver, position)
        solver.attempt(0)
        assert (solver.out.over_budget, solver.out.budget > 0) == (is_cut, True)
