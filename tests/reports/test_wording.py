"""The words for steps and hints."""

import re
from dataclasses import replace

import pytest

import sudokit
from sudokit.core.errors import SudokitError
from sudokit.core.geometry import Candidate, Cell, geometry
from sudokit.core.model.position import Position
from sudokit.core.model.results import Hint
from sudokit.core.model.step import Chain, Step, StrongLink
from sudokit.core.proof.lines import Cases, Count, Suppose, all_lines
from sudokit.messages import phrases
from sudokit.reports.eureka import eureka, eureka_lines
from sudokit.reports.hints import hint_text
from sudokit.reports.pictures.scene import scenes
from sudokit.reports.svg import board_svg
from sudokit.reports.wording import describe, explanation, lesson, name_of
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


def told_lines(passages):
    for passage in passages:
        yield from (line for _, line in passage.lines)
        for inner in passage.trials.values():
            yield from told_lines(inner)


@pytest.mark.parametrize("technique", [id for id in BUILT_IN if id.startswith("nested")] + ["search"])
def test_every_move_of_a_trial_is_told(technique):
    at, step = example(technique)
    endings = ("That rules out", "That is the result")
    told = told_lines(explanation(at, step, with_trials=True).passages)
    moves = [line for line in all_lines(step.proof) if isinstance(line, Count | Suppose | Cases)]
    assert len([line for line in told if not line.startswith(endings)]) == len(moves) - 1


def test_a_long_case_skips_no_move_and_keeps_a_small_picture():
    at, step = example("search")
    (trial,) = step.proof
    lines = (Suppose(trial.candidate, True, (trial,) * 50),) * 60 + trial.lines
    huge = replace(step, proof=(replace(trial, lines=lines),))
    (passage,) = explanation(at, huge).passages
    assert [number for number, _ in passage.lines] == list(range(1, len(lines) + 1))
    assert len(board_svg(at, huge)) < 12_000


def test_a_medusa_gives_its_links_and_names_its_clash():
    at, step = example("3d-medusa")
    told = explanation(at, step)
    (passage,) = told.passages
    reached = named_cells(passage.heading)
    for _, line in passage.lines:
        assert re.search(r"\(A\).*\(B\)|\(B\).*\(A\)", line) and named_cells(line) & reached
        reached |= named_cells(line)
    deciding = named_cells(told.reason) - {gone.cell for gone in step.eliminations}
    assert deciding and deciding <= reached


def test_eureka_is_written_as_forums_write_it():
    row = geometry().houses_of[Cell(1, 1)][1]
    masks = [0] * 81
    masks[18:21] = 0b1010, 0b10010, 0b10011000
    at = Position(geometry(), bytes(81), bytes(81), tuple(masks))
    the_set = tuple(Cell(3, column) for column in (1, 2, 3))
    links = (
        StrongLink((Candidate(1, 1, 5), Candidate(1, 2, 5)), (Candidate(1, 7, 5),), house=row),
        StrongLink((Candidate(1, 7, 8),), (Candidate(3, 7, 8),), house=row),
        StrongLink((Candidate(3, 3, 8),), (Candidate(3, 1, 2), Candidate(3, 2, 2)), cells=the_set),
    )
    written = "(5)r1c12 = (5-8)r1c7 = (8)r3c7 - (8=452)r3c123"
    assert eureka(at, Chain(links, loop=True)) == f"{written} - loop"
    step = Step(
        "aic", (), (Candidate(5, 4, 1), Candidate(2, 2, 3), Candidate(5, 6, 1)), (), (), (Chain(links),)
    )
    assert eureka_lines(at, step) == (f"{written} => -1 r5c46, -3 r2c2",)
    bent = replace(step, eliminations=(Candidate(1, 9, 1), Candidate(2, 8, 1), Candidate(3, 8, 1)))
    assert eureka_lines(at, bent) == (f"{written} => -1 r23c8,r1c9",)


def test_a_skyscraper_is_told_by_its_lines():
    at, step = example("skyscraper")
    box = at.geometry.houses_of[step.chains[0].links[0].start[0].cell][0]
    links = tuple(replace(link, house=box) for link in step.chains[0].links)
    assert explanation(at, replace(step, chains=(Chain(links),))).pattern == explanation(at, step).pattern


def test_each_chain_of_a_dual_pattern_has_its_own_conclusion():
    lines = eureka_lines(*example("dual-two-string-kite"))
    assert len({line.split(" => ")[1] for line in lines}) == 2


def test_candidates_are_grouped_the_shorter_way():
    square = [Candidate(1, column, digit) for column in (1, 2) for digit in (3, 4)]
    assert phrases.in_cells(square) == "3 and 4 in r1c1 and r1c2"
    assert phrases.in_cells(square[:3], link="from") == "3 from r1c1 and r1c2, and 4 from r1c1"


def test_articles():
    assert [phrases.a_digit(digit) for digit in (5, 8, 10, 11)] == ["a 5", "an 8", "an A", "a B"]
