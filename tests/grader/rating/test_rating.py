import random
from dataclasses import replace
from functools import cache
from itertools import islice, pairwise

import invariance
import pytest

from sudokit import generate
from sudokit.core.errors import PuzzleError, RulesError
from sudokit.core.geometry import geometry
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle, from_line
from sudokit.core.model.results import LEVELS
from sudokit.grader.help.diagnosis import require_unique
from sudokit.grader.rating.difficulty import FEATURES, PEOPLE, model_of
from sudokit.grader.rating.human import grade_block, rate, rate_solved, rate_up_to
from sudokit.grader.rules import load_rules, with_overrides
from sudokit.grader.solving.pool import solver_for
from sudokit.grader.solving.solver import Solver
from sudokit.grader.solving.trace import solve_steps
from support import FIXTURES
from support.commands import AMBIGUOUS, GIVENS, SOLUTION, STUCK, UNSOLVABLE
from support.shapes import SHAPES, disguise, dug, name

RULES = load_rules()
LEARNER = Puzzle.from_line(GIVENS)
SINGLES = ("full-house", "hidden-single", "naked-single")


@cache
def sample():
    """Minimal puzzles of every kind, and some with clues to spare."""
    lines = (FIXTURES / "se-sample.txt").read_text().splitlines()
    puzzles = [Puzzle.from_line(line[:81]) for line in lines if line[:1] != "#"]
    chance = random.Random(0)
    puzzles = chance.sample(puzzles, 150) + [dug(geometry(), chance, 40 + n)[0] for n in range(42)]
    return [rate_solved(puzzle, require_unique(puzzle), RULES) for puzzle in puzzles]


def features(puzzle, rules=RULES):
    return dict(zip(FEATURES, rate_solved(puzzle, require_unique(puzzle), rules).features, strict=True))


def is_solved_by(puzzle, ids):
    solver = Solver(puzzle.geometry, RULES, [RULES.entry(id) for id in ids])
    solver.board.load(puzzle.givens)
    return solver.run(solver.length)


def test_a_rating_names_its_bottleneck_and_whose_minutes_they_are():
    rating = rate(LEARNER, RULES)
    assert (rating.level, rating.hardest, rating.techniques["x-wing"]) == ("hard", "x-wing", 1)
    assert (rating.calibrated, rating.searched, rating.rules) == (True, False, RULES.digest)
    assert "X-Wing, first needed with 33 cells to go" in rating.reason
    assert "sudoku.org.uk" in rating.reason
    assert 20 < rating.minutes < 30


def evenly(chances):
    return {key: evenly(part) if isinstance(part, dict) else 12 for key, part in chances.items()}


def test_the_simulation_is_the_same_on_every_machine():
    """Under rules whose chances are fixed here, so that only a change to the code moves it."""
    singles = {"box-single": [40, 20], "line-single": [30, 10], "naked-single": [30, 6]}
    chances = evenly(RULES.settings["difficulty"]["chances"])
    chances["pencillers"]["always"] |= singles
    found = features(LEARNER, with_overrides({"difficulty": {"chances": chances}}))
    assert list(found.values())[:10] == [3648, 1368, 15025, 1343, 74, 2422, 2038, 68918, 407, 2143]


def test_each_kind_of_person_has_its_own_chances():
    usual = features(LEARNER)
    slow = {"line-single": 1, "pointing": 1, "claiming": 1}
    found = features(LEARNER, with_overrides({"difficulty": {"chances": {"scanners": {"own-digits": slow}}}}))
    assert found["scans"] > 1.3 * usual["scans"]
    assert found["penciller-looks"] == usual["penciller-looks"]


def test_a_scanner_follows_one_digit_to_its_end_in_one_scan():
    one_digit, every_digit = SOLUTION.replace("1", "."), "." * 9 + SOLUTION[9:]
    assert features(Puzzle.from_line(one_digit))["scans"] <= PEOPLE
    assert features(Puzzle.from_line(every_digit))["scans"] > 4 * PEOPLE


def test_even_cells_go_by_the_rarest_digit():
    def share(blanked):
        digits = SOLUTION
        for digit in blanked:
            digits = digits.replace(digit, ".", 1)
        found = features(Puzzle.from_line(digits))
        return found["even-cells"] / found["cells"]

    assert (share("123456789"), share("1" * 9)) == (1, 0)
    assert share("1" * 5 + "2345") == 0.5


