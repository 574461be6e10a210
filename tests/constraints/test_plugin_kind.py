"""A kind from a plug-in reaches the whole product, and the kit finds its faults."""

import json
import runpy
import tomllib
from dataclasses import replace
from importlib import import_module

import pytest

import sudokit
from sudokit.core.constraints import registry
from sudokit.core.geometry import _shared
from sudokit.formats.apps.fpuzzles import write_fpuzzles
from sudokit.generator import Shortfall
from sudokit.testing import assert_constraint_sound
from support import ROOT
from support.plugins import put_on_path

EXAMPLE = ROOT / "examples" / "entropic-line"


@pytest.fixture
def kind(tmp_path, monkeypatch):
    points = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]["entry-points"]
    monkeypatch.syspath_prepend(EXAMPLE)
    put_on_path(monkeypatch, tmp_path, registry.GROUP, points[registry.GROUP])
    registry.kinds.cache_clear()
    yield import_module("sudokit_entropic_line").EntropicLine
    registry.kinds.cache_clear()
    _shared.cache_clear()


def test_the_examples_own_test_passes(kind):
    runpy.run_path(EXAMPLE / "test_entropic_line.py")["test_entropic_lines_are_sound"]()


def test_it_is_generated_written_read_and_rated(kind):
    (puzzle,) = sudokit.generate(variant="entropic-line,thermo", level="medium", seed=1)
    again = sudokit.Puzzle(json.dumps(write_fpuzzles(puzzle)))
    assert again.geometry.clues(kind) == puzzle.geometry.clues(kind) != []
    assert sudokit.rate(again).level == "medium"


def test_a_grid_that_it_cannot_stand_on_is_a_shortfall(kind):
    with pytest.raises(Shortfall, match="no place for those clues"):
        sudokit.generate(variant="entropic-line", size=4, seed=1, budget=20)


def test_the_kit_finds_clauses_that_are_not_the_rule(kind):
    with pytest.raises(AssertionError, match=r"the entropic line from r\dc\d forbids"):
        assert_constraint_sound(kind, lambda digits: True)


@pytest.mark.parametrize(
    ("name", "fault", "complaint"),
    [
        ("to_entry", lambda self, size: {"lines": []}, "changed from JSON"),
        ("moved", lambda self, move: replace(self), "once the grid is turned"),
    ],
)
def test_the_kit_finds_clues_that_get_lost(kind, monkeypatch, name, fault, complaint):
    monkeypatch.setattr(kind, name, fault)
    with pytest.raises(AssertionError, match=complaint):
        assert_constraint_sound(kind)
