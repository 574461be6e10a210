"""The numbers and records of chains. The compiled engine takes them from terms.pxd."""

from typing import NamedTuple, NewType

from sudokit.core.engine.numbers import Digit
from sudokit.core.engine.sets import Cells, Digits, Range

# A candidate, by its place in reading order among those on the board; past those, a group of candidates.
Node = NewType("Node", int)
# The candidates of a cell, or the places of a digit in a house: one of them is true.
Truth = NewType("Truth", int)
Span = Range[int]

NO_NODE = Node(-1)
NO_TRUTH = Truth(-1)
NO_SET = -1
# The most nodes that a scout has room for. Only a very open large grid has more.
MOST_SCOUTED = 2048


class Tally(NamedTuple):
    """How many members a truth has left, and the sum of their numbers, which names the last one."""

    left: int
    total: int


class Partner(NamedTuple):
    """The other member of a truth of two."""

    node: Node
    truth: Truth


class Guarded(NamedTuple):
    """Cells that the digits alone can't fill. So one of their other candidates, the *guardians*, is true."""

    cells: Cells
    digits: Digits


class Group(NamedTuple):
    """A digit in one or more cells: true if any of them holds it."""

    cells: Cells
    digit: Digit


class StrongLink(NamedTuple):
    """If `start` is false, `end` is true. It may run `through` an almost locked set."""

    start: Node
    end: Node
    through: int
    cell_count: int


class Chain(NamedTuple):
    """The chain numbered `previous`, a weak link, and the strong `link` to `end`: `length` strong links."""

    number: int
    previous: int
    link: int
    end: Node
    length: int
    grouped: bool
