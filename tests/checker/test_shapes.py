"""Every technique's examples, with a chain, a part or the label corrupted. The proof is left whole."""

from dataclasses import replace
from functools import cache
from itertools import islice
from random import Random

import pytest

import sudokit
from sudokit.checker import check
from sudokit.checker.shapes import SHAPES
from sudokit.core.errors import ProofError
from sudokit.core.geometry import Candidate, geometry
from sudokit.core.model.step import SEARCH, Part
from sudokit.core.proof.lines import all_lines
from sudokit.grader.rules import load_rules, with_overrides
from sudokit.grader.solving.trace import solve_steps
from sudokit.techniques import catalogue
from sudokit.testing import sample_puzzles
from sudokit.web.workers.practice import exercise
from support import position, solver_with, steps_of
from support.engine import only
from support.learner import STUCK
from support.showcase import LINES, example

ROLES = ("pivot", "pincer", "fin", "body", "base", "cover", "floor", "roof", "extra", "colour a", "als")
NETS = ["dynamic-forcing-chain", "dynamic-forcing-chain-plus", *(f"nested-forcing-chain-{n}" for n in "2345")]
PLAIN_CHAINS = ["aic", "discontinuous-nice-loop", "static-forcing-chain"]
GROUPED_CHAINS = ["grouped-aic", "als-aic", "grouped-discontinuous-nice-loop"]
# Definitions overlap: an example of any of the first techniques may truly be one of the second as well.
OVERLAPS = [
    (["full-house"], ["hidden-single"]),
    (["locked-pair"], ["naked-pair"]),
    (["locked-triple"], ["naked-triple"]),
    (["skyscraper", "two-string-kite"], ["turbot-fish"]),
    (["franken-x-wing"], ["mutant-x-wing"]),
    (["siamese-fish"], ["finned-franken-swordfish"]),
    (["simple-colouring"], ["3d-medusa"]),
    (["als-xz", "wxyz-wing"], ["als-xz", "wxyz-wing"]),
    (["remote-pair"], ["xy-chain"]),
    (["remote-pair", "x-chain", "xy-chain", *PLAIN_CHAINS], PLAIN_CHAINS),
    (["continuous-nice-loop"], ["static-forcing-chain"]),
    (GROUPED_CHAINS, GROUPED_CHAINS),
    ([id for id in SHAPES if "-rectangle-" in id], ["unique-loop"]),
    (["bug"], ["bug-1"]),
    (["bug-1", "bug-2", "bug-3", "bug-4"], ["bug"]),
    (["cell-forcing-chain", "region-forcing-chain"], ["multiple-forcing-chain", *NETS]),
    (["multiple-forcing-chain"], ["region-forcing-chain", *NETS]),
    (["nishio", "contradiction-chain", NETS[0]], [SEARCH, *NETS]),
    (NETS[1:], NETS[1:]),
    (["last-cell", "sole-combination"], ["sole-combination", "cage-combinations"]),
    (["innies", "outies", "cage-splitting"], ["innies", "outies", "hidden-cage"]),
    (["clue-candidates", "clue-combinations"], ["clue-candidates", "clue-combinations", "clue-digit"]),
    (["clue-forcing-chain"], [SEARCH]),
]


@cache
def examples(technique):
    firing = (rest for id, verdict, *rest in LINES.values() if (id, verdict) == (technique, "fires"))
    places = [position(grid, " ".join(removed)) for grid, *removed in firing]
    return [example(technique), *((at, step) for at in places for step in steps_of(technique, at)[:2])]


def passes(at, step):
    try:
        check(at, step)
    except ProofError:
        return False
    return True


def each_changed(items, changes):
    """The tuple with one item left out, or replaced by one of its changes."""
    for index, item in enumerate(items):
        for new in ((), *((changed,) for changed in changes(item))):
            yield (*items[:index], *new, *items[index + 1 :])


