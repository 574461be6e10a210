"""The Sudoku Explainer scale. se-sample.txt holds `puzzle ER EP ED`, as sukaku-forge 0.6.0 rates them."""

import pytest

from sudokit.checker import check
from sudokit.core.errors import PuzzleError
from sudokit.core.geometry import geometry
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle, from_line
from sudokit.grader.rating.se import UNSOLVED, rate_se, rate_se_block
from sudokit.grader.rules import load_rules, with_overrides
from sudokit.grader.solving.pool import solver_for
from sudokit.grader.solving.trace import solve_steps
from sudokit.techniques.chains.length import length_bonus
from support import FIXTURES, SHARED, needs_shared


def labelled(path):
    return {
        line: tuple(map(float, values)) for line, *values in map(str.split, path.read_text().splitlines())
    }


def rate_all(lines):
    return rate_se_block(geometry(), b"".join(map(from_line, lines)), load_rules())


SAMPLE = labelled(FIXTURES / "se-sample.txt")
HARDEST = max(SAMPLE, key=SAMPLE.get)


def test_the_sample_is_rated_as_labelled():
    assert rate_all(SAMPLE) == list(SAMPLE.values())


def test_every_step_of_the_profile_is_proved():
    solver = solver_for(geometry(), load_rules(), "se")
    for line in list(SAMPLE)[::4]:
        for position, step in solve_steps(solver, Position.of(Puzzle.from_line(line), unique=True)):
            check(position, step)
        assert solver.board.empty == 0


@pytest.mark.parametrize(
    ("size", "tenths"), [(4, 0), (6, 0), (7, 1), (8, 1), (10, 2), (14, 3), (15, 4), (770, 15)]
)
def test_length_bonus(size, tenths):
    assert length_bonus(size) == tenths


@pytest.mark.parametrize(("line", "status"), [("." * 81, "multiple"), ("11" + "." * 79, "invalid")])
def test_an_improper_puzzle_gets_no_rating(line, status):
    assert rate_all([line]) == [None]
    with pytest.raises(PuzzleError) as raised:
        rate_se(Puzzle.from_line(line), load_rules())
    assert raised.value.status == status


def test_work_beyond_the_budget_is_reported():
    rating = rate_se(Puzzle.from_line(HARDEST), with_overrides({"budget": 1000}))
    assert (rating.er, rating.over_budget) == (UNSOLVED, True)


@needs_shared
@pytest.mark.parametrize("name", ["mixed", "graded"])
def test_the_outside_sets_are_rated_as_labelled(name):
    labels = labelled(SHARED / "se" / f"{name}.txt")
    assert rate_all(labels) == list(labels.values())


@needs_shared
def test_nested_chains_come_close_to_the_labels():
    labels = dict(list(labelled(SHARED / "se" / "extreme.txt").items())[15:58:6])
    for rating, label in zip(rate_all(labels), labels.values(), strict=True):
        assert rating[0] == pytest.approx(label[0], abs=0.31)
