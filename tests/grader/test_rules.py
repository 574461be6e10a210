import json
import pickle

import pytest

import sudokit
from sudokit import api
from sudokit.core.errors import RulesError
from sudokit.core.model.results import LEVELS
from sudokit.core.yaml_file import MOST_BYTES
from sudokit.grader.rating.human import rate
from sudokit.grader.rules import load_rules, with_overrides
from sudokit.techniques import registry
from support.commands import call
from support.learner import PUZZLE

DEFAULT = load_rules()


@pytest.fixture
def rules_from(tmp_path):
    def load(content):
        path = tmp_path / "mine.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_rules(path)

    return load


def test_the_default_rules_name_known_techniques_in_order():
    assert {entry.id for entry in (*DEFAULT.techniques, *DEFAULT.se)} <= registry.load().keys()
    assert [entry.order for entry in DEFAULT.techniques] == sorted(
        entry.order for entry in DEFAULT.techniques
    )
    assert {entry.level for entry in DEFAULT.techniques} == set(LEVELS)
    assert DEFAULT.techniques[-1].id == "search"


def test_a_file_overrides_only_the_keys_that_it_names(rules_from):
    rules = rules_from("techniques:\n  x-wing: {level: expert}\n")
    assert (rules.entry("x-wing").level, rules.entry("x-wing").cost) == (
        "expert",
        DEFAULT.entry("x-wing").cost,
    )
    assert [entry.id for entry in set(rules.techniques) - set(DEFAULT.techniques)] == ["x-wing"]
    assert (rules.se, rules.settings["budget"]) == (DEFAULT.se, DEFAULT.settings["budget"])
    assert load_rules().entry("x-wing").level == "hard"


def test_cost_moves_a_technique_unless_order_says_otherwise(rules_from):
    assert rules_from("techniques: {x-wing: {cost: 0.5}}").techniques[0].id == "x-wing"
    assert rules_from("techniques: {x-wing: {cost: 0.5, order: 99}}").techniques[-1].id == "x-wing"


def test_overrides_reach_the_rating(rules_from):
    assert rate(PUZZLE, DEFAULT).hardest == "x-wing"
    rules = rules_from("techniques: {x-wing: {enabled: false}}")
    rating = rate(PUZZLE, rules)
    assert "x-wing" not in rating.techniques
    assert rating.rules == rules.digest != DEFAULT.digest


@pytest.mark.parametrize("content", ["", "# nothing\n", "uniqueness: true", "format: 1".encode("utf-16")])
def test_a_file_that_changes_nothing_keeps_the_hash(rules_from, content):
    assert rules_from(content).digest == DEFAULT.digest


def test_overrides_stack_and_rules_cross_to_another_process():
    rules = with_overrides({"budget": 5}, with_overrides({"uniqueness": False}))
    copy = pickle.loads(pickle.dumps(rules))
    assert (copy, copy.settings["budget"], copy.settings["uniqueness"]) == (rules, 5, False)


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("techniques: {xwing: {cost: 1}}", "did you mean 'x-wing'"),
        ("techniques: {x-wing: {cots: 1}}", "did you mean 'cost'"),
        ("techniques: {x-wing: {level: herd}}", "did you mean 'hard'"),
        ("tehcniques: {}", "did you mean 'techniques'"),
        ("profiles: {se: {techniques: {xwing: {cost: 1}}}}", "did you mean 'x-wing'"),
        ("profiles: {se: {techniques: {skyscraper: {enabled: true}}}}", "needs a cost"),
        ("techniques: {7: {cost: 1}}", "unknown technique 7"),
        ("techniques: {x-wing: 3}", "x-wing must hold keys and values"),
        ("techniques: {x-wing: {cost: cheap}}", "cost must be a number"),
        ("techniques: {x-wing: {cost: true}}", "cost must be a number"),
        ("techniques: {x-wing: {cost: .nan}}", "cost must be a number"),
        ("techniques: {x-wing: {cost: -1}}", "from 0 to 100"),
        ("techniques: {x-wing: {enabled: 1}}", "true or false"),
        ("budget: " + "9" * 400, "must be a number"),
        ("format: 2", "format 1"),
        ("- a list", "must hold keys and values"),
        ("techniques: [", "line 1"),
        ("a: !!python/name:builtins.len", "constructor"),
        ("- " * 2000, "nested too deeply"),
        (b"\x80\x81", "mine.yaml"),
        (b"#" * (MOST_BYTES + 1), "at most"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(rules_from, content, complaint):
    with pytest.raises(RulesError, match=complaint) as caught:
        rules_from(content)
    assert "mine.yaml" in str(caught.value)


@pytest.mark.parametrize(
    "content",
    [
        "uniqueness:\xa0 false\ntechniques:\n  x-wing: {level: expert}\n",
        "uniqueness\u202f:\xa0false\xa0#\r\ntechniques:\r\n\xa0\xa0x-wing: {\xa0level:\xa0expert\xa0}\r\n",
    ],
)
def test_no_break_spaces_are_spaces(rules_from, content):
    assert rules_from(content) == rules_from("uniqueness: false\ntechniques: {x-wing: {level: expert}}")


def test_each_crowd_has_its_own_grade_and_minutes():
    default, newspaper, app = (sudokit.rate(PUZZLE, players=name) for name in (None, *api.PLAYERS))
    assert tuple(DEFAULT.settings["players"]) == api.PLAYERS
    assert len({default.rules, newspaper.rules, app.rules}) == 3
    assert app.minutes < 0.7 * newspaper.minutes
    assert "Cloud Sudoku" in app.reason
    assert list(sudokit.rate_many([PUZZLE], players="app")) == [app]
    assert (
        json.loads(call("rate", PUZZLE.line, "--players", "app", "--json").stdout)["minutes"] == app.minutes
    )
    assert call("rate", PUZZLE.line, "--players", "app", "--scale", "se").exit_code == 2
    with pytest.raises(RulesError, match="choose from newspaper, app"):
        sudokit.rate(PUZZLE, players="club")


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    for path in (tmp_path / "absent.yaml", tmp_path):
        with pytest.raises(RulesError, match=path.name):
            load_rules(path)


def test_a_technique_can_be_turned_off_in_the_se_profile():
    rules = with_overrides({"profiles": {"se": {"techniques": {"x-wing": {"enabled": False}}}}})
    assert sudokit.rate(PUZZLE, "se").er == 3.2
    assert sudokit.rate(PUZZLE, "se", rules=rules).er > 3.2