class Corrupter:
    def __init__(self, at):
        self.at, self.random = at, Random(0)
        self.left = [member for cell in at.geometry.cells for member in at.in_cell(cell).members]

    def candidates(self, old):
        """One too few, one too many, or one moved. A stranger of the same digit is the hard case."""
        strangers = [each for each in self.left if each not in old]
        stranger = self.random.choice([each for each in strangers if each.digit == old[0].digit] or strangers)
        return old[1:], (*old, stranger), (stranger, *old[1:])

    def house(self, old):
        return self.random.choice([house for house in self.at.geometry.houses if house != old])

    def part(self, old):
        if old.house:
            yield replace(old, house=self.house(old.house))
        else:
            yield from (replace(old, candidates=new) for new in self.candidates(old.candidates))
        yield replace(old, role=self.random.choice([role for role in ROLES if role != old.role]))

    def link(self, old):
        yield from (replace(old, start=new) for new in self.candidates(old.start))
        yield from (replace(old, end=new) for new in self.candidates(old.end))
        yield replace(old, start=old.end, end=old.start)
        yield replace(old, house=self.house(old.house), cells=())
        stranger = self.random.choice([each.cell for each in self.left if each.cell not in old.cells])
        yield replace(old, house=None, cells=(*old.cells[1:], stranger))

    def chain(self, old):
        yield replace(old, loop=not old.loop)
        yield from (replace(old, links=links) for links in each_changed(old.links, self.link))

    def steps(self, step):
        shown = tuple(part for part in step.parts if part.house or part.candidates)
        yield from (replace(step, parts=parts) for parts in each_changed(shown, self.part))
        yield from (replace(step, chains=chains) for chains in each_changed(step.chains, self.chain))
        yield replace(step, parts=(*step.parts, Part(self.random.choice(ROLES), (self.left[0],))))
        yield replace(step, chains=step.chains + example("x-chain")[1].chains)


def test_every_built_in_has_a_shape():
    assert set(SHAPES) == {technique.id for technique in catalogue.techniques()}


@pytest.mark.parametrize("technique", SHAPES)
def test_corrupted_chains_and_parts_are_refused(technique):
    for at, step in examples(technique):
        check(at, step)
        accepted = [bad for bad in Corrupter(at).steps(step) if bad != step and passes(at, bad)]
        assert [bad for bad in accepted if not only_marks_less(bad, step)] == []


def only_marks_less(bad, step):
    """A colouring or an aligned exclusion stays true without a candidate that its reason doesn't need."""

    def shown(parts):
        return {(part.role, each) for part in parts for each in (part.house, *part.candidates)}

    return step.family in ("colouring", "aligned") and shown(bad.parts) < shown(step.parts)


@pytest.mark.parametrize("technique", SHAPES)
def test_a_step_answers_to_no_other_name(technique):
    at, step = example(technique)
    accepted = {other for other in SHAPES if passes(at, replace(step, technique=other))}
    assert accepted <= {technique}.union(*(also for these, also in OVERLAPS if technique in these))


def test_guess_upon_guess_is_no_chain_even_if_it_is_told_as_one():
    hard = position("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..")
    guesses = islice(solve_steps(solver_with(hard.geometry, [SEARCH]), hard), 40)
    at, step = max(guesses, key=lambda moment: len(list(all_lines(moment[1].proof))))
    accepted = {other for other in SHAPES if passes(at, replace(step, technique=other, family="forcing"))}
    assert accepted.difference(NETS[-2:]) == {SEARCH}


def test_a_walkthrough_gives_each_digit_of_a_stem_its_own_petal():
    """The solve runs on the canonical form, whose digits are in another order."""
    rules = with_overrides(only("hidden-single", "naked-single", "death-blossom", SEARCH))
    puzzles = islice(sample_puzzles(geometry()), 10)
    used = [step.technique for puzzle, _ in puzzles for step in sudokit.explain(puzzle, rules=rules).steps]
    assert used.count("death-blossom") > 5


def test_an_unknown_technique_has_its_chains_and_parts_checked():
    at, step = example("grouped-aic")
    step = replace(step, technique="trial", parts=(Part("anything", step.eliminations),))
    check(at, step)
    corrupter = Corrupter(at)
    assert not any(passes(at, replace(step, chains=(bad,))) for bad in corrupter.chain(*step.chains))
    assert not passes(at, replace(step, parts=(Part("anything", (Candidate(0, 1, 1),)),)))


@pytest.mark.parametrize(
    "show",
    [
        lambda: sudokit.explain(STUCK),
        lambda: sudokit.hint(STUCK),
        lambda: sudokit.steps(STUCK),
        lambda: sudokit.steps(STUCK, technique="x-wing"),
        lambda: exercise(load_rules(), "x-wing", 0),
    ],
    ids=["explain", "hint", "steps", "steps of one technique", "practice"],
)
def test_no_step_is_shown_unchecked(monkeypatch, show):
    monkeypatch.setitem(SHAPES, "x-wing", SHAPES["swordfish"])
    with pytest.raises(ProofError, match="no x-wing"):
        show()
