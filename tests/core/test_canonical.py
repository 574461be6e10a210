import random
from dataclasses import replace
from itertools import permutations, product

import pytest

from sudokit.checker import check
from sudokit.constraints.parity import Odd
from sudokit.core.canonical.form import canonical, canonical_form
from sudokit.core.canonical.symmetry import view
from sudokit.core.errors import PuzzleError
from sudokit.core.geometry import Cell, Geometry, geometry
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.search.solutions import count_solutions, solutions
from sudokit.grader.rules import load_rules
from sudokit.grader.solving.pool import solver_for
from sudokit.grader.solving.trace import solve_steps
from support.shapes import JIGSAW, SHAPES, disguise, dug, keeps_houses, name

HARD = "4.235..8..6...8.......9.4..3.4..982.1.....6..2.6..395.....8.3...2...4...9.863..4."
HARDER = ".2..3.1..3....6..2695......8.7....4.....5..1..5...89...4.31.6.........7....9..45."


@pytest.mark.parametrize("shape", SHAPES, ids=name)
@pytest.mark.parametrize("kind", ["puzzle", "full", "sukaku"])
def test_disguises_share_a_form_that_is_itself_a_disguise(shape, kind):
    chance = random.Random(1)
    puzzle, grid = dug(shape, chance, 130 if kind == "puzzle" else 0)
    if kind == "sukaku":
        marks = tuple(1 << digit - 1 | 1 << chance.randrange(shape.size) for digit in grid)
        puzzle = Puzzle(shape, bytes(len(grid)), None, marks, True)
    transform = canonical(puzzle, grid)
    form = transform.apply(puzzle)
    assert count_solutions(Puzzle(form.geometry, transform.apply_digits(grid)), 2) == 1
    assert shape.regions or keeps_houses(shape, transform.cells)
    for _ in range(6):
        move = disguise(shape, chance)
        other = move.apply(puzzle)
        assert canonical(other, move.apply_digits(grid)).apply(other) == form


@pytest.mark.parametrize(("shape", "classes"), [(geometry(4), 2), (geometry(5), 2), (Geometry(4, None), 2)])
def test_full_grids_fall_into_the_known_number_of_classes(shape, classes):
    first_row = bytes(range(1, shape.size + 1)).ljust(shape.size**2, b"\0")
    grids = solutions(Puzzle(shape, first_row), 10_000)
    assert len({canonical_form(Puzzle(shape, grid), grid) for grid in grids}) == classes


@pytest.mark.parametrize("variant", ["classic", "diagonal", "windoku"])
def test_forms_agree_with_trying_every_symmetry(variant):
    shape, chance = geometry(4, variant=variant), random.Random(2)
    orders = list(permutations(range(4)))
    moves = [
        [turned[row * 4 + column] for row in rows for column in columns]
        for turned, rows, columns in product((view(4), view(4, True)), orders, orders)
    ]
    moves = [cells for cells in moves if keeps_houses(shape, cells)]

    def least(givens):
        moved = ([givens[cell] for cell in cells] for cells in moves)
        return min(tuple(digit and digits.index(digit) + 1 for digit in digits) for digits in moved)

    puzzles = [dug(shape, chance)[0] for _ in range(150)]
    pairs = {(least(puzzle.givens), canonical_form(puzzle)) for puzzle in puzzles}
    assert 5 < len(pairs) == len({a for a, _ in pairs}) == len({b for _, b in pairs}) < 150


@pytest.mark.parametrize(
    ("shape", "digit"),
    [
        (geometry(9), lambda row, column: (row * 3 + row // 3 + column) % 9),
        (geometry(9), lambda row, column: (row + column // 3) % 3 * 3 + (row // 3 + column) % 3),
        (geometry(13), lambda row, column: (row + column) % 13),
        (geometry(16), lambda row, column: (row % 4 * 4 + row // 4) ^ column),
        (Geometry(16, None), lambda row, column: row ^ column),
    ],
)
def test_highly_symmetric_grids(shape, digit):
    grid = bytes(digit(row - 1, column - 1) + 1 for row, column in shape.cells)
    chance = random.Random(3)
    for givens in (grid, b"\0" + grid[1:], bytes(digit * (digit > 1) for digit in grid)):
        puzzle = Puzzle(shape, givens)
        assert len({canonical_form(disguise(shape, chance).apply(puzzle)) for _ in range(4)}) == 1


def test_the_form_tells_geometries_and_clue_marks_apart():
    puzzle = Puzzle.from_line(HARD)
    notes = replace(puzzle, marks=(0, 0b11, *[0] * 79))
    idle = replace(puzzle, marks=(8, *[511] * 80), marks_are_clues=True)
    assert canonical_form(puzzle) == canonical_form(notes) == canonical_form(idle)
    assert canonical_form(puzzle) == canonical(puzzle).apply(puzzle).line
    assert canonical_form(puzzle) != canonical_form(replace(notes, marks_are_clues=True))
    assert canonical_form(dug(geometry(6, (3, 2), "diagonal"), random.Random(0))[0]).endswith(":diagonal:3x2")


@pytest.mark.parametrize(("line", "status"), [("." * 81, "multiple"), ("11" + "." * 79, "unsolvable")])
def test_a_form_needs_one_solution(line, status):
    with pytest.raises(PuzzleError, match="needs exactly one") as caught:
        canonical(Puzzle.from_line(line))
    assert caught.value.status == status


@pytest.mark.parametrize("grid", [b"", bytes(81), b"\xff" * 81, bytes(range(1, 10)) * 9])
def test_a_false_solution_is_refused(grid):
    with pytest.raises(ValueError, match="not a solution"):
        canonical(Puzzle.from_line(HARD), grid)


def test_restored_steps_solve_the_users_grid():
    chance = random.Random(4)
    others = [dug(shape, chance)[0] for shape in (JIGSAW, geometry(7), geometry(variant="diagonal"))]
    for puzzle in [Puzzle.from_line(HARD), Puzzle.from_line(HARDER), *others]:
        transform = canonical(puzzle)
        position, start = (Position.of(p, unique=True) for p in (puzzle, transform.apply(puzzle)))
        for _, step in solve_steps(solver_for(start.geometry, load_rules()), start):
            restored = transform.restore(step)
            check(position, restored)
            assert list(restored.eliminations) == sorted(restored.eliminations)
            assert all(part.house in (None, *puzzle.geometry.houses) for part in restored.parts)
            assert all(
                position.has(c) for chain in restored.chains for s in chain.links for c in s.start + s.end
            )
            position = position.after(restored.placements, restored.eliminations)
        assert [position.digits] == solutions(puzzle)


def test_a_latin_square_with_constraints_gains_no_boxes():
    shape = Geometry(4, None, None, (Odd((Cell(1, 1),)),))
    grid = bytes([1, 3, 2, 4, 3, 1, 4, 2, 2, 4, 1, 3, 4, 2, 3, 1])
    assert canonical(Puzzle(shape, grid), grid).target.box is None
