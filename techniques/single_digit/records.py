"""The pieces of single-digit patterns. Compiled, each is a struct (records.pxd)."""

from typing import NamedTuple

from sudokit.core.engine.numbers import Cell, Digit, House
from sudokit.core.engine.sets import Cells


class Arm(NamedTuple):
    """A conjugate pair in a chain of two: its `inner` end sees that of the other arm."""

    house: House
    inner: Cell
    outer: Cell


class Hook(NamedTuple):
    """A conjugate pair's line, the line of an empty rectangle that it meets, and the one that it clears."""

    pair: House
    met: House
    cleared: House


class Stage(NamedTuple):
    """One digit's turn: the places that none of its templates uses, and those that all do."""

    digit: Digit
    lost: Cells
    taken: Cells