def test_heavy_work_counts_as_light_work_passes_peoples_patience():
    weights = dict.fromkeys(FEATURES, 0) | {"cells": 1, "stalls": 100}
    model = model_of(with_overrides({"difficulty": {"weights": weights, "patience": 40}}))
    counts = ({"cells": cells, "stalls": 1} for cells in (20, 40, 80))
    efforts = [model.effort([PEOPLE * given.get(name, 0) for name in FEATURES]) for given in counts]
    assert efforts == pytest.approx([20, 40 + 50, 80 + 100], abs=0.5)


def test_all_levels_occur_and_their_difficulties_do_not_overlap():
    ratings = sorted((rated.rating for rated in sample()), key=lambda rating: rating.difficulty)
    assert {rating.level for rating in ratings} == set(LEVELS)
    for easier, harder in pairwise(ratings):
        assert LEVELS.index(easier.level) <= LEVELS.index(harder.level)
        assert easier.level == harder.level or easier.difficulty < harder.difficulty


def test_a_level_is_a_ceiling_on_techniques():
    strict = with_overrides({"techniques": {"x-wing": {"level": "extreme"}}})
    assert rate(LEARNER, strict).level == "extreme"
    for rated in sample():
        needed = max(LEVELS.index(RULES.entry(id).level) for id in rated.rating.techniques)
        assert needed <= LEVELS.index(rated.rating.level)


def test_singles_alone_can_play_at_several_levels():
    by_singles = [rated.rating for rated in sample() if rated.rating.hardest in SINGLES]
    assert {rating.level for rating in by_singles} >= {"beginner", "easy", "medium"}
    assert "wide" in min(by_singles, key=lambda rating: rating.difficulty).reason
    hardest = sorted(by_singles, key=lambda rating: rating.difficulty)[-3:]
    assert any("narrow" in rating.reason for rating in hardest)
    assert not any("wide" in rating.reason for rating in hardest)


def test_more_effort_never_lowers_a_grade():
    model = model_of(RULES)
    grades = [model.grade(effort) for effort in (*range(0, 12000, 7), 1e9)]
    assert grades[0] == (1.0, 0.0)
    assert grades[-1][0] < 10
    assert all(low[0] <= high[0] and low[1] <= high[1] for low, high in pairwise(grades))


def test_giving_up_early_changes_no_rating():
    for rated in sample()[::4]:
        puzzle = rated.rating.puzzle
        found = [rate_up_to(puzzle, require_unique(puzzle), RULES, level) for level in LEVELS]
        level = LEVELS.index(rated.rating.level)
        assert found == [None] * level + [rated] * (len(LEVELS) - level)


def test_the_canonical_start_replays_the_steps_counted():
    for rated in sample()[::16]:
        used = [step.technique for _, step in solve_steps(solver_for(geometry(), RULES), rated.start)]
        assert {id: used.count(id) for id in used} == rated.rating.techniques


def test_shuffles_change_nothing():
    puzzles = (rated.rating.puzzle for rated in sample()[::3])
    assert invariance.changed(puzzles, 3, 0) == []


