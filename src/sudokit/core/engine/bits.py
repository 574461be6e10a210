"""Sets as bits. The compiled engine takes the same names from bits.pxd.

Inside the engine everything counts from 0. A `Mask` is a set of digits, or of the slots of a house;
a `Word` is a set of up to 64 things, such as houses; `Cells` is a set of up to 256 cells.
"""

from typing import TypeAlias

Int: TypeAlias = int
Mask: TypeAlias = int
Word: TypeAlias = int
Bool: TypeAlias = bool
Cells: TypeAlias = int


def lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def highest(bits: int) -> int:
    return bits.bit_length() - 1


def count(bits: int) -> int:
    return bits.bit_count()


def word_bit(index: int) -> Word:
    return 1 << index


def turned(bits: Word, by: Word) -> Word:
    """Rotated to the right, by the low six bits of `by`."""
    return bits >> (by & 63) | bits << (-by & 63) & 0xFFFFFFFFFFFFFFFF


def is_single(bits: int) -> bool:
    return bits.bit_count() == 1


def is_pair(bits: int) -> bool:
    return bits.bit_count() == 2


def candidate_at(cell: int, digit: int) -> int:
    return cell << 4 | digit


def cell_of(candidate: int) -> int:
    return candidate >> 4


def digit_of(candidate: int) -> int:
    return candidate & 15


def no_cells() -> Cells:
    return 0


def both(x: Cells, y: Cells) -> Cells:
    return x & y


def either(x: Cells, y: Cells) -> Cells:
    return x | y


def without(x: Cells, y: Cells) -> Cells:
    return x & ~y


def any_cell(x: Cells) -> bool:
    return x != 0


def overlap(x: Cells, y: Cells) -> bool:
    return x & y != 0


def within(x: Cells, y: Cells) -> bool:
    return x & ~y == 0


def same(x: Cells, y: Cells) -> bool:
    return x == y


def has(x: Cells, cell: int) -> bool:
    return x >> cell & 1 == 1


def rest(x: Cells) -> Cells:
    """All but the first cell."""
    return x & (x - 1)


def add_cell(sets: list[Cells], index: int, cell: int) -> None:
    sets[index] |= 1 << cell


def drop_cell(sets: list[Cells], index: int, cell: int) -> None:
    sets[index] &= ~(1 << cell)


def as_number(x: Cells) -> int:
    return x


only = word_bit
count_cells = count
first = lowest
