"""A step's record has what it takes to draw it."""

import json

import pytest

import sudokit
from sudokit.core.geometry import Candidate
from sudokit.messages.technique_names import NAMES
from sudokit.records import hint_record, to_record
from sudokit.reports.wording import worded
from support.learner import PUZZLE, STUCK
from support.showcase import example


def record_of(technique):
    at, step = example(technique)
    return at, json.loads(json.dumps(to_record(worded(at, step))))


@pytest.mark.parametrize("technique", NAMES)
def test_the_pattern_holds_the_roles_and_every_link_is_real(technique):
    at, record = record_of(technique)
    assert record["pattern"] and (record["roles"] or record["links"])
    assert all(each[:2] in record["pattern"] for role in record["roles"] for each in role["candidates"])
    for link in record["links"]:
        pairs = [(Candidate(*a), Candidate(*b)) for a in link["from"] for b in link["to"]]
        assert link["strong"] or all(at.conflicts(*pair) for pair in pairs)
        if link["strong"] and not record["eureka"]:
            first = pairs[0][1]
            houses = at.geometry.houses_of[first.cell]
            truths = [at.in_cell(first.cell), *(at.in_house(house, first.digit) for house in houses)]
            assert {each for pair in pairs for each in pair} in [set(truth.members) for truth in truths]


def test_an_x_wing_has_four_cells_two_bases_and_two_covers():
    (record,) = to_record(sudokit.steps(STUCK, technique="x-wing"))["steps"]
    assert record["pattern"] == [[5, 6], [5, 8], [8, 6], [8, 8]]
    assert [(role["role"], *role["house"].values()) for role in record["roles"]] == [
        ("base", "row", 5), ("base", "row", 8), ("cover", "column", 6), ("cover", "column", 8),
    ]  # fmt: skip


def test_a_chain_alternates_and_each_case_has_its_own_path():
    _, chain = record_of("aic")
    assert [link["strong"] for link in chain["links"]] == [n % 2 == 0 for n in range(len(chain["links"]))]
    assert " => -" in chain["eureka"][0]
    _, cases = record_of("cell-forcing-chain")
    assert {link["path"] for link in cases["links"]} == set(range(1, len(cases["roles"]) + 1))


def test_candidates_come_on_request_and_are_those_before_the_step():
    walkthrough = sudokit.explain(PUZZLE)
    assert "candidates" not in to_record(walkthrough)["steps"][0]
    for step in to_record(walkthrough, candidates=True)["steps"]:
        for row, column, digit in step["placements"] + step["eliminations"]:
            index = 9 * (row - 1) + column - 1
            assert digit in step["candidates"][index] and step["state"][index] == "."


def test_a_partial_hint_keeps_the_pattern_back():
    steps = hint_record(sudokit.hint(STUCK, detail=2), 2)["steps"]
    assert steps and not any(step[key] for step in steps for key in ("pattern", "roles", "links", "eureka"))
