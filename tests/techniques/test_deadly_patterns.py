"""A pattern is deadly only if the swap suits every house of the grid, and no given stands in it."""

from dataclasses import replace

import pytest

from sudokit.core.geometry import Candidate, Cell, geometry
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle
from sudokit.grader.rules import with_overrides
from sudokit.grader.solving.solver import Solver
from sudokit.grader.solving.trace import open_steps
from support import steps_of

CLASSIC, DIAGONAL, WINDOKU = (geometry(variant=variant) for variant in ("classic", "diagonal", "windoku"))
JIGSAW = geometry(6, regions=[int(region) for region in "000011020111222331242333444553445555"])
RECTANGLES = {
    "two boxes": (CLASSIC, (1, 2), (1, 4), True),
    "four boxes": (CLASSIC, (1, 4), (1, 4), False),
    "one box": (CLASSIC, (1, 2), (1, 2), False),
    "a corner on a diagonal": (DIAGONAL, (1, 3), (1, 4), False),
    "off the diagonals": (DIAGONAL, (1, 3), (2, 4), True),
    "a corner in a window": (WINDOKU, (1, 3), (2, 5), False),
    "a side in a window": (WINDOKU, (1, 3), (2, 4), True),
    "two regions": (JIGSAW, (1, 2), (1, 5), True),
    "three regions": (JIGSAW, (1, 2), (2, 5), False),
    "no boxes": (geometry(7), (1, 5), (2, 7), True),
    "far corner of 16x16": (geometry(16), (13, 16), (12, 16), True),
    "four boxes of 16x16": (geometry(16), (12, 16), (12, 16), False),
}
each_rectangle = pytest.mark.parametrize(
    ("shape", "rows", "columns", "deadly"), RECTANGLES.values(), ids=RECTANGLES
)


def blank(shape):
    return Position.of(Puzzle(shape, bytes(shape.size**2)), unique=True)


def on_one_and_two(shape, cells):
    """An empty grid, but that these cells are down to 1 and 2."""
    others = range(3, shape.size + 1)
    return blank(shape).after((), [Candidate(*cell, digit) for cell in cells for digit in others])


def corners(rows, columns):
    return [Cell(row, column) for row in rows for column in columns]


def removals(technique, at):
    return [set(step.eliminations) for step in steps_of(technique, at)]


@each_rectangle
@pytest.mark.parametrize("technique", ["unique-rectangle-1", "unique-loop"])
def test_three_bivalue_corners(technique, shape, rows, columns, deadly):
    *floor, roof = corners(rows, columns)
    expected = [{Candidate(*roof, 1), Candidate(*roof, 2)}]
    assert removals(technique, on_one_and_two(shape, floor)) == (expected if deadly else [])


@each_rectangle
def test_three_solved_corners(shape, rows, columns, deadly):
    *solved, last = corners(rows, columns)
    at = blank(shape).after([Candidate(*cell, d) for cell, d in zip(solved, (1, 2, 2), strict=True)], ())
    assert removals("avoidable-rectangle-1", at) == ([{Candidate(*last, 1)}] if deadly else [])


@pytest.mark.parametrize("given", [0, 3, 9])
def test_a_given_corner_cannot_be_swapped(given):
    at = blank(CLASSIC).after([Candidate(1, 1, 1), Candidate(1, 4, 2), Candidate(2, 1, 2)], ())
    givens = bytes(digit * (index == given) for index, digit in enumerate(at.digits))
    assert removals("avoidable-rectangle-1", replace(at, givens=givens)) == []


@pytest.mark.parametrize(("shape", "deadly"), [(CLASSIC, True), (DIAGONAL, False), (WINDOKU, False)])
def test_a_loop_of_six_must_suit_the_extra_houses(shape, deadly):
    at = on_one_and_two(shape, [(1, 1), (1, 4), (2, 4), (2, 7), (3, 7)])
    assert ({Candidate(3, 1, 1), Candidate(3, 1, 2)} in removals("unique-loop", at)) == deadly


def test_nothing_is_deadly_unless_uniqueness_is_known_and_allowed():
    at = on_one_and_two(CLASSIC, corners((1, 2), (1, 4))[:3])
    assert removals("unique-rectangle-1", replace(at, unique=False)) == []
    rules = with_overrides({"uniqueness": False})
    assert list(open_steps(Solver(CLASSIC, rules, [rules.entry("unique-rectangle-1")]), at, 0)) == []
