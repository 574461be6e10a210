import pickle
from dataclasses import replace
from random import Random
from xml.etree import ElementTree

import pytest

import sudokit
from sudokit.core.canonical.form import canonical_form
from sudokit.core.canonical.symmetry import view
from sudokit.core.errors import PuzzleError
from sudokit.core.geometry import Cell, block
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle, from_line
from sudokit.core.samurai import BOARD
from sudokit.core.search.solutions import solutions
from sudokit.grader.help.open_steps import solver_of
from sudokit.grader.rules import load_rules
from sudokit.grader.solving.trace import open_steps
from sudokit.reports.svg import puzzle_svg
from support.samurai import SAMURAI

SHARED = {cell for cell, houses in BOARD.houses_of.items() if len(houses) == 5}


def solution_of(puzzle):
    return from_line(sudokit.solve(puzzle).solution)


def with_given(puzzle, index, digit):
    return replace(puzzle, givens=puzzle.givens[:index] + bytes([digit]) + puzzle.givens[index + 1 :])


def disguised(puzzle, random):
    def shuffled(lines):
        return random.sample(lines, len(lines))

    def orders():
        """For the board's lines in each corner grid, then in the middle one."""
        middle = [line for top in (6, 9, 12) for line in shuffled(range(top, top + 3))]
        outer = [
            [n for top in shuffled(tops) for n in shuffled(range(top, top + 3))]
            for tops in [(0, 3), (15, 18)] * 2
        ]
        return [
            outer[0] + middle[:3],
            outer[2] + middle[:3],
            middle,
            middle[6:] + outer[1],
            middle[6:] + outer[3],
        ]

    rows, (a, b, middle, c, d) = orders(), orders()
    labels, moved = [0, *shuffled(range(1, 10))], {}
    for cells, down, along in zip(BOARD.grids, rows, (a, c, middle, b, d), strict=True):
        sources = (Cell(row + 1, column + 1) for row in down for column in along)
        moved.update(zip(cells, (labels[puzzle.givens[BOARD.index(each)]] for each in sources), strict=True))
    square = block(0, 0, 21, 21)
    turned = (square[at] for at in view(21, *(random.random() < 0.5 for _ in range(3))))
    return Puzzle(BOARD, bytes(moved[cell] for cell in turned if cell in moved))


def test_the_board():
    assert (len(BOARD.cells), len(BOARD.houses), len(SHARED)) == (369, 131, 36)
    assert pickle.loads(pickle.dumps(BOARD)) is BOARD != sudokit.parse("." * 81).geometry
    assert str(BOARD.houses_of[Cell(11, 11)][1]) == "row 11 (middle grid)"


def test_search_counts_what_the_five_grids_allow_together():
    grid = solution_of(SAMURAI["hard"])
    free = {cell for cell in BOARD.cells if 4 <= cell.row <= 12 and 4 <= cell.column <= 12}
    puzzle = Puzzle(BOARD, bytes(0 if cell in free else d for cell, d in zip(BOARD.cells, grid, strict=True)))
    parts = [bytes(puzzle.givens[BOARD.index(cell)] for cell in BOARD.grids[at]) for at in (0, 2)]
    outer, middle = (solutions(Puzzle(sudokit.parse("." * 81).geometry, part), 10**5) for part in parts)
    corners = [b"".join(each[at : at + 3] for at in (60, 69, 78)) for each in outer]
    expected = sum(corners.count(each[:3] + each[9:12] + each[18:21]) for each in middle)
    assert len(set(solutions(puzzle, 10**6))) == expected > 1


@pytest.mark.parametrize("level", SAMURAI)
def test_a_walkthrough_reaches_the_solution(level):
    walkthrough = sudokit.explain(SAMURAI[level])
    rating, (position, last) = walkthrough.rating, list(walkthrough.moments())[-1]
    assert (rating.level, rating.calibrated, rating.minutes, rating.searched) == (level, False, None, False)
    assert position.after(last.placements, ()).digits == solution_of(SAMURAI[level])


