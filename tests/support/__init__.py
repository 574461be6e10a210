"""What several test files share."""

import json
import os
import time
from pathlib import Path

import pytest

from sudokit.checker import check
from sudokit.core.constraints.interchange import from_json
from sudokit.core.geometry import Candidate, geometry
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle, from_line
from sudokit.grader.rules import load_rules
from sudokit.grader.solving.solver import Solver
from sudokit.grader.solving.trace import open_steps

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests" / "fixtures"
SHARED = Path(os.environ.get("SUDOKIT_TEST_SETS", FIXTURES / "absent")).resolve()
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="SUDOKIT_TEST_SETS names no folder")


def candidates(triples):
    """From digit-row-column triples, such as `529 311`."""
    return {Candidate(int(row), int(column), int(digit)) for digit, row, column in triples.split()}


def position(grid, removed=""):
    """From a 9x9 line in which `+5` is an entry, and the triples already eliminated.

    `name:` before the line makes it a 6x6 with those constraints of fixtures/techniques/clues.json.
    """
    name, _, grid = grid.rpartition(":")
    shape = geometry()
    if name:
        clues = json.loads((FIXTURES / "techniques" / "clues.json").read_text())[name]
        shape = geometry(6, constraints=from_json(clues, 6))
    digits = from_line(grid.replace("+", ""))
    head, *entries = grid.split("+")
    givens = from_line(head + "".join("." + entry[1:] for entry in entries))
    return Position.of(Puzzle(shape, givens, digits), unique=True).after((), candidates(removed))


def solver_with(shape, ids):
    rules = load_rules()
    return Solver(shape, rules, [rules.entry(id) for id in ids])


def steps_of(technique, at):
    """Every step that the technique finds there, each verified by the checker."""
    steps = list(open_steps(solver_with(at.geometry, [technique]), at, 0))
    for step in steps:
        check(at, step)
    return steps


def eventually(condition):
    deadline = time.monotonic() + 60
    while not (met := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return met
