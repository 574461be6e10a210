"""The engine knows each thing by a number from 0. Each kind has its own type, so that mypy tells them apart.

Cells go in reading order and houses as in `Geometry.houses`. A *slot* is a cell's place within a house.
`cython.cast(Cell, number)` turns a plain number into one of them.
"""

from typing import NamedTuple, NewType, TypeVar

Digit = NewType("Digit", int)
Cell = NewType("Cell", int)
House = NewType("House", int)
Slot = NewType("Slot", int)
Candidate = NewType("Candidate", int)
Conclusion = NewType("Conclusion", int)
# For code that serves several kinds: things, and the options that each has.
Thing = TypeVar("Thing", bound=int)
Option = TypeVar("Option", bound=int)

DIGIT_BITS = 4
MOST_DIGITS = 1 << DIGIT_BITS
MOST_CELLS = MOST_DIGITS * MOST_DIGITS
MOST_CANDIDATES = MOST_CELLS * MOST_DIGITS


class Seat(NamedTuple):
    """Where a cell sits in one of its houses."""

    house: House
    slot: Slot


def candidate_at(cell: Cell, digit: Digit) -> Candidate:
    return Candidate(cell << DIGIT_BITS | digit)


def cell_of(candidate: Candidate) -> Cell:
    return Cell(candidate >> DIGIT_BITS)


def digit_of(candidate: Candidate) -> Digit:
    return Digit(candidate & MOST_DIGITS - 1)


def conclusion_on(candidate: Candidate, holds: bool) -> Conclusion:
    """That the candidate is true, or that it is false."""
    return Conclusion(candidate + holds * MOST_CANDIDATES)


def subject_of(conclusion: Conclusion) -> Candidate:
    return Candidate(conclusion & MOST_CANDIDATES - 1)


def is_placement(conclusion: Conclusion) -> bool:
    return conclusion >= MOST_CANDIDATES
