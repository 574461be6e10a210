"""The choice among ways through a puzzle."""

from functools import cache
from itertools import islice

import pytest
from modern_puzzles import EASTER_MONSTER, TRIDAGONS

import sudokit
from sudokit import LEVELS
from sudokit.core.geometry import geometry
from sudokit.core.model.position import Position
from sudokit.grader.help.diagnosis import require_unique
from sudokit.grader.paths.beam import Beam, Taste
from sudokit.grader.paths.effort import effort_of
from sudokit.grader.paths.trials import Trials
from sudokit.grader.rules import load_rules
from sudokit.grader.solving.pool import solver_for
from sudokit.grader.solving.trace import after, open_moves, proved
from sudokit.testing import sample_puzzles, verify
from support import solver_with
from support.commands import call, records, relabelled

EIGHT_STEPS = ".5.46...9.8...9...49..5..72.....4..6..5...1..6..8.....94..8..31...3...6.3...71.5."
ORDER = [entry.id for entry in load_rules().techniques]


@cache
def walkthroughs(level):
    puzzles = sudokit.generate(3, level=level, seed=5)
    return [{path: sudokit.explain(p, path=path) for path in ("rated", "easy", "short")} for p in puzzles]


def advanced(walkthrough):
    return [step for step in walkthrough.steps if step.advanced]


def words(walkthrough):
    return sum(len(step.text.split()) for step in advanced(walkthrough))


def assert_solves(walkthrough):
    solution = require_unique(walkthrough.puzzle)
    for position, step in walkthrough.moments():
        verify(position, step, solution)
    assert position.after(step.placements, ()).digits == solution


@pytest.mark.parametrize("path", ["easy", "short"])
def test_one_chain_does_for_eight_steps(path):
    assert len(advanced(sudokit.explain(EIGHT_STEPS, path="rated"))) == 8
    (record,) = records(call("explain", EIGHT_STEPS, "--path", path, "--json"))
    assert [step["technique"] for step in record["steps"] if step["level"] not in LEVELS[:3]] == ["aic"]


@pytest.mark.parametrize("level", LEVELS[2:])
def test_each_path_is_sound_and_within_its_ceiling(level):
    for paths in walkthroughs(level):
        rating = paths["rated"].rating
        for path, walkthrough in paths.items():
            assert_solves(walkthrough)
            assert (walkthrough.rating, walkthrough.path) == (rating, path)
            for step in walkthrough.steps:
                if path == "short" and level != "extreme":
                    assert LEVELS.index(step.level) <= LEVELS.index(level)
                else:
                    assert ORDER.index(step.technique) <= ORDER.index(rating.hardest)


def test_the_chosen_paths_beat_the_ratings():
    every = walkthroughs("expert") + walkthroughs("extreme")
    steps = {path: sum(len(advanced(paths[path])) for paths in every) for path in every[0]}
    assert steps["short"] <= steps["easy"] < 0.75 * steps["rated"]
    assert sum(words(paths["easy"]) for paths in every) < 0.75 * sum(words(paths["rated"]) for paths in every)


def test_equivalent_puzzles_get_the_same_choice():
    chosen = [sudokit.explain(puzzle, path="short") for puzzle in relabelled(3, EIGHT_STEPS)]
    assert len({tuple((step.technique, step.pattern) for step in advanced(each)) for each in chosen}) == 1


@pytest.mark.parametrize("shape", [geometry(6), geometry(7), geometry(6, variant="diagonal")], ids=str)
def test_other_grids(shape):
    for puzzle, _ in islice(sample_puzzles(shape, 2), 3):
        assert_solves(sudokit.explain(puzzle))


def test_an_unknown_path_is_refused():
    with pytest.raises(sudokit.SudokitError, match="choose from easy, short, rated"):
        sudokit.explain(EIGHT_STEPS, path="long")


def test_a_large_medusa_is_more_work_than_a_chain_of_five_cells():
    solver, medusas, chains = solver_with(geometry(), ["3d-medusa", "xy-chain"]), [], []
    puzzle = "1.3.......69.813..842....91.8457..1..9.816.3..16.425..93....16.4.816.923621.....7"
    ways = [sudokit.explain(puzzle, path="rated"), *(paths["rated"] for paths in walkthroughs("expert"))]
    for position, step in (moment for way in ways for moment in way.moments()):
        for index, efforts, sizes in ((0, medusas, range(25, 81)), (1, chains, [5])) * step.advanced:
            for move in open_moves(solver, position, index, 50).values():
                found = proved(solver, move)
                size = len(found.pattern) if index else sum(len(part.candidates) for part in found.parts)
                efforts += [effort_of(move.notes)] * (size in sizes)
    assert max(chains) < min(medusas)


def trials_and_hard_start():
    solver = solver_for(geometry(), load_rules())
    ids = [entry.id for entry in solver.entries]
    choices = range(ids.index("x-wing"), ids.index("als-aic"))
    hard = max((paths["rated"] for paths in walkthroughs("extreme")), key=words).puzzle
    return Trials(solver, range(ids.index("x-wing")), choices, choices, False), Position.of(hard, unique=True)


@pytest.mark.parametrize("budget", [0, 300_000, 1_000_000])
def test_the_search_stops_within_one_position_of_its_budget(budget):
    trials, start = trials_and_hard_start()
    Beam(trials, Taste(0, budget, 1000), start, bound=10**6, depth=20).ways()
    assert budget <= trials.work < budget + 500_000


def test_a_step_is_passed_over_only_if_an_easier_one_gets_as_far():
    trials, start = trials_and_hard_start()
    stuck, _ = trials.settled(start, frozenset())
    tried = [(each.effort, trials.settled(stuck, each.conclusions)[0]) for each in trials.of(stuck, slack=0)]
    options = trials.survey.options(stuck, trials.choices)
    assert len(tried) < len(options)
    for option in options:
        assert any(
            effort <= option.effort and after(reached, option.conclusions) == reached
            for effort, reached in tried
        )


@pytest.mark.parametrize(("puzzle", "pattern"), [(EASTER_MONSTER, "sk-loop"), (TRIDAGONS[0], "tridagon")])
def test_a_pattern_is_not_traded_for_nested_chains(puzzle, pattern):
    rated, easy = ([s.technique for s in sudokit.explain(puzzle, path=p).steps] for p in ("rated", "easy"))
    assert pattern in easy
    assert sum("nested" in id for id in easy) <= sum("nested" in id for id in rated)
