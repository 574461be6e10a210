"""The diagnosis of a puzzle whose cages or other clues are at fault."""

from dataclasses import replace
from itertools import combinations

import pytest

from sudokit.constraints.kropki import WhiteDot
from sudokit.core.geometry import Cell
from sudokit.core.model.puzzle import Puzzle
from sudokit.grader.help.diagnosis import FlawedPuzzle, require_unique
from support.showcase import example

AT = example("innie")[0]
KILLER = Puzzle(AT.geometry, AT.givens)
CAGES = list(KILLER.geometry.constraints)


def flaw_of(constraints, givens=KILLER.givens):
    with pytest.raises(FlawedPuzzle) as caught:
        require_unique(Puzzle(KILLER.geometry.with_constraints(constraints), givens))
    return caught.value


def mistyped(cage):
    """Towards the middle of its range, so that the sum is still possible."""
    return replace(cage, value=cage.value + (1 if cage.value < 3.5 * len(cage.cells) else -1))


@pytest.mark.parametrize("cage", CAGES, ids=lambda cage: str(cage.cells[0]))
def test_a_wrong_sum_is_named(cage):
    wrong = mistyped(cage)
    flaw = flaw_of([wrong if each == cage else each for each in CAGES])
    assert f"the cages add up to {126 + wrong.value - cage.value}, but the grid holds 126" in str(flaw)
    assert f"the cage at {cage.cells[0]} ({cage.value} in place of {wrong.value})" in str(flaw)
    assert set(cage.cells) <= set(flaw.cells)


def test_a_clue_too_many_is_named():
    grid, shape = require_unique(KILLER), KILLER.geometry
    edge = next(e for e in shape.edges if abs(grid[shape.index(e[0])] - grid[shape.index(e[1])]) == 3)
    flaw = flaw_of([*CAGES, WhiteDot(edge)])
    assert f"the white dot at {edge[0]}" in str(flaw) and set(edge) <= set(flaw.cells)


def test_givens_that_break_a_clue_are_named():
    flaw = flaw_of([WhiteDot((Cell(1, 1), Cell(1, 2)))], bytes([1, 5]) + bytes(34))
    assert str(flaw) == "the givens in r1c1 and r1c2 break the white dot at r1c1"
    assert flaw.cells == ((1, 1), (1, 2))


def test_the_cells_of_missing_cages_are_named():
    messages = []
    for lost in combinations(CAGES, 3):
        try:
            require_unique(Puzzle(KILLER.geometry.with_constraints({*CAGES} - {*lost}), KILLER.givens))
        except FlawedPuzzle as flaw:
            bare = sorted(cell for cage in lost for cell in cage.cells)
            messages.append(f"no cage's sum covers {bare[0]}" in str(flaw) and set(bare) <= set(flaw.cells))
            break
    assert messages == [True]
