import json
from dataclasses import replace
from itertools import islice
from random import Random

import pencil_marks
import pytest

import sudokit
from sudokit.core.errors import PuzzleError, SudokitError
from sudokit.core.geometry import Cell
from sudokit.core.model.position import Position, digits_in
from sudokit.grader.help.mistakes import read
from support import FIXTURES
from support.commands import call
from support.learner import SOLUTION, STUCK

ONE_PAIR = FIXTURES / "one-snyder-pair.json"


@pytest.fixture(scope="module")
def moments():
    return list(islice(pencil_marks.positions(3), 40))


@pytest.mark.parametrize("style", pencil_marks.STYLES)
def test_sound_marks_are_no_mistake_and_keep_every_true_digit(moments, style):
    random = Random(0)
    for puzzle, position, solution in moments:
        marks = tuple(pencil_marks.STYLES[style](position, random))
        start = read(replace(puzzle, marks=marks), solution).require_sound()
        cells = zip(start.digits, start.masks, solution, strict=True)
        assert all(digit or true in digits_in(mask) for digit, mask, true in cells)


@pytest.mark.parametrize(
    ("style", "told", "least_named"),
    [
        ("cell notes", None, 36),
        ("Snyder's pairs", None, 28),
        ("cell notes in a third of the cells", "cell", 40),
        ("box pairs and triples, from one up", "box", 39),
    ],
)
def test_an_erased_mark_is_named(moments, style, told, least_named):
    score = pencil_marks.score(style, moments, Random(0), told)
    assert score.false_alarms == 0
    assert score.named >= least_named


@pytest.mark.parametrize(
    ("options", "kind"), [((), "step"), (("--notes", "box"), "step"), (("--notes", "cell"), "mistake")]
)
def test_one_snyder_pair_is_a_mistake_only_as_cell_notes(options, kind):
    assert json.loads(call("hint", ONE_PAIR, "--json", *options).stdout)["kind"] == kind
    for command in ("explain", "steps"):
        assert call(command, ONE_PAIR, *options).exit_code == (kind == "mistake")


@pytest.mark.parametrize("style", pencil_marks.MIXED)
def test_mixed_marks_rule_out_nothing_that_the_player_has_not(moments, style):
    random = Random(1)
    for puzzle, position, solution in moments:
        marks = tuple(pencil_marks.STYLES[style](position, random))
        if any(mask and true not in digits_in(mask) for mask, true in zip(marks, solution, strict=True)):
            start = read(replace(puzzle, marks=marks), solution).position
            assert not any(left & ~kept for left, kept in zip(position.masks, start.masks, strict=True))


def test_a_pair_is_not_read_as_a_naked_single():
    (puzzle,) = sudokit.read(ONE_PAIR)
    assert sudokit.hint(puzzle).position.masks == Position.of(replace(puzzle, marks=None)).masks


def test_corner_and_centre_marks_are_judged_apart():
    plain = Position.of(STUCK)
    corner = [digits_in(mask) for mask in pencil_marks.box_notes(plain, Random(0))]
    centre = [digits_in(mask) if index == 31 else () for index, mask in enumerate(plain.masks)]
    assert sudokit.hint(STUCK, notes={"cell": centre, "box": corner}).kind == "step"
    centre[31] = set(centre[31]) - {SOLUTION[31]}
    assert sudokit.hint(STUCK, notes={"cell": centre, "box": corner}).cells == (Cell(4, 5),)


def test_notes_of_no_known_style_or_shape_are_refused():
    with pytest.raises(SudokitError, match="choose from cell, box, line"):
        sudokit.hint(STUCK, notes="corner")
    with pytest.raises(PuzzleError, match="81 lists"):
        sudokit.hint(STUCK, notes={"box": [[10]] * 81})
