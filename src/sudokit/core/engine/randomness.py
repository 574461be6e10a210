"""Seeded random numbers that are the same on every machine, compiled or not."""

import cython

if not cython.compiled:
    from sudokit.core.engine.arrays import *
    from sudokit.core.engine.bits import *


@cython.cfunc
def _next_state(state: Word) -> Word:
    whole: Word = 0xFFFFFFFFFFFFFFFF
    stride: Word = 0x9E3779B97F4A7C15
    return (state + stride) & whole


@cython.cfunc
def _scrambled(state: Word) -> Word:
    whole: Word = 0xFFFFFFFFFFFFFFFF
    first_factor: Word = 0xBF58476D1CE4E5B9
    second_factor: Word = 0x94D049BB133111EB
    bits: Word = (state ^ state >> 30) * first_factor & whole
    bits = (bits ^ bits >> 27) * second_factor & whole
    return bits ^ bits >> 31


class Random:
    """The SplitMix64 sequence. A seed is from 0 to 2**64 - 1."""

    def __init__(self, seed: int = 0) -> None:
        self.reseed(seed)

    def reseed(self, seed: Word) -> cython.void:
        self.state = seed

    def word(self) -> Word:
        self.state = _next_state(self.state)
        return _scrambled(self.state)

    def draw(self, words: Words, length: Int) -> cython.void:
        """The next so many words."""
        state = self.state
        for index in range(length):
            state = _next_state(state)
            words[index] = _scrambled(state)
        self.state = state

    def below(self, bound: Int) -> Int:
        """From 0 to `bound` - 1."""
        return (self.word() >> 32) * cython.cast(Word, bound) >> 32

    def member(self, bits: Word) -> Int:
        """The index of one of the set bits, of which there must be at least one."""
        for _ in range(self.below(count(bits))):
            bits &= bits - 1
        return lowest(bits)

    def shuffle(self, values: Ints, length: Int) -> cython.void:
        for last in range(1, length):
            other = self.below(last + 1)
            values[last], values[other] = values[other], values[last]
