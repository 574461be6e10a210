"""Remembers a sieve's answers. The trials of one step, and of the next, ask it much the same again."""

import cython

if not cython.compiled:
    from sudokit.core.engine.sieve import Sieve
    from sudokit.core.engine.vocabulary import *

_INDEX_BITS = cython.declare(Int, 18)


class SieveMemo:
    """An answer is three Words: the options, packed; what they keep; and the root with the needed digits.

    A new answer takes the place of whichever had its index.
    """

    def __init__(self, sieve: Sieve) -> None:
        self.sieve = sieve
        self.memory: list[bytes] = []
        self.answers = WordTable(self.memory, 1 << _INDEX_BITS, 3)

    def sift(self, root: Int, length: Int) -> Bool:
        """As the sieve's own."""
        sieve, size = self.sieve, self.sieve.size
        if length * size > 64:
            return sieve.sift(root, length)
        options = _packed(sieve.options, length, size)
        whole: Word = 0xFFFFFFFFFFFFFFFF
        factor: Word = 0x9E3779B97F4A7C15
        answer = self.answers[((options + root * factor) * factor & whole) >> 64 - _INDEX_BITS]
        every: Mask = (1 << size) - 1
        if answer[0] != options or answer[2] >> MOST_DIGITS != root:
            found = sieve.sift(root, length)
            answer[0], answer[1] = options, _packed(sieve.kept, length, size)
            answer[2] = cython.cast(Word, root) << MOST_DIGITS | sieve.needed.bits & every
            return found
        for place in range(length):
            sieve.kept[place] = Digits(answer[1] >> place * size & every)
        sieve.needed = Digits(answer[2] & every)
        return answer[1] != 0


@cython.cfunc
def _packed(digits: Array[Int, Digits], length: Int, size: Int) -> Word:
    word: Word = 0
    for place in range(length):
        word |= cython.cast(Word, digits[place].bits) << place * size
    return word
