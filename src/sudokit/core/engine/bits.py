"""Machine words, for the kernels that work on bare bits. Finders use `sets` instead.

Compiled, an `Int` has 32 bits and a `Long` 64; a `Mask` holds up to 31 flags and a `Word` 64.
"""

from typing import TypeAlias

Int: TypeAlias = int
Long: TypeAlias = int
Mask: TypeAlias = int
Word: TypeAlias = int
Bool: TypeAlias = bool


def lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def highest(bits: int) -> int:
    return bits.bit_length() - 1


def count(bits: int) -> int:
    return bits.bit_count()


def is_single(bits: int) -> bool:
    return bits.bit_count() == 1


def is_pair(bits: int) -> bool:
    return bits.bit_count() == 2


def word_bit(index: int) -> Word:
    return 1 << index


def rotate(bits: Word, by: Word) -> Word:
    """To the right, by the low six bits of `by`."""
    return bits >> (by & 63) | bits << (-by & 63) & 0xFFFFFFFFFFFFFFFF
