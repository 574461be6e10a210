"""The words for steps and hints."""

import re
from dataclasses import replace

import pytest

import sudokit
from sudokit.core.errors import SudokitError
from sudokit.core.geometry import Candidate, Cell, geometry
from sudokit.core.model.results import Hint
from sudokit.core.model.step import Chain, StrongLink
from sudokit.core.proof.lines import Count, Suppose
from sudokit.messages import phrases
from sudokit.reports.eureka import eureka
from sudokit.reports.families.passages import MOST_MOVES
from sudokit.reports.pictures.scene import scenes
from sudokit.reports.svg import board_svg
from sudokit.reports.wording import describe, explanation, hint_text, lesson, name_of
from sudokit.techniques import catalogue
from support.learner import STUCK, entered, marked
from support.showcase import example

BUILT_IN = {technique.id: technique for technique in catalogue.techniques()}
# What an empty list or a missing part leaves in a sentence.
GAPS = re.compile(
    r"None|Undefined|\b(in|and|or|from|(?<!it )is|at|with)[,.;]|\(\)|  |\.\.|[a-z][.,][A-Za-z]{2}"
)


def named_cells(text):
    return {Cell(int(row), int(column)) for row, column in re.findall(r"\br(\d+)c(\d+)", text)}


def hints_for(at, step):
    return [hint_text(Hint(None, "step", (), (step,), "", at), detail) for detail in (1, 2, 3, 4)]


@pytest.mark.parametrize("technique", BUILT_IN)
def test_every_built_in_has_a_lesson_and_its_own_wording(technique):
    at, step = example(technique)
    assert len(lesson(technique, BUILT_IN[technique].family)) > 80
    text = describe(at, step)
    assert text != describe(at, replace(step, technique="a-plug-in"))
    assert not GAPS.search(text)
    links = [link for chain in step.chains for link in chain.links]
    pattern = [
        *(*step.placements, *step.eliminations),
        *(each for part in step.parts if part.role != "floor" for each in part.candidates),
        *(each for link in links for each in link.start + link.end),
    ]
    if not step.parts:
        counts = [line for line in step.proof[:1] if isinstance(line, Count)]
        pattern += [member for line in counts for truth in line.truths for member in truth.members]
    assert named_cells(text) >= {each.cell for each in pattern}


@pytest.mark.parametrize("technique", BUILT_IN)
def test_each_detail_of_a_hint_keeps_the_next_back(technique):
    at, step = example(technique)
    where, name, pattern, result = hints_for(at, step)
    assert re.fullmatch(r"Look at (box|row|column)[a-z\d, ]+\.", where)
    assert name.startswith(where) and not named_cells(name)
    assert ("trial and error" if technique == "search" else name_of(step)) in name
    assert pattern.startswith(name) and len(pattern) > len(name)
    assert not re.search("Remove|Place|remove", pattern)
    assert explanation(at, step).result in result


@pytest.mark.parametrize("technique", BUILT_IN)
def test_any_proof_can_be_worded_and_drawn_for_a_plug_in(technique):
    at, step = example(technique)
    stranger = replace(step, technique="stranger", family="../common", parts=())
    told = explanation(at, stranger)
    assert told.pattern and not GAPS.search(str(told))
    assert scenes(at, stranger)[0].marks or scenes(at, stranger)[0].cells or technique == "full-house"
    assert board_svg(at, stranger) != board_svg(at)


def test_a_plug_in_keeps_its_own_text_even_in_a_built_in_family():
    at, step = example("xy-wing")
    own = replace(step, technique="my-wing", text="It is so.")
    assert describe(at, own) == "It is so."
    assert explanation(at, own).pattern == "It is so."
    assert "It is so." not in hints_for(at, own)[2]
    assert lesson("my-wing", "wings") == ""


def test_text_filled_in_for_a_plug_in_is_not_told_twice():
    at, step = example("xy-chain")
    bare = replace(step, technique="my-chain")
    assert explanation(at, replace(bare, text=describe(at, bare))) == explanation(at, bare)


def test_the_stuck_learner():
    texts = [sudokit.hint(STUCK, detail=detail).text for detail in (1, 2, 3, 4)]
    assert texts[0] == "Look at rows 5 and 8."
    assert "X-Wing" in texts[1] and "3" not in texts[1]
    assert named_cells(texts[2]) == {(5, 6), (5, 8), (8, 6), (8, 8)}
    assert texts[3].endswith("Place 1 in r6c6.")


def test_singles_keep_their_cell_or_their_digit_back():
    at, hidden = example("hidden-single")
    assert not named_cells(hints_for(at, hidden)[2])
    at, naked = example("naked-single")
    assert hints_for(at, naked)[2].endswith(f"Only one digit still fits in {naked.placements[0].cell}.")


@pytest.mark.parametrize("puzzle", [entered(STUCK, (4, 5, 8)), marked(STUCK, Candidate(4, 5, 6))])
def test_a_mistake_is_named_without_its_digit_below_full_detail(puzzle):
    assert sudokit.hint(puzzle, detail=1).text == "There is a mistake: check r4c5."
    assert re.search("[68] in r4c5", sudokit.hint(puzzle).text)


def test_detail_is_from_1_to_4():
    with pytest.raises(SudokitError, match="1 to 4"):
        hint_text(sudokit.hint(STUCK), 5)


def test_search_says_that_it_is_search():
    assert "this step is search: trial and error" in describe(*example("search"))


def test_a_huge_proof_stays_short():
    at, step = example("search")
    (trial,) = step.proof
    nested = Suppose(trial.candidate, True, (trial,) * 50)
    huge = replace(
        step, proof=(replace(trial, lines=(nested,) * 20 + trial.lines[:-1] * 30 + trial.lines[-1:]),)
    )
    (passage,) = explanation(at, huge).passages
    assert len(passage.lines) == MOST_MOVES + 1
    assert "more deductions follow" in str(passage) and "impossible" in passage.lines[-1][1]
    assert len(board_svg(at, huge)) < 12_000


def test_eureka():
    row = geometry().houses_of[Cell(1, 1)][1]
    chain = Chain(
        (
            StrongLink((Candidate(1, 2, 5),), (Candidate(1, 7, 5), Candidate(1, 8, 5)), house=row),
            StrongLink((Candidate(3, 7, 5),), (Candidate(4, 7, 10),), cells=(Cell(3, 7), Cell(4, 7))),
            StrongLink((Candidate(4, 12, 10),), (Candidate(4, 11, 5),), cells=(Cell(4, 11), Cell(4, 12))),
        ),
        loop=True,
    )
    assert eureka(chain) == "(5)r1c2 = (5)r1c78 - (5=A)r34c7 - (A=5)r4c11,r4c12 - loop"


def test_candidates_are_grouped_the_shorter_way():
    square = [Candidate(1, column, digit) for column in (1, 2) for digit in (3, 4)]
    assert phrases.in_cells(square) == "3 and 4 in r1c1 and r1c2"
    assert phrases.in_cells(square[:3], link="from") == "3 from r1c1 and r1c2, and 4 from r1c1"


def test_articles():
    assert [phrases.a_digit(digit) for digit in (5, 8, 10, 11)] == ["a 5", "an 8", "an A", "a B"]