def test_search_crosses_the_grids_where_logic_is_not_allowed():
    walkthrough = sudokit.explain(SAMURAI["expert"], only="singles,search", path="rated")
    guesses = [step for step in walkthrough.steps if step.technique == "search"]
    assert any(not any(set(step.pattern) <= set(grid) for grid in BOARD.grids) for step in guesses)


def test_open_steps_are_true():
    puzzle, solution = SAMURAI["expert"], solution_of(SAMURAI["expert"])
    moments = sudokit.explain(puzzle, path="rated").moments()
    position = next(before for before, step in moments if step.level == "expert")
    found = sudokit.steps(Puzzle(BOARD, position.givens, position.digits, position.masks), without="extreme")
    assert len({step.family for step in found}) > 2
    assert all(solution[BOARD.index(gone)] != gone.digit for step in found for gone in step.eliminations)


@pytest.mark.parametrize(("left", "is_deadly"), [(1, True), (7, False)])
def test_a_rectangle_in_a_shared_box_is_not_deadly(left, is_deadly):
    pairs = {Cell(6, left), Cell(6, left + 1), Cell(7, left)}
    masks = tuple(0b11 if cell in pairs else 0b111111111 for cell in BOARD.cells)
    position = Position(BOARD, bytes(369), bytes(369), masks, unique=True)
    solver = solver_of(BOARD, load_rules(), "unique-rectangle-1")
    assert bool(list(open_steps(solver, position, 0))) == is_deadly


def test_disguises_have_one_form_and_one_rating():
    random = Random(1)
    for puzzle in list(SAMURAI.values())[:4]:
        others = [disguised(puzzle, random) for _ in range(4)]
        assert {canonical_form(each) for each in others} == {canonical_form(puzzle)}
        assert sudokit.rate(others[0]).techniques == sudokit.rate(puzzle).techniques
    assert len({canonical_form(each) for each in SAMURAI.values()}) == len(SAMURAI)


def test_a_hint_places_a_true_digit_or_names_the_mistake():
    puzzle, solution = SAMURAI["medium"], solution_of(SAMURAI["medium"])
    (placed,) = sudokit.hint(puzzle).steps[-1].placements
    assert solution[BOARD.index(placed)] == placed.digit
    last = puzzle.givens.rindex(0)
    wrong = sudokit.hint(puzzle, with_given(puzzle, last, solution[last] % 9 + 1).line)
    assert (wrong.kind, wrong.cells) == ("mistake", (BOARD.cells[last],))


def test_a_typo_is_found():
    puzzle = SAMURAI["beginner"]
    index = max(at for at, digit in enumerate(puzzle.givens) if digit)
    typos = (with_given(puzzle, index, digit) for digit in range(1, 10))
    typo = next(each for each in typos if not each.clash() and not solutions(each))
    with pytest.raises(PuzzleError) as raised:
        sudokit.rate(typo)
    assert BOARD.cells[index] in raised.value.cells


@pytest.mark.parametrize("level", ["beginner", "medium", "expert"])
def test_generation_follows_level_symmetry_and_seed(level):
    asked = {"variant": "samurai", "level": level, "symmetry": "rotational", "seed": 5}
    (puzzle,) = sudokit.generate(1, **asked)
    assert sudokit.rate(puzzle).level == level
    assert list(map(bool, puzzle.givens)) == list(map(bool, puzzle.givens[::-1]))
    assert list(sudokit.generate(1, **asked)) == [puzzle]


def test_a_picture_has_the_whole_board():
    svg = ElementTree.fromstring(puzzle_svg(SAMURAI["hard"]))
    places = {
        (int(text.get("x")) // 60, int(text.get("y")) // 60): text.text for text in svg.findall(".//{*}text")
    }
    givens = zip(BOARD.cells, SAMURAI["hard"].givens, strict=True)
    assert places == {(column - 1, row - 1): str(digit) for (row, column), digit in givens if digit}
    assert int(svg.get("width")) > 21 * 60
