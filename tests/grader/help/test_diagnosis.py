import pickle
import re
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

import sudokit
from sudokit.core.errors import PuzzleError
from sudokit.core.geometry import Candidate, Cell, geometry
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.search.solutions import count_solutions, solutions
from sudokit.grader.help.diagnosis import require_unique
from sudokit.testing import sample_puzzles
from support.learner import GIVENS, PUZZLE, SOLUTION, STUCK, marked


def flaw(puzzle):
    with pytest.raises(PuzzleError) as caught:
        require_unique(puzzle)
    return caught.value


def with_clue(puzzle, index, digit):
    return replace(puzzle, givens=puzzle.givens[:index] + bytes([digit]) + puzzle.givens[index + 1 :])


def test_a_unique_puzzle_gives_its_solution():
    assert require_unique(PUZZLE) == SOLUTION


def test_clashing_clues_are_both_named():
    line = ".99..5.1.85.4....2432......1...69.83.9.....6.62.71...9......1945....4.37.4.3..6.."
    error = flaw(Puzzle.from_line(line))
    assert error.status == "invalid"
    assert "r1c2 and r1c3" in str(error)


def test_a_missing_clue_shows_where_the_solutions_differ():
    puzzle = Puzzle.from_line(GIVENS[:4] + "." + GIVENS[5:])
    error, found = flaw(puzzle), solutions(puzzle, 100)
    assert error.status == "multiple"
    assert re.search("73 solutions.*clue is probably missing.*settle it in r1c5", str(error))
    cells = enumerate(puzzle.geometry.cells)
    differing = tuple(cell for index, cell in cells if len({grid[index] for grid in found}) > 1)
    assert error.cells[-len(differing) :] == differing
    assert (error.message.code, error.message.data["count"]) == ("several_solutions", 73)


def test_a_typo_that_leaves_several_solutions_is_named():
    slips = [
        (i, with_clue(PUZZLE, i, d)) for i, given in enumerate(PUZZLE.givens) if given for d in range(1, 10)
    ]
    ambiguous = [(index, flaw(typed)) for index, typed in slips if count_solutions(typed, 2) == 2]
    assert ambiguous
    for index, error in ambiguous:
        assert PUZZLE.geometry.cells[index] in error.cells
        assert re.search(f"mistyped.*the clue in .*{PUZZLE.geometry.cells[index]}", str(error))


def test_a_hole_in_a_symmetric_pattern_is_a_missing_clue_and_no_typo():
    (puzzle,) = sudokit.generate(seed=1, symmetry="rotational")
    holed = [with_clue(puzzle, index, 0) for index in range(40) if puzzle.givens[index]]
    errors = [flaw(each) for each in holed if 1 < count_solutions(each, 1000) < 1000]
    assert errors
    assert all("probably missing;" in str(error) for error in errors)


@pytest.mark.parametrize("size", [4, 9, 16])
def test_an_empty_grid_has_several_solutions(size):
    assert flaw(Puzzle(geometry(size), bytes(size * size))).status == "multiple"


@pytest.mark.parametrize(("size", "puzzles"), [(6, 40), (9, 40), (16, 5)])
def test_a_typo_is_among_the_few_clues_named(size, puzzles):
    random, named = Random(size), []
    for puzzle, _ in islice(sample_puzzles(geometry(size)), puzzles):
        slips = [(i, d) for i, given in enumerate(puzzle.givens) if given for d in range(1, size + 1)]
        for index, digit in random.sample(slips, len(slips)):
            typed = with_clue(puzzle, index, digit)
            if not typed.clash() and not count_solutions(typed, 1):
                error = flaw(typed)
                assert error.status == "unsolvable"
                assert puzzle.geometry.cells[index] in error.cells
                assert str(error.cells[0]) in str(error)
                named.append(len(error.cells))
                break
    assert len(named) > puzzles / 2
    assert sum(named) / len(named) < 6


def test_two_typos_are_not_blamed_on_one_clue():
    # No digit fits r1c1, and none fits r9c9, for reasons that share no clue.
    rows = [".23456789", *["........."] * 2, "1........", "........2", *["........."] * 3, "34567891."]
    error = flaw(Puzzle.from_line("".join(rows)))
    assert (error.status, error.cells) == ("unsolvable", ())


def test_clue_marks_name_the_cell_that_lost_its_digit():
    error = flaw(replace(marked(STUCK, Candidate(4, 5, 6)), entries=None, marks_are_clues=True))
    assert (error.status, error.cells) == ("unsolvable", (Cell(4, 5),))
    assert "6 in r4c5" in str(error)


def test_a_sukaku_without_givens_names_it_too():
    marks = [1 << digit - 1 for digit in SOLUTION]
    marks[0] = 0b110
    error = flaw(Puzzle(geometry(), bytes(81), None, tuple(marks), marks_are_clues=True))
    assert "1 in r1c1" in str(error)


def test_the_error_crosses_to_another_process():
    error = flaw(with_clue(PUZZLE, 4, 0))
    copy = pickle.loads(pickle.dumps(error))
    assert (str(copy), copy.status, copy.cells) == (str(error), error.status, error.cells)
