"""The records of constraints. The compiled engine takes them from terms.pxd."""

from typing import NamedTuple

from sudokit.core.engine.numbers import Cell
from sudokit.core.engine.sets import Cells


class Tie(NamedTuple):
    """A digit in one cell rules out, in the `other`, what the `table` lists for it."""

    other: Cell
    table: int


class Equation(NamedTuple):
    """By the sums of a region's houses and of cages, the cells `plus` exceed the cells `minus` by `total`."""

    plus: Cells
    minus: Cells
    total: int
    region: int
