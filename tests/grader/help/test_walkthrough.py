from dataclasses import replace
from itertools import islice, pairwise

import pytest

from sudokit.checker import check
from sudokit.core.errors import ProofError, PuzzleError, RulesError
from sudokit.core.geometry import Candidate, geometry
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.proof.lines import Count
from sudokit.generator import Request, generate
from sudokit.grader.help.walkthrough import explain
from sudokit.grader.rating.human import rate
from sudokit.grader.rules import load_rules, with_overrides
from sudokit.testing import sample_puzzles, verify
from support.learner import PUZZLE, SOLUTION, STUCK, entered, marked

RULES = load_rules()


def assert_solves(walkthrough, solution):
    end = walkthrough.start
    for position, step in walkthrough.moments():
        verify(position, step, solution)
        for line in (line for line in step.proof if isinstance(line, Count)):
            for stated in (*line.truths, *line.links):
                if stated.cell:
                    assert stated == position.in_cell(stated.cell)
                elif stated.house:
                    assert stated == position.in_house(stated.house, stated.digit)
        end = position.after(step.placements, step.eliminations)
    assert end.digits == solution


def advanced(walkthrough):
    return [step.technique for step in walkthrough.steps if step.family != "singles"]


def test_eliminations_that_nothing_needs_are_left_out():
    walkthrough = explain(PUZZLE, RULES)
    assert_solves(walkthrough, SOLUTION)
    assert "pointing" in walkthrough.rating.techniques
    assert advanced(walkthrough) == ["x-wing"]


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert", "extreme"])
def test_the_walkthrough_agrees_with_the_rating(level):
    for made in generate(Request(count=5, level=level, seed=2), RULES):
        walkthrough, rating = explain(made.puzzle, RULES), rate(made.puzzle, RULES)
        assert_solves(walkthrough, made.solution)
        assert walkthrough.rating == rating
        assert rating.hardest in {step.technique for step in walkthrough.steps} <= set(rating.techniques)
        assert all(advanced(walkthrough).count(id) <= uses for id, uses in rating.techniques.items())


def test_no_kept_elimination_can_go():
    for made in generate(Request(count=3, level="hard", seed=4), RULES):
        walkthrough = explain(made.puzzle, RULES)
        for spare in (step for step in walkthrough.steps if not step.placements):
            shorter = replace(walkthrough, steps=tuple(step for step in walkthrough.steps if step != spare))
            with pytest.raises((ProofError, AssertionError)):
                assert_solves(shorter, made.solution)


@pytest.mark.parametrize(
    "shape",
    [geometry(4), geometry(6, (3, 2)), geometry(7), geometry(9, variant="windoku"), geometry(12)],
    ids=str,
)
def test_other_grids(shape):
    for puzzle, solution in islice(sample_puzzles(shape), 3):
        assert_solves(explain(puzzle, RULES), solution)


def test_a_sukaku_is_rated_and_solved_without_deadly_patterns():
    for puzzle, solution in islice(sample_puzzles(geometry(), 11), 15):
        walkthrough = explain(
            Puzzle(geometry(), bytes(81), None, marks_of(puzzle), marks_are_clues=True), RULES
        )
        assert_solves(walkthrough, solution)
        assert not any("rectangle" in id for id in walkthrough.rating.techniques)


def marks_of(puzzle):
    return tuple(
        1 << given - 1 if given else mask
        for given, mask in zip(puzzle.givens, Position.of(puzzle).masks, strict=True)
    )


def test_singles_follow_one_digit_while_they_can():
    (made,) = generate(Request(level="beginner", seed=1), RULES)
    followed = 0
    for (_, last), (position, step) in pairwise(explain(made.puzzle, RULES).moments()):
        digit = last.placements[0].digit
        boxes = position.geometry.houses[:9]
        if step.technique == "hidden-single" and any(len(position.places(box, digit)) == 1 for box in boxes):
            assert step.placements[0].digit == digit
            followed += 1
    assert followed > 5


def test_it_starts_from_a_position():
    walkthrough = explain(STUCK, RULES)
    assert walkthrough.start.digits == STUCK.digits
    assert walkthrough.steps[0].technique == "x-wing"
    done = explain(marked(STUCK, *walkthrough.steps[0].eliminations), RULES)
    assert advanced(done) == []
    assert_solves(done, SOLUTION)
    assert explain(replace(PUZZLE, entries=SOLUTION), RULES).steps == ()


@pytest.mark.parametrize("played", [entered(STUCK, (4, 5, 8)), marked(STUCK, Candidate(4, 5, 6))])
def test_a_mistake_is_an_error_that_names_the_cell(played):
    with pytest.raises(PuzzleError, match=r"mistake.*r4c5"):
        explain(played, RULES)


def test_search_is_proved_like_any_step():
    off = {entry.id: {"enabled": False} for entry in RULES.techniques if 3 < entry.cost < 20}
    walkthrough = explain(PUZZLE, with_overrides({"techniques": off}))
    assert "search" in advanced(walkthrough)
    for position, step in walkthrough.moments():
        check(position, step)
    with pytest.raises(RulesError, match="don't finish"):
        explain(PUZZLE, with_overrides({"techniques": off | {"search": {"enabled": False}}}))
