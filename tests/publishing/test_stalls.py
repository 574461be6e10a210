"""Printed hints, followed as a reader would follow them."""

import re
from dataclasses import replace

import pytest

import sudokit
from sudokit.checker import check
from sudokit.core.geometry import Candidate
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import from_line
from sudokit.grader.rules import load_rules
from sudokit.messages.technique_names import NAMES
from sudokit.publishing.stalls import stalls
from sudokit.reports.book.wording.hints import hint_of
from sudokit.reports.reading.cross_hatching import lone_truth

STEP = re.compile(r"(?:^|, | and then | and )([^(),]+(?:, level \d)?) \(([^)]+)\)")


def stalls_in(count, **wishes):
    for puzzle in sudokit.generate(count, seed=1, **wishes):
        solution = from_line(sudokit.solve(puzzle).solution)
        yield puzzle, solution, stalls(puzzle, solution, load_rules())


def singles(position):
    shape = position.geometry
    wholes = [position.in_cell(cell) for cell in shape.cells]
    wholes += [
        position.in_house(house, digit) for house in shape.houses for digit in range(1, shape.size + 1)
    ]
    return {whole.members[0] for whole in wholes if len(whole.members) == 1}


@pytest.mark.parametrize(
    "wishes", [{"level": "hard"}, {"level": "expert"}, {"level": "hard", "variant": "jigsaw"}]
)
def test_singles_and_the_stalls_steps_solve_the_puzzle_and_each_stall_opens_its_cell(wishes):
    for puzzle, solution, found in stalls_in(4, **wishes):
        position = Position.of(puzzle, unique=True)
        for stall in [*(each for each in found if each.opens), None]:
            while open_now := singles(position):
                position = position.after(open_now, ())
            if stall:
                assert not position.digit(stall.opens)
                for before, step in position.replay(step for _, step in stall.moments):
                    check(before, step)
                    position = before.after(step.placements, step.eliminations)
                assert position.digit(stall.opens) or stall.opens in {each.cell for each in singles(position)}
        assert position.digits == solution


@pytest.mark.parametrize("level", ["beginner", "easy"])
def test_an_easy_hint_is_not_the_first_move_and_needs_only_the_cells_that_it_names(level):
    late = 0
    for puzzle, solution, found in stalls_in(10, level=level, clues=(34, 38)):
        start, stall = Position.of(puzzle), found[0]
        ((_, step),) = stall.moments
        filled = [Candidate(*cell, solution[puzzle.geometry.index(cell)]) for cell in stall.after]
        ready, truth = start.after(filled, ()), lone_truth(step)
        left = ready.in_house(truth.house, truth.digit) if truth.house else ready.in_cell(truth.cell)
        assert left.members == step.placements
        late += step.placements[0] not in singles(start)
    assert late >= 9


@pytest.mark.parametrize("level", sudokit.LEVELS)
def test_a_hint_gives_each_step_a_digit_and_a_place_and_explains_every_technique(level):
    for puzzle, _solution, found in stalls_in(4, level=level):
        hint = hint_of(found, {})
        named = [step for _lead, way in hint.lines for step in STEP.findall(way)]
        assert {name.removeprefix("then ") for name, _ in named} == {term.name for term in hint.terms}
        assert all(re.search(r"\d in (r\dc\d|row|column|box)", place) for _, place in named)
        assert all(len(term.lesson) > 60 for term in hint.terms)
        hardest = sudokit.rate(puzzle).hardest
        assert NAMES[hardest] in {term.name for term in hint.terms}
        assert not re.search("to go|other techniques", str(hint.lines))


def test_a_hint_keeps_a_puzzles_symbols_and_spares_children_the_jargon():
    ((puzzle, solution, _found),) = stalls_in(1, size=4, level="beginner")
    hint = hint_of(stalls(replace(puzzle, alphabet="A-P"), solution, load_rules()), {}, for_children=True)
    assert re.fullmatch(r"Find the only place for [A-D] in (row|column|box) \d\.", hint.lines[0][1])
    assert hint.terms == ()
