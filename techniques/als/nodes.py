"""An `Als` is the number of an almost locked set. An `AlsDigit`, or *node*, is one digit of one set."""

from typing import NamedTuple, NewType

from sudokit.core.engine.numbers import DIGIT_BITS, MOST_DIGITS, Digit
from sudokit.core.engine.sets import Cells, Digits

Als = NewType("Als", int)
AlsDigit = NewType("AlsDigit", int)

MOST_SETS = 2048
MOST_ALS_DIGITS = MOST_SETS * MOST_DIGITS


class AlsCells(NamedTuple):
    """A set before it has its number: `size` cells, and their digits."""

    cells: Cells
    digits: Digits
    size: int


def als_digit(als: Als, digit: Digit) -> AlsDigit:
    return AlsDigit(als << DIGIT_BITS | digit)


def als_of(node: AlsDigit) -> Als:
    return Als(node >> DIGIT_BITS)


def digit_in(node: AlsDigit) -> Digit:
    return Digit(node & MOST_DIGITS - 1)
