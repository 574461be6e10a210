from dataclasses import replace
from itertools import islice
from random import Random

import mistakes
import pencil_marks
import pytest

from sudokit.core.errors import PuzzleError, RulesError, SudokitError
from sudokit.core.geometry import Candidate, Cell, geometry
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.model.results import LEVELS
from sudokit.grader.help.hints import check_cell, hint
from sudokit.grader.help.open_steps import steps
from sudokit.grader.help.walkthrough import explain
from sudokit.grader.rating.human import rate
from sudokit.grader.rules import load_rules, with_overrides
from sudokit.grader.solving.pool import solver_for
from sudokit.grader.solving.trace import set_up
from sudokit.testing import sample_puzzles, verify
from support.learner import GIVENS, PUZZLE, SOLUTION, STUCK, entered, marked

RULES = load_rules()


def assert_sound_route(found, solution):
    position = found.position
    for step in found.steps:
        verify(position, step, solution)
        position = position.after(step.placements, step.eliminations)
    assert [bool(step.placements) for step in found.steps] == [False] * (len(found.steps) - 1) + [True]
    assert found.cells == tuple(placed.cell for placed in found.steps[-1].placements)


def box_notes(puzzle, most=2):
    """Snyder's marks: a digit is noted only where a box has two places for it."""
    marks = pencil_marks.box_notes(Position.of(puzzle), Random(0), most=most)
    return replace(puzzle, marks=tuple(marks))


def with_marks(puzzle, marks):
    masks = [sum(1 << digit - 1 for digit in marks.get(cell, ())) for cell in puzzle.geometry.cells]
    return replace(puzzle, marks=tuple(masks))


def test_the_learner_gets_just_the_x_wing_and_its_digit():
    found = hint(STUCK, RULES)
    wing, single = found.steps
    assert wing.technique == "x-wing"
    assert {(str(truth.house), truth.digit) for truth in wing.proof[0].truths} == {("row 5", 3), ("row 8", 3)}
    assert single.placements == (Candidate(6, 6, 1),)
    assert steps(STUCK, RULES, "pointing")[1], "a cheaper, useless step is open too"
    assert_sound_route(found, SOLUTION)


def test_a_wrong_entry_that_clashes_with_nothing_is_named():
    found = hint(entered(STUCK, (4, 5, 8)), RULES)
    assert (found.kind, found.cells, found.steps) == ("mistake", (Cell(4, 5),), ())
    assert "8 in r4c5" in found.text
    assert "6" not in found.text


def test_every_wrong_entry_is_named():
    assert hint(entered(STUCK, (4, 5, 8), (9, 1, 9), (6, 6, 1)), RULES).cells == (Cell(4, 5), Cell(9, 1))


@pytest.mark.parametrize("as_clues", [False, True])
def test_an_erased_true_mark_is_named(as_clues):
    found = hint(replace(marked(STUCK, Candidate(4, 5, 6)), marks_are_clues=as_clues), RULES)
    assert (found.kind, found.cells) == ("mistake", (Cell(4, 5),))
    assert "6 in r4c5" in found.text


def test_a_missing_clue_gets_no_hint():
    with pytest.raises(PuzzleError, match="clue is probably missing") as caught:
        hint(replace(Puzzle.from_line(GIVENS[:4] + "." + GIVENS[5:]), entries=STUCK.entries), RULES)
    assert caught.value.status == "multiple"


def test_one_cell_is_checked_and_nothing_else_is_told():
    played = entered(STUCK, (4, 5, 8), (6, 6, 1))
    wrong, right = check_cell(played, Cell(4, 5)), check_cell(played, Cell(6, 6))
    assert (wrong.kind, wrong.text) == ("mistake", "No, r4c5 is not 8.")
    assert (right.kind, right.text) == ("solved", "Yes, r6c6 is 1.")
    assert (right.cells, right.steps, right.position) == ((Cell(6, 6),), (), None)


def test_the_marks_of_one_cell_are_checked_despite_a_wrong_entry_elsewhere():
    played = entered(marked(STUCK, Candidate(4, 5, 6)), (9, 1, 9))
    assert check_cell(played, Cell(4, 5)).kind == "mistake"
    assert check_cell(played, Cell(4, 4)).kind == "solved"


def test_checking_needs_a_cell_with_something_in_it():
    with pytest.raises(PuzzleError, match="r4c5 is empty"):
        check_cell(STUCK, Cell(4, 5))
    with pytest.raises(SudokitError, match="no cell r10c1"):
        check_cell(STUCK, Cell(10, 1))


def test_a_full_grid_is_solved():
    assert hint(replace(PUZZLE, entries=SOLUTION), RULES).kind == "solved"


def test_a_step_that_the_marks_show_as_done_is_left_out():
    wing = hint(STUCK, RULES).steps[0]
    (single,) = hint(marked(STUCK, *wing.eliminations), RULES).steps
    assert single.placements == (Candidate(6, 6, 1),)


