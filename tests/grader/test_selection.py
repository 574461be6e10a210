"""`--only` and `--without`."""

import pytest

import sudokit
from sudokit import LEVELS, RulesError, SudokitError
from sudokit.grader.rules import load_rules
from sudokit.grader.selection import selected
from sudokit.techniques import catalogue
from support.commands import GIVENS, STUCK, call, records

RULES = load_rules()
FOR_CLUES = {technique.id for technique in catalogue.techniques() if technique.needs_clauses}
SINGLES = {"full-house", "hidden-single", "naked-single"}


def enabled(only=None, without=None):
    return {entry.id for entry in selected(RULES, only, without).techniques if entry.enabled} - FOR_CLUES


def test_names_are_ids_families_and_levels():
    assert (
        enabled("singles, Naked-Pair")
        == enabled(["singles", "naked-pair"])
        == {*SINGLES, "naked-pair", "search"}
    )
    assert enabled("easy,intersections") == {*SINGLES, "pointing", "claiming", "search"}
    assert enabled("medium", "subsets,search") == {*SINGLES, "pointing", "claiming"}
    assert enabled() - enabled(without="easy") == {"naked-single"}
    assert enabled("extreme") == enabled()
    assert "search" in enabled(without="extreme")


def test_singles_stay_unless_the_list_chooses_among_them():
    assert enabled("x-wing") == {*SINGLES, "x-wing", "search"}
    assert enabled("hidden-single") == {"hidden-single", "search"}


def test_only_an_id_turns_on_what_the_rules_leave_off():
    assert "squirmbag" not in enabled("fish")
    assert "squirmbag" in enabled("squirmbag")
    assert "template-set" in enabled("templates"), "none of that family is on"


@pytest.mark.parametrize(
    ("only", "without", "complaint"),
    [("xwing", None, "did you mean 'x-wing'"), (",", None, "names no"), ("fish", "singles,fish", "leave no")],
)
def test_a_wrong_list_is_refused(only, without, complaint):
    with pytest.raises(RulesError, match=complaint):
        selected(RULES, only, without)
    result = call("rate", GIVENS, "--only", only, "--without", without or "")
    assert (result.exit_code, complaint in result.stderr) == (2, True)


def test_rate():
    assert sudokit.rate(GIVENS, only="medium").searched
    assert not sudokit.rate(GIVENS, only="medium,x-wing").searched
    (record,) = records(call("rate", GIVENS, "--without", "x-wing", "--json"))
    (batched,) = sudokit.rate_many([GIVENS], without="x-wing")
    assert record["hardest"] == batched.hardest != "x-wing"
    assert record["rules"] != RULES.digest
    with pytest.raises(SudokitError, match="fixes its techniques"):
        sudokit.rate(GIVENS, "se", only="easy")


@pytest.mark.parametrize("command", ["explain", "hint", "steps"])
def test_help_keeps_to_the_list(command):
    fish = {each.id for each in sudokit.list_techniques() if each.family == "fish"}
    (record,) = records(call(command, GIVENS, "--state", STUCK, "--without", "fish", "--json"))
    used = [step["technique"] for step in record["steps"]]
    assert used == [step.technique for step in getattr(sudokit, command)(GIVENS, STUCK, without="fish").steps]
    assert used and fish.isdisjoint(used)


def test_a_list_of_steps_gains_no_singles_and_no_search():
    assert {step.technique for step in sudokit.steps(GIVENS, only="pointing")} == {"pointing"}
    assert records(call("steps", GIVENS, "--state", STUCK, "--only", "singles", "--json"))[0]["steps"] == []


def test_a_batch_goes_on_past_a_puzzle_that_the_list_cannot_finish():
    (easy,) = sudokit.generate(level="easy", seed=1)
    result = call(
        "explain", "-", "--only", "easy", "--without", "search", "--json", stdin=f"{GIVENS}\n{easy.line}"
    )
    stuck, solved = records(result)
    assert (result.exit_code, stuck["status"], "don't finish" in stuck["error"]) == (1, "unique", True)
    assert solved["steps"]


def test_generated_puzzles_need_nothing_else():
    made = call("generate", "-n", 20, "--only", "hidden-single", "--seed", 1).stdout.split()
    assert made == [puzzle.line for puzzle in sudokit.generate(20, only=["hidden-single"], seed=1)]
    assert {id for puzzle in made for id in sudokit.rate(puzzle).techniques} == SINGLES - {"naked-single"}
    for puzzle in sudokit.generate(3, level=LEVELS[3], without="fish,uniqueness", seed=1):
        assert sudokit.rate(puzzle, without="fish,uniqueness").level == LEVELS[3]
    with pytest.raises(SudokitError, match="rules out x-wing"):
        sudokit.generate(technique="x-wing", without="fish")
