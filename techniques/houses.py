"""Questions about houses that several families of techniques ask."""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *


def houses_in(kind: Range[House]) -> Houses:
    """The layout's rows, say, as a set."""
    houses = Houses()
    for house in kind:
        houses += house
    return houses


def conjugate_houses(board: Board, digit: Digit) -> Houses:
    """The houses with just two places for the digit. Those two are a *conjugate pair*: one is true."""
    houses = Houses()
    for house in board.layout.houses:
        houses |= Houses.of(house).when(board.places[house][digit].is_pair())
    return houses


def other_place(board: Board, house: House, digit: Digit, cell: Cell) -> Cell:
    """The cell's partner in a conjugate pair."""
    return ((board.where[digit] & board.layout.cells_of[house]) - cell).first()
