"""A puzzle with constraints keeps its canonical form and its rating when it is turned or flipped."""

from dataclasses import replace

import pytest

import sudokit
from sudokit.core.canonical.form import canonical_form
from sudokit.core.geometry import Cell
from sudokit.core.model.puzzle import Puzzle
from support import position

MOVES = [
    lambda row, column, last: Cell(last - row, column),
    lambda row, column, last: Cell(last - row, last - column),
    lambda row, column, last: Cell(column, last - row),
]


def moved(puzzle, rule):
    shape = puzzle.geometry

    def move(cell):
        return rule(*cell, shape.size + 1)

    givens = dict(zip(map(move, shape.cells), puzzle.givens, strict=True))
    turned = shape.with_constraints(each.moved(move) for each in shape.constraints)
    return Puzzle(turned, bytes(givens[cell] for cell in shape.cells))


@pytest.mark.parametrize(
    "variant", ["killer", "thermo,anti-king", "arrow", "little-killer", "diagonal,windoku"]
)
def test_a_turn_changes_neither_form_nor_rating(variant):
    (puzzle,) = sudokit.generate(variant=variant, level="medium", seed=1)
    rating = sudokit.rate(puzzle)
    assert (rating.minutes, rating.calibrated) == (None, False)
    for disguise in (moved(puzzle, rule) for rule in MOVES):
        assert disguise != puzzle
        assert canonical_form(disguise) == canonical_form(puzzle)
        assert replace(sudokit.rate(disguise), puzzle=puzzle) == rating


def test_the_form_that_ledgers_store():
    shape = position("killer-2:" + "." * 36).geometry
    assert canonical_form(Puzzle(shape, bytes(36))) == "." * 36 + ":ae8c83ca96c6a7f4fc6c96d54a530383"
