"""Uncompiled, the engine checks its indexes; the same answers show that the compiled one keeps in bounds."""

import json
import pickle
import random
import subprocess
import sys
from dataclasses import replace

import pytest

from sudokit import Puzzle
from sudokit.core.geometry import geometry
from sudokit.core.search.limits import SearchLimitError
from sudokit.core.search.solutions import Searcher, solutions
from sudokit.grader.rating.human import rate_solved
from sudokit.grader.rules import load_rules
from support.samurai import SAMURAI
from support.shapes import SHAPES, dug

UNCOMPILED = """
import pickle, sys
from importlib.machinery import PathFinder
from importlib.util import spec_from_file_location
from pathlib import Path

class Sources:
    def find_spec(self, name, path, target=None):
        spec = name.startswith("sudokit.") and PathFinder.find_spec(name, path)
        if spec and not spec.submodule_search_locations:
            return spec_from_file_location(name, Path(spec.origin).with_name(name.rpartition(".")[2] + ".py"))

sys.meta_path.insert(0, Sources())
from sudokit.grader.simulation import crowd_board
assert crowd_board.__file__.endswith(".py")
calls = pickle.load(sys.stdin.buffer)
pickle.dump([function(*arguments) for function, *arguments in calls], sys.stdout.buffer)
"""


def assert_alike(calls):
    ran = subprocess.run(
        [sys.executable, "-c", UNCOMPILED], input=pickle.dumps(calls), capture_output=True, check=False
    )
    assert ran.returncode == 0, ran.stderr.decode()
    assert ran.stderr.count(b"many times slower") == 1
    assert pickle.loads(ran.stdout) == [function(*arguments) for function, *arguments in calls]


def test_both_engines_rate_every_shape_alike():
    chance = random.Random(0)
    pairs = [dug(shape, chance, min(shape.size**2 * 2 // 3, 52)) for shape in SHAPES]
    pairs.append((SAMURAI["hard"], solutions(SAMURAI["hard"])[0]))
    assert_alike([(rate_solved, *pair, load_rules()) for pair in pairs])


def test_both_engines_find_solutions_in_the_same_order():
    puzzle, _ = dug(geometry(), random.Random(0), 52)
    sparse = [replace(puzzle, givens=puzzle.givens[:kept].ljust(81, b"\0")) for kept in range(0, 82, 9)]
    assert_alike([(solutions, each, 20) for each in sparse])


def test_both_engines_search_alike_once_the_clauses_are_listed():
    diagonal = {"cell": "R0C0", "direction": "DR", "value": 45}
    rules = {"nonconsecutive": True, "antiking": True, "littlekillersum": [diagonal]}
    puzzle = Puzzle(json.dumps({"size": 9, "grid": [[{}] * 9] * 9, **rules}))
    with pytest.raises(SearchLimitError):
        Searcher(puzzle.geometry, patience=40).count(puzzle.givens, 1)
    assert_alike([(solutions, puzzle, 1)])