def test_cells_without_marks_are_no_mistakes():
    assert hint(with_marks(STUCK, {(4, 5): (6, 8)}), RULES).kind == "step"
    assert hint(with_marks(STUCK, {(4, 5): (8, 9)}), RULES).cells == (Cell(4, 5),)


def test_marks_that_an_entry_has_overtaken_are_no_mistakes():
    assert hint(replace(STUCK, marks=Position.of(PUZZLE).masks), RULES).steps == hint(STUCK, RULES).steps


@pytest.mark.parametrize("most", [2, 3])
def test_box_notes_are_no_mistakes_and_lead_to_no_false_step(most):
    for puzzle, solution in islice(sample_puzzles(geometry(), most), 40):
        found = hint(box_notes(puzzle, most), RULES)
        assert found.kind == "step"
        assert_sound_route(found, solution)


def test_box_notes_mixed_with_two_digit_cells_are_no_mistakes():
    for puzzle, solution in islice(sample_puzzles(geometry(), 7), 40):
        pairs = zip(Position.of(puzzle).masks, box_notes(puzzle).marks, strict=True)
        marks = tuple(mask if mask.bit_count() == 2 else noted for mask, noted in pairs)
        assert_sound_route(hint(replace(puzzle, marks=marks), RULES), solution)


def test_box_notes_that_miss_the_digits_place_are_a_mistake():
    marks = list(box_notes(PUZZLE).marks)
    # The 4 of box 5 is in r4c4, and is noted in r4c6 and r6c6 instead.
    marks[30], marks[32], marks[50] = marks[30] & ~8, marks[32] | 8, marks[50] | 8
    found = hint(replace(PUZZLE, marks=tuple(marks)), RULES)
    assert (found.kind, found.cells) == ("mistake", (Cell(4, 4),))


def test_marking_every_place_of_one_digit_is_no_mistake():
    threes = replace(STUCK, marks=tuple(mask & 4 for mask in Position.of(STUCK).masks))
    assert hint(threes, RULES).steps == hint(STUCK, RULES).steps


def test_several_erased_marks_are_all_named():
    for puzzle, solution in islice(sample_puzzles(geometry(), 6), 20):
        marks = list(Position.of(puzzle).masks)
        erased = [index for index, mask in enumerate(marks) if mask.bit_count() > 1][::10]
        for index in erased:
            marks[index] &= ~(1 << solution[index] - 1)
        named = hint(replace(puzzle, marks=tuple(marks)), RULES).cells
        assert named == tuple(puzzle.geometry.cells[index] for index in erased)


@pytest.mark.parametrize("size", [6, 9])
def test_planted_wrong_entries_are_named(size):
    assert mistakes.count_named(islice(mistakes.planted(1, size), 100)) == 100


def can_replay(position, route):
    """Whether each step's technique still reaches its conclusions."""
    for step in route:
        played = Puzzle(position.geometry, position.givens, position.digits, position.masks)
        found = steps(played, RULES, step.technique)[1]
        if not any(
            {*step.placements} <= {*s.placements} and {*step.eliminations} <= {*s.eliminations} for s in found
        ):
            return False
        position = position.after((), step.eliminations)
    return True


def opens_a_digit(position, limit):
    solver = solver_for(position.geometry, RULES)
    set_up(solver, position)
    empty = solver.board.empty
    solver.run(limit)
    return solver.board.empty < empty


def test_routes_are_sound_within_the_level_and_without_a_spare_step():
    order = [entry.id for entry in solver_for(geometry(), RULES).entries]
    lengths = set()
    for puzzle, solution in islice(sample_puzzles(geometry(), 3), 40):
        for digits in {at.digits for at, step in explain(puzzle, RULES).moments() if step.eliminations}:
            found = hint(replace(puzzle, entries=digits), RULES)
            assert_sound_route(found, solution)
            hardest = found.steps[found.obstacle]
            assert order.index(hardest.technique) == max(order.index(step.technique) for step in found.steps)
            if opens_a_digit(found.position, order.index(hardest.technique)):
                assert hardest.advanced
                assert LEVELS.index(hardest.level) <= LEVELS.index(
                    min(rate(puzzle, RULES).level, "expert", key=LEVELS.index)
                )
            # An extreme route is pruned by its proofs; another chain may yet do without one of its steps.
            for spare in found.steps[:-1] * all(step.level != "extreme" for step in found.steps):
                assert not can_replay(found.position, [step for step in found.steps if step is not spare])
            lengths.add(len(found.steps))
    assert lengths >= {2, 3, 4}


def test_rules_too_weak_for_the_position_say_so():
    off = {entry.id: {"enabled": False} for entry in RULES.techniques if entry.cost > 3}
    with pytest.raises(RulesError, match="no next digit"):
        hint(STUCK, with_overrides({"techniques": off}))