@pytest.mark.parametrize("shape", SHAPES, ids=name)
def test_every_shape_is_rated_the_same_in_disguise(shape):
    chance = random.Random(shape.size)
    puzzle, _ = dug(shape, chance, min(shape.size**2 * 2 // 3, 110))
    rating = rate(puzzle, RULES)
    assert rating.calibrated == (shape == geometry()) == ("uncalibrated" not in rating.reason)
    for _ in range(3):
        assert replace(rate(disguise(shape, chance).apply(puzzle), RULES), puzzle=puzzle) == rating


@pytest.mark.parametrize("size", [4, 6])
def test_small_grids_reach_several_levels(size):
    chance = random.Random(size)
    puzzles = (dug(geometry(size), chance, tries)[0] for tries in (size * size // 3, size * size) * 30)
    assert {rate(puzzle, RULES).level for puzzle in puzzles} >= {"beginner", "easy", "medium"}


def test_a_players_work_is_ignored_and_clue_marks_are_obeyed():
    marks = Position.of(Puzzle.from_line(STUCK)).masks
    played = replace(LEARNER, entries=from_line(STUCK), marks=marks)
    assert rate(played, RULES) == replace(rate(LEARNER, RULES), puzzle=played)
    helped = replace(LEARNER, marks=tuple(1 << d - 1 for d in from_line(SOLUTION)), marks_are_clues=True)
    rating = rate(helped, RULES)
    assert (rating.level, rating.calibrated) == ("beginner", False)
    idle = replace(helped, marks=(511,) * 81)
    assert rate(idle, RULES) == replace(rate(LEARNER, RULES), puzzle=idle)


def test_a_full_grid_and_a_nearly_full_one():
    full = rate(Puzzle.from_line(SOLUTION), RULES)
    assert (full.level, full.difficulty, full.minutes, full.hardest) == ("beginner", 1.0, 0.0, None)
    assert full.reason == "The grid is already full."
    assert 0 < rate(Puzzle.from_line("." + SOLUTION[1:]), RULES).minutes < 2


@pytest.mark.parametrize("search", [True, False])
def test_when_logic_gives_out(search):
    off = {entry.id: {"enabled": False} for entry in RULES.techniques if entry.id not in SINGLES}
    rating = rate(LEARNER, with_overrides({"techniques": off | {"search": {"enabled": search}}}))
    assert (rating.level, rating.hardest, rating.searched) == ("extreme", "search", True)
    assert rating.reason.startswith("Logic gives out with ")


@pytest.mark.parametrize(("line", "status"), [(AMBIGUOUS, "multiple"), (UNSOLVABLE, "unsolvable")])
def test_no_grade_without_one_solution(line, status):
    with pytest.raises(PuzzleError) as raised:
        rate(Puzzle.from_line(line), RULES)
    assert raised.value.status == status


@pytest.mark.parametrize(
    ("section", "named"),
    [
        ({"chances": {"scanners": {"own-digits": {"claiming": 0}}}}, "chances.scanners.own-digits.claiming"),
        ({"chances": {"pencillers": {"searching": {"pair": 65}}}}, "chances.pencillers.searching.pair"),
        ({"chances": {"scanners": {"sweeps-in-a-stall": 0.5}}}, "scanners.sweeps-in-a-stall"),
        ({"chances": {"pencillers": {"always": {"line-single": []}}}}, "always.line-single"),
        ({"chances": {"pencillers": {"always": {"box-single": [9, 0]}}}}, "always.box-single"),
        ({"chances": {"pencillers": {"always": {"naked-single": [3, "x"]}}}}, "always.naked-single"),
        ({"weights": {"cells": -1}}, "weights.cells"),
        ({"patience": 0}, "patience"),
        ({"levels": {"hard": {"effort": 1}}}, "`effort` must"),
        ({"levels": {"easy": {"minutes": 0}}}, "`minutes` must"),
        ({"sizes": {"4x4": 0}}, "sizes.4x4"),
    ],
)
def test_a_senseless_model_is_refused(section, named):
    with pytest.raises(RulesError, match=named):
        rate(LEARNER, with_overrides({"difficulty": section}))


def test_people_are_stuck_only_where_their_techniques_are():
    scanning = (*SINGLES, "pointing", "claiming")
    known = SINGLES, scanning, (*scanning, "naked-pair", "hidden-pair")
    outcomes = set()
    for puzzle in (rated.rating.puzzle for rated in sample()):
        found = features(puzzle)
        by_singles, by_scanning, by_pairs = outcome = tuple(is_solved_by(puzzle, ids) for ids in known)
        assert (found["stalls"] == 0) == by_scanning
        assert found["stuck-looks"] == 0 or not by_singles
        assert found["stuck-looks"] > 0 or by_pairs
        outcomes.add(outcome)
    assert len(outcomes) == 4


@pytest.mark.parametrize("shape", SHAPES, ids=name)
def test_the_crowd_sees_the_singles_of_every_shape(shape):
    chance = random.Random(1)
    puzzles = (dug(shape, chance, min(shape.size**2 * 3 // 4, 60 + 2 * shape.size))[0] for _ in range(20))
    easy = list(islice((puzzle for puzzle in puzzles if is_solved_by(puzzle, SINGLES)), 3))
    assert [found["stalls"] + found["stuck-looks"] for found in map(features, easy)] == [0, 0, 0]


@pytest.mark.parametrize(
    "shape", [{}, {"size": 6}, {"variant": "diagonal"}, {"size": 6, "variant": "jigsaw"}]
)
def test_a_block_is_graded_as_its_puzzles_are(shape):
    for puzzle in generate(5, seed=3, **shape):
        rating, blank = rate(puzzle, RULES), bytes(len(puzzle.givens))
        grade = rating.level, rating.difficulty, rating.minutes, rating.hardest
        clashing = b"\1\1" + puzzle.givens[2:]
        grades = grade_block(puzzle.geometry, blank + puzzle.givens + clashing, RULES)
        assert grades == [None, grade, None]


def test_a_block_leaves_a_puzzle_over_budget_to_be_rated_alone():
    (puzzle,) = generate(1, seed=3, level="extreme")
    rules = with_overrides({"budget": 10})
    assert rate(puzzle, rules).over_budget
    assert grade_block(puzzle.geometry, puzzle.givens, rules) == [None]
