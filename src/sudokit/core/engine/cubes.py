"""27 words that are worked on at once. The compiled engine takes them from cubes.pxd, as vector registers."""

from __future__ import annotations

from itertools import product

from sudokit.core.engine.arrays import Ints

# The length of an array that holds a cube. Every fourth word is padding, and must be zero.
CUBE_WORDS = 36


def word_at(row: int, column: int, layer: int) -> int:
    return 12 * row + 4 * column + layer


# Here a cube is one number, with a gap after each word that takes its carries.
_PITCH = 64
_PLACES = list(product(range(3), repeat=3))
_ONES = sum(1 << _PITCH * word_at(*place) for place in _PLACES)
_WORD = (1 << 32) - 1
_FULL = _ONES * _WORD
_STRIDES = [_PITCH * word_at(*step) for step in ((1, 0, 0), (0, 1, 0), (0, 0, 1))]
# For each axis, the words whose place along it is below 0, 1 and 2.
_BELOW = [
    [sum(_WORD << _PITCH * word_at(*place) for place in _PLACES if place[axis] < end) for end in range(3)]
    for axis in range(3)
]


class Cube:
    """Unsigned 32-bit words in three rows, three columns and three layers. Operators work word by word."""

    __slots__ = ("_bits",)

    def __init__(self, bits: int) -> None:
        self._bits = bits & _FULL

    @staticmethod
    def of(word: int) -> Cube:
        """The same word everywhere."""
        return Cube(word * _ONES)

    @staticmethod
    def load(words: Ints) -> Cube:
        return Cube(sum(words[at] << _PITCH * at for at in range(CUBE_WORDS)))

    def store(self, words: Ints) -> None:
        for at in range(CUBE_WORDS):
            words[at] = self._bits >> _PITCH * at & _WORD

    def __and__(self, other: Cube) -> Cube:
        return Cube(self._bits & other._bits)

    def __or__(self, other: Cube) -> Cube:
        return Cube(self._bits | other._bits)

    def __xor__(self, other: Cube) -> Cube:
        return Cube(self._bits ^ other._bits)

    def __add__(self, other: Cube) -> Cube:
        return Cube(self._bits + other._bits)

    def __sub__(self, other: Cube) -> Cube:
        return Cube((self._bits | _ONES << 32) - other._bits)

    def without(self, other: Cube) -> Cube:
        return Cube(self._bits & ~other._bits)

    def __lshift__(self, by: int) -> Cube:
        return Cube(self._bits << by)

    def __rshift__(self, by: int) -> Cube:
        return Cube(self._bits >> by)

    def rows_on(self, by: int) -> Cube:
        """In each word's place, the one that is 1 or 2 rows on, going round."""
        return self._turned(0, by)

    def columns_on(self, by: int) -> Cube:
        return self._turned(1, by)

    def layers_on(self, by: int) -> Cube:
        return self._turned(2, by)

    def _turned(self, axis: int, by: int) -> Cube:
        wrapped, stride = self._bits & _BELOW[axis][by], _STRIDES[axis]
        return Cube((self._bits ^ wrapped) >> by * stride | wrapped << (3 - by) * stride)

    def any_row(self) -> Cube:
        """In each word's place, the bits that any of the three rows has there."""
        return self | self.rows_on(1) | self.rows_on(2)

    def any_column(self) -> Cube:
        return self | self.columns_on(1) | self.columns_on(2)

    def every_row(self) -> Cube:
        return self & self.rows_on(1) & self.rows_on(2)

    def every_column(self) -> Cube:
        return self & self.columns_on(1) & self.columns_on(2)

    def sum_of_rows(self) -> Cube:
        return self + self.rows_on(1) + self.rows_on(2)

    def any(self) -> bool:
        return self._bits != 0

    def interleaved(self, layer: int) -> int:
        """A layer's nine words in one, each moved up by `3 * row + column` bits."""
        bits = 0
        for at in range(9):
            bits |= (self._bits >> _PITCH * word_at(at // 3, at % 3, layer) & _WORD) << at
        return bits & _WORD
