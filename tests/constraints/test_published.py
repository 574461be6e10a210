"""Setters' puzzles get their published solutions, by steps that hold."""

import json

import pytest

import sudokit
from sudokit.core.model.position import Position
from sudokit.grader.rules import load_rules
from sudokit.grader.solving.pool import solver_for
from sudokit.grader.solving.trace import solve_steps
from sudokit.testing import verify
from support import SHARED, needs_shared


def published(name):
    """Each puzzle, read without its solution."""
    for line in (SHARED / "variants" / f"{name}.jsonl").read_text("utf-8").splitlines():
        data = json.loads(line)
        solution = bytes(data.pop("solution"))
        yield sudokit.parse(json.dumps(data)), solution


@needs_shared
@pytest.mark.parametrize("name", ["killer-krazydad", "killer-janko", "killer-hard", "constraints"])
def test_search_gives_the_published_solution(name):
    for puzzle, solution in published(name):
        solved = sudokit.solve(puzzle)
        assert (solved.status, solved.solution) == ("unique", "".join(map(str, solution)))


@needs_shared
@pytest.mark.parametrize("name", ["killer-krazydad", "killer-janko"])
def test_newspaper_killers_need_no_forcing_chain(name):
    puzzles = list(published(name))
    assert "extreme" not in {sudokit.rate(puzzle).level for puzzle, _ in puzzles}
    for puzzle, solution in puzzles[::50]:
        for position, step in solve_steps(
            solver_for(puzzle.geometry, load_rules()), Position.of(puzzle, True)
        ):
            verify(position, step, solution)
