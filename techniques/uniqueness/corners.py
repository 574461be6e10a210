"""Four cells in two rows and two columns."""

from typing import NamedTuple

from sudokit.core.engine.numbers import Cell


class Rectangle(NamedTuple):
    """`beside` is in the row of `corner`, and `below` in its column, on either side."""

    corner: Cell
    beside: Cell
    below: Cell
    opposite: Cell
