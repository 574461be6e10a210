"""What a hint gives away at each detail, and how a beginner reads a hint or a lesson."""

from dataclasses import replace
from functools import cache

import pytest

import sudokit
from sudokit.checker import check
from sudokit.reports.terminal import candidate_grid, digit_grid
from sudokit.reports.tutor import hint_sheet, lesson_sheet
from sudokit.techniques import catalogue
from support.commands import call, records
from support.languages import leaks, pseudo_language
from support.learner import GIVENS, STATE, STUCK, entered

ONCE_EIGHT_STEPS = "1.3.......69.813..842....91.8457..1..9.816.3..16.425..93....16.4.816.923621.....7"


@cache
def behind_routine_work():
    """A position whose hint has basic steps, then one advanced step."""
    for puzzle in sudokit.generate(20, level="hard", seed=3):
        position = next((at for at, step in sudokit.explain(puzzle).moments() if step.advanced), None)
        hint = sudokit.hint(played := replace(puzzle, entries=position and position.digits))
        if hint.obstacle and [step.advanced for step in hint.steps].count(True) == 1:
            return played
    raise AssertionError("none was found")


def test_two_chains_do_for_eight_steps():
    hint = sudokit.hint(ONCE_EIGHT_STEPS, detail=2)
    assert [step.family for step in hint.steps] == ["chains", "chains", "singles"]
    assert f"The technique to use is {hint.steps[hint.obstacle].name}." in hint.text


def test_the_details_lead_past_the_routine_work_to_the_obstacle():
    where, name, pattern, full = (sudokit.hint(behind_routine_work(), detail=n) for n in (1, 2, 3, 4))
    first, obstacle = full.steps[0], full.steps[full.obstacle]
    assert where.text.startswith("Some routine work") and first.name not in where.text
    assert name.text.index(first.name) < name.text.index(f"The technique to use is {obstacle.name}")
    assert "That removes" in pattern.text and "That removes" not in name.text
    assert set(where.look) & set(obstacle.pattern)
    assert pattern.look == full.look == obstacle.pattern


@pytest.mark.parametrize("state", [GIVENS, STATE])
def test_cells_and_look_keep_the_answer_back(state):
    *partial, full = (
        records(call("hint", GIVENS, "--state", state, "--detail", n, "--json"))[0] for n in (1, 2, 3, 4)
    )
    assert len(full["cells"]) == 1 and full["look"]
    assert all(record["cells"] == [] and len(record["look"]) > 1 for record in partial)


def test_a_mistake_is_where_to_look():
    hint = sudokit.hint(entered(STUCK, (4, 5, 8)), detail=1)
    assert hint.look == hint.cells == ((4, 5),)


def test_a_beginner_gets_the_board_and_the_candidates_that_the_pattern_assumes():
    played = behind_routine_work()
    name, pattern = (sudokit.hint(played, detail=n) for n in (2, 3))
    assumed = candidate_grid(pattern.moments()[pattern.obstacle][0])
    assert assumed != candidate_grid(pattern.position)
    assert assumed in hint_sheet(pattern, 3) and assumed not in hint_sheet(name, 2)
    assert digit_grid(sudokit.hint(STUCK).position) in call("hint", GIVENS, "--state", STATE).stdout


def test_the_terms_in_use_are_put_in_plain_words():
    wing, single = (call("techniques", id).stdout for id in ("xy-wing", "hidden-single"))
    for meaning in ("is the cell in row", "A cell sees those", "The pivot is"):
        assert meaning in wing
    assert "The pivot is" not in single


@pytest.mark.parametrize("id", [technique.id for technique in catalogue.techniques()])
def test_every_built_in_has_a_lesson_with_an_example(id):
    """`python docs/make_techniques.py` writes the examples."""
    lesson = sudokit.lesson(id)
    assert lesson.text and lesson.step.technique == id
    check(lesson.position, lesson.step)


def test_a_lesson_as_json_and_for_an_unknown_id():
    (record,) = records(call("techniques", "x-wing", "--json"))
    assert record["lesson"] and record["example"]["steps"][0]["technique"] == record["id"] == "x-wing"
    result = call("techniques", "xwing")
    assert (result.exit_code, "did you mean 'x-wing'" in result.stderr) == (2, True)


def test_no_english_leaks():
    played = behind_routine_work()
    with pseudo_language():
        sheets = [hint_sheet(sudokit.hint(played, detail=detail), detail) for detail in (1, 2, 3, 4)]
        sheets.append(lesson_sheet(sudokit.lesson("xy-wing")))
    # The head of the columns, and the technique's id, family and level, are not words.
    assert set(leaks(" ".join(sheets))) <= {"c", "xy", "wing", "wings", "hard"}
