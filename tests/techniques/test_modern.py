"""The modern patterns in whole solves, and the tridagon's guardians as a truth."""

from dataclasses import replace
from itertools import permutations, product
from random import Random

import pytest
from modern_puzzles import EASTER_MONSTER, GOLDEN_NUGGET, TECHNIQUES, TRIDAGONS

import sudokit
from sudokit.checker import check
from sudokit.checker.grid import Grid
from sudokit.checker.proof import prove
from sudokit.core.errors import ProofError
from sudokit.core.geometry import Candidate, Cell, geometry
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.search.solutions import solutions
from sudokit.grader.help.premises import premises
from sudokit.grader.rules import load_rules, with_overrides
from sudokit.grader.solving.pool import solver_for
from sudokit.grader.solving.trace import open_steps, solve_steps
from support import SHARED, needs_shared, position, solver_with, steps_of
from support.showcase import LINES, example

BOXES = [(1, 1), (1, 4), (4, 1), (4, 4)]


@pytest.mark.parametrize(
    ("puzzle", "technique"),
    [(EASTER_MONSTER, "sk-loop"), (GOLDEN_NUGGET, "junior-exocet"), (TRIDAGONS[0], "tridagon")],
)
def test_a_puzzle_uses_its_pattern(puzzle, technique):
    rules = with_overrides({"budget": 20_000_000})
    assert technique in sudokit.rate(puzzle, rules=rules).techniques


def test_an_exocet_rests_on_all_that_it_shows():
    """A walkthrough drops the eliminations that no later step rests on, and the pattern must survive that."""
    *_, (grid, *removed) = (
        rest for id, verdict, *rest in LINES.values() if (id, verdict) == ("junior-exocet", "fires")
    )
    at = position(grid, " ".join(removed))
    (step,) = steps_of("junior-exocet", at)
    loose = Position.of(Puzzle(at.geometry, at.givens, at.digits))
    check(loose.after((), premises(step, at, loose)), step)


def test_they_wait_until_every_technique_short_of_a_forcing_chain_has_given_out():
    tried = [each for each in sudokit.list_techniques() if each.enabled]
    first = min(index for index, each in enumerate(tried) if each.id in TECHNIQUES)
    assert {each.family for each in tried[first:]} == {"modern", "forcing", "search"}


def test_a_tridagon_is_found_just_where_three_digits_cannot_fill_the_diagonals():
    solver, fired = solver_with(geometry(), ["tridagon"]), 0
    for orders in Random(0).sample(list(product(permutations(range(3)), repeat=4)), 60):
        cells = [
            Cell(top + row, left + column)
            for (top, left), order in zip(BOXES, orders, strict=True)
            for row, column in enumerate(order)
        ]
        masks = [0b1111 if cell == cells[0] else 0b111 if cell in cells else 511 for cell in geometry().cells]
        at, guardian = Position(geometry(), bytes(81), bytes(81), tuple(masks)), Candidate(*cells[0], 4)
        placed = [step.placements for step in open_steps(solver, at, 0, 1) if len(step.proof) == 1]
        assert ((guardian,) in placed) != Grid(at).can_fill(cells, without={guardian})
        fired += (guardian,) in placed
    assert 20 < fired < 40


def test_a_tridagon_outlasts_the_filling_of_its_cells():
    at, step = example("tridagon")
    solution = solutions(Puzzle(at.geometry, at.givens))[0]
    first, *others = [c for c in step.parts[0].candidates if solution[at.geometry.index(c)] == c.digit]
    later = at.after(
        [first], [c for c in step.parts[0].candidates if c.cell == others[-1].cell and c not in others]
    )
    (again,) = steps_of("tridagon", later)
    assert again.placements == step.placements
    assert first in again.parts[0].candidates


def test_nets_use_the_guardians_only_where_the_rules_have_the_tridagon():
    solve = solve_steps(solver_for(geometry(), load_rules()), position(TRIDAGONS[1]))
    at = next(at for at, step in solve if step.technique == "tridagon" and step.suppositions)

    def guarded_steps(*ids):
        steps = list(open_steps(solver_with(at.geometry, ids), at, len(ids) - 1))
        for step in steps:
            check(at, step)
        return [step for step in steps if step.parts]

    assert guarded_steps("tridagon", "dynamic-forcing-chain-plus")
    assert not guarded_steps("dynamic-forcing-chain-plus")
    assert "tridagon" not in {entry.id for entry in load_rules().se}


@pytest.mark.parametrize("change", ["a cell fewer", "a guardian fewer", "no cells"])
def test_the_checker_believes_no_guardians_that_the_cells_can_do_without(change):
    at, step = example("tridagon")
    (count,) = step.proof
    (truth,) = count.truths
    wrong = {
        "a cell fewer": replace(truth, guarded=truth.guarded[:-1]),
        "a guardian fewer": replace(truth, members=()),
        "no cells": replace(truth, guarded=()),
    }
    with pytest.raises(ProofError, match="nothing says"):
        prove(at, replace(step, proof=(replace(count, truths=(wrong[change],)),)))


@needs_shared
def test_known_tridagon_puzzles_use_one():
    puzzles = (SHARED / "se" / "tridagons.txt").read_text().split()
    assert sum("tridagon" in sudokit.rate(puzzle).techniques for puzzle in puzzles) >= 0.9 * len(puzzles)
