import sys
import tomllib
from dataclasses import replace
from functools import cache
from itertools import islice, repeat

import pytest

import sudokit
from sudokit.core.errors import PluginError
from sudokit.core.geometry import Cell, geometry
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.proof.lines import CandidateSet, Count, Deadly
from sudokit.core.search.solutions import solutions
from sudokit.grader.rules import load_rules, with_overrides
from sudokit.grader.solving import pool
from sudokit.reports.svg import board_svg
from sudokit.techniques import registry
from sudokit.techniques.plugin import Deduction, technique
from sudokit.testing import assert_sound, sample_puzzles, verify
from support import ROOT
from support.learner import PUZZLE, SOLUTION, STUCK
from support.plugins import put_on_path

EXAMPLE = ROOT / "examples" / "m-wing"
AT = Position.of(STUCK, unique=True)
ROWS, COLUMNS = AT.geometry.houses[18:], AT.geometry.houses[9:18]
WING = Deduction(eliminations=[(6, 6, 3)], truths=[AT.in_house(ROWS[4], 3), AT.in_house(ROWS[7], 3)])


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Puts a distribution with these entry points on the path, for one test."""

    def forget():
        registry._entry_points.cache_clear()
        pool._solver.cache_clear()

    def installed(points):
        put_on_path(monkeypatch, tmp_path, registry.GROUP, points)
        forget()

    yield installed
    forget()


@pytest.fixture
def example(install, monkeypatch):
    monkeypatch.syspath_prepend(EXAMPLE)
    install(
        tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]["entry-points"][registry.GROUP]
    )
    return load_rules(EXAMPLE / "rules.yaml")


@pytest.fixture
def rules_with(install, monkeypatch):
    """Installs a finder as `trial`, and gives rules that try it first."""

    def installed(finder, id="trial"):
        module = type(sys)("trial")
        module.plugin = technique(id, "Trial")(finder)
        monkeypatch.setitem(sys.modules, "trial", module)
        install({"trial": "trial:plugin"})
        return with_overrides({"techniques": {"trial": {"cost": 0.5, "level": "beginner"}}})

    return installed


def steps_from(*deductions, at=AT, **options):
    return list(technique("trial", "Trial", **options)(lambda _: deductions).steps(at))


@cache
def needing_the_m_wing(rules):
    puzzles = islice(sample_puzzles(geometry()), 200)
    return next(p for p, _ in puzzles if sudokit.rate(p, rules=rules).hardest == "m-wing")


def test_the_example_appears_in_grades_and_walkthroughs(example):
    walkthrough = sudokit.explain(needing_the_m_wing(example), rules=example)
    position, step = next(moment for moment in walkthrough.moments() if moment[1].technique == "m-wing")
    assert (step.name, step.level) == ("M-Wing", "hard")
    assert "two-digit cell" in walkthrough.lessons["m-wing"]
    assert board_svg(position, step) != board_svg(position)
    # The solve ran on the canonical form; the words must be about the user's grid.
    start = Cell(int(step.text[4]), int(step.text[6]))
    assert len(position.candidates(start)) == 2
    assert all(gone.cell in position.geometry.peers[start] for gone in step.eliminations)
    assert f"can be {step.eliminations[0].digit}." in step.text


def test_installing_changes_no_rating_but_steps_can_ask(example):
    puzzle = needing_the_m_wing(example)
    assert "m-wing" not in sudokit.rate(puzzle).techniques
    stuck = next(at for at, s in sudokit.explain(puzzle, rules=example).moments() if s.technique == "m-wing")
    played = replace(puzzle, entries=stuck.digits, marks=stuck.masks)
    assert {step.technique for step in sudokit.steps(played, technique="m-wing").steps} == {"m-wing"}


def test_a_plugin_that_nothing_names_is_never_imported(install):
    install({"broken": "no_such_module:plugin"})
    assert sudokit.rate(PUZZLE).hardest == "x-wing"
    with pytest.raises(PluginError, match="'broken' failed to load"):
        registry.load()


@pytest.mark.parametrize("shape", [geometry(), geometry(6), geometry(9, variant="diagonal")], ids=str)
def test_the_example_is_sound(example, shape):
    assert assert_sound("m-wing", shape, positions=60) > 0


def guesser(position):
    cell = next(cell for cell in position.geometry.cells if position.candidates(cell))
    yield Deduction(eliminations=[(*cell, position.candidates(cell)[0])], truths=[position.in_cell(cell)])


@pytest.mark.parametrize("command", [sudokit.rate, sudokit.explain, sudokit.hint, sudokit.steps])
@pytest.mark.parametrize(
    ("finder", "cause"),
    [(guesser, "does not follow"), (lambda _: 1 / 0, "ZeroDivision"), (lambda _: sys.exit(0), "SystemExit")],
)
def test_a_bad_plugin_stops_with_its_name(rules_with, command, finder, cause):
    with pytest.raises(PluginError, match=f"'trial'.*{cause}"):
        command(PUZZLE, rules=rules_with(finder))
    assert sudokit.rate(PUZZLE).hardest == "x-wing"


def test_a_bad_plugin_late_in_the_se_profile_stops_the_rating(rules_with):
    rules_with(lambda _: 1 / 0)
    off = {each.id: {"enabled": False} for each in load_rules().se if each.cost <= 6}
    rules = with_overrides({"profiles": {"se": {"techniques": off | {"trial": {"cost": 6}}}}})
    with pytest.raises(PluginError, match=r"'trial'.*ZeroDivision"):
        sudokit.rate(PUZZLE, "se", rules=rules)


@pytest.mark.parametrize("with_links", [False, True])
def test_a_plugin_that_reads_the_solution_and_names_every_truth_is_refused(rules_with, with_links):
    def peeker(position):
        shape, (solution,) = position.geometry, solutions(Puzzle(position.geometry, position.givens))
        cells = [position.in_cell(cell) for cell in shape.cells if position.candidates(cell)]
        first = cells[0].cell
        placed = (*first, solution[shape.index(first)])
        yield Deduction(placements=[placed], truths=cells, links=cells[1:] * with_links)

    with pytest.raises(PluginError, match=r"'trial'.*more than 30"):
        sudokit.rate(PUZZLE, rules=rules_with(peeker))


def test_a_few_truths_cannot_hide_a_long_search():
    """Eight cells with eight digits between them: a count shows it at once, and cases take thousands."""
    at = Position(geometry(), bytes(81), bytes(81), (0xFF,) * 8 + (511,) * 73)
    subset = Deduction(eliminations=[(1, 9, 1)], truths=[at.in_cell(cell) for cell in ROWS[0].cells[:8]])
    with pytest.raises(PluginError, match="more than 30"):
        steps_from(subset, at=at)
    assert steps_from(replace(subset, links=[at.in_house(ROWS[0], digit) for digit in range(1, 9)]), at=at)


def test_parts_that_are_gone_are_dropped():
    (step,) = steps_from(replace(WING, parts={"target": [(1, 3, 1), (6, 6, 3)]}))
    assert step.parts[0].candidates == ((6, 6, 3),)


def test_a_plugin_cannot_take_a_built_in_id(rules_with):
    with pytest.raises(PluginError, match="repeats the technique id 'x-wing'"):
        rules_with(guesser, "x-wing")


def test_an_endless_plugin_runs_out_of_budget(rules_with):
    rules = with_overrides({"budget": 100_000}, rules_with(lambda _: repeat(WING)))
    assert len(sudokit.steps(STUCK, technique="trial", rules=rules).steps) == 1


def test_truths_alone_are_proved_by_cases_and_with_links_by_counting():
    links = [AT.in_house(COLUMNS[5], 3), AT.in_house(COLUMNS[7], 3)]
    by_cases, by_counting = steps_from(WING, replace(WING, links=links))
    assert [type(step.proof[0]) is Count for step in (by_cases, by_counting)] == [False, True]
    verify(AT, by_cases, SOLUTION)
    verify(AT, by_counting, SOLUTION)


def test_eliminations_that_are_gone_are_dropped():
    assert steps_from(replace(WING, eliminations=[(1, 3, 1)])) == []
    assert steps_from(replace(WING, eliminations=[(1, 3, 1), (6, 6, 3)]))[0].eliminations == ((6, 6, 3),)


def test_a_deadly_pattern_adds_its_truth():
    corners = [(row, column, digit) for row in (1, 2) for column in (1, 4) for digit in (1, 2)]
    masks = [0b11 if index in (0, 3, 9) else 511 for index in range(81)]
    at = Position(geometry(), bytes(81), bytes(81), tuple(masks), unique=True)
    rectangle = Deduction(eliminations=[(2, 4, 1), (2, 4, 2)], deadly=corners)
    (step,) = steps_from(rectangle, at=at, needs_uniqueness=True)
    assert isinstance(step.proof[0], Deadly)
    assert steps_from(rectangle, at=replace(at, unique=False), needs_uniqueness=True) == []


@pytest.mark.parametrize(
    "deduction",
    [
        "r6c6 is not 3",
        replace(WING, eliminations=[(0, 6, 3)]),
        replace(WING, eliminations=[(6, 6, 17)]),
        replace(WING, eliminations=[(6.0, 6, 3)]),
        replace(WING, eliminations=[(6, 6)]),
        replace(WING, eliminations=[(6, 6, 1)]),
        replace(WING, placements=[(1, 3, 1)]),
        replace(WING, truths=[]),
        replace(WING, truths=[CandidateSet((), cell=Cell(6, 6))]),
        replace(WING, links=[AT.in_house(COLUMNS[5], 3)]),
        replace(WING, parts={"pivot": [(99, 1, 1)]}),
        replace(WING, text=None),
    ],
)
def test_a_malformed_deduction_is_refused(deduction):
    with pytest.raises(PluginError, match="'trial'"):
        steps_from(deduction)


def test_the_helper_fails_an_unsound_technique_and_a_silent_one():
    with pytest.raises(AssertionError, match=r"(?s)'trial'.*givens "):
        assert_sound(technique("trial", "Trial")(guesser))
    with pytest.raises(AssertionError, match="only 0 steps"):
        assert_sound(technique("trial", "Trial")(lambda _: ()), positions=5)
