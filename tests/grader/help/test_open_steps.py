from collections import Counter
from dataclasses import replace

import pytest

from sudokit.checker import check
from sudokit.core.errors import PuzzleError, RulesError
from sudokit.core.geometry import geometry
from sudokit.core.model.puzzle import Puzzle, to_line
from sudokit.grader.help.open_steps import MOST_STEPS, steps
from sudokit.grader.rules import load_rules, with_overrides
from sudokit.testing import verify
from support import SHARED, needs_shared, position
from support.commands import call, records
from support.learner import GIVENS, PUZZLE, SOLUTION, STUCK, entered, marked
from support.showcase import example

RULES = load_rules()


def test_all_enabled_techniques_answer_easiest_first():
    at, found, _ = steps(STUCK, RULES)
    for step in found:
        verify(at, step, SOLUTION)
    used = list(dict.fromkeys(step.technique for step in found))
    assert {"pointing", "naked-pair", "x-wing", "xy-wing"} < set(used)
    assert used == [entry.id for entry in RULES.techniques if entry.enabled and entry.id in used]
    assert "search" not in used


def test_a_pattern_is_listed_once_under_its_plainest_name():
    found = steps(STUCK, RULES)[1]
    assert len({(step.pattern, step.placements, step.eliminations) for step in found}) == len(found)
    for wing in steps(STUCK, RULES, "xy-wing")[1]:
        assert wing.eliminations in [step.eliminations for step in steps(STUCK, RULES, "als-xz")[1]]
        assert [step.technique for step in found if step.pattern == wing.pattern] == ["xy-wing"]


def test_listing_a_pattern_once_loses_no_conclusion():
    _, found, cut_short = steps(STUCK, RULES)
    listed = [{*step.placements, *step.eliminations} for step in found]
    for entry in RULES.techniques:
        if entry.enabled and entry.id not in (*cut_short, "search"):
            for step in steps(STUCK, RULES, entry.id)[1]:
                assert any(each >= {*step.placements, *step.eliminations} for each in listed)


def test_nested_chains_are_sought_only_where_little_else_is_open():
    assert not any(step.technique.startswith("nested") for step in steps(PUZZLE, RULES)[1])
    at, _ = example("nested-forcing-chain-2")
    found = steps(Puzzle(at.geometry, at.givens, at.digits, at.masks), RULES)[1]
    assert "nested-forcing-chain-2" in {step.technique for step in found}


def test_steps_sort_by_progress():
    by_progress = ["--state", to_line(STUCK.digits), "--sort", "progress"]
    [record] = records(call("steps", GIVENS, *by_progress, "--candidates", "--json"))
    progress = [step["progress"] for step in record["steps"]]
    blanks = STUCK.digits.count(0)
    assert progress == sorted(progress, reverse=True) and progress[0] == blanks > progress[-1]
    assert len(progress) == len(steps(STUCK, RULES)[1]) and len(record["steps"][0]["candidates"]) == 81
    assert call("steps", GIVENS, *by_progress).stdout.startswith(f"X-Wing (leads to {blanks} digits): ")


def test_a_survey_limits_chains_but_one_technique_does_not():
    counts = Counter(step.technique for step in steps(PUZZLE, RULES)[1])
    assert all(times <= MOST_STEPS.get(RULES.entry(id).level, times) for id, times in counts.items())
    assert len(steps(PUZZLE, RULES, "cell-forcing-chain")[1]) > MOST_STEPS["extreme"]


def test_the_user_is_told_which_techniques_were_cut_short():
    [record] = records(call("steps", GIVENS, "--json"))
    assert "cell-forcing-chain" in record["cut_short"]
    assert "hidden-single" not in record["cut_short"]
    assert "cell-forcing-chain" in call("steps", GIVENS).stderr
    assert call("steps", GIVENS, "--technique", "cell-forcing-chain").stderr == ""
    assert steps(PUZZLE, with_overrides({"budget": 1}), "aic").cut_short == ["aic"]


def test_a_disabled_technique_answers_to_its_id():
    rules = with_overrides({"techniques": {"x-wing": {"enabled": False}}})
    assert "x-wing" not in {step.technique for step in steps(STUCK, rules)[1]}
    assert [step.technique for step in steps(STUCK, rules, "x-wing")[1]] == ["x-wing"]


def test_an_unknown_id_suggests_the_nearest():
    with pytest.raises(RulesError, match="did you mean 'x-wing'"):
        steps(STUCK, RULES, "xwing")


def test_marks_narrow_the_position():
    (wing,) = steps(STUCK, RULES, "x-wing")[1]
    assert steps(marked(STUCK, *wing.eliminations), RULES, "x-wing")[1] == []


def test_search_is_offered_only_when_nothing_else_applies():
    off = {entry.id: {"enabled": False} for entry in RULES.techniques if 2.5 < entry.cost < 20}
    assert [step.technique for step in steps(STUCK, with_overrides({"techniques": off}))[1]] == ["search"]


def test_clues_with_several_solutions_silence_only_uniqueness():
    loose = replace(Puzzle.from_line(GIVENS[:4] + "." + GIVENS[5:]), entries=STUCK.entries)
    at, found, _ = steps(loose, RULES)
    assert not at.unique
    assert "x-wing" in {step.technique for step in found}
    for step in found:
        check(at, step)


def test_an_empty_grid_and_a_full_one_have_no_steps():
    assert steps(Puzzle(geometry(4), bytes(16)), RULES)[1] == []
    assert steps(replace(PUZZLE, entries=SOLUTION), RULES)[1] == []


def test_a_mistake_is_an_error_that_names_the_cell():
    with pytest.raises(PuzzleError, match="r4c5"):
        steps(entered(STUCK, (4, 5, 8)), RULES)


@needs_shared
def test_library_positions_are_taken_as_they_stand():
    for line in (SHARED / "hodoku" / "reglib-half.txt").read_text().splitlines()[::5]:
        at = position(*line.split(":")[3:5])
        assert steps(Puzzle(at.geometry, at.givens, at.digits, at.masks), RULES, "pointing")[0] == at
