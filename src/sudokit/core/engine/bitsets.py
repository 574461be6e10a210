"""Sets of any length, changed in place. The compiled engine takes the same names from bitsets.pxd.

Compiled, a `Bitset` is a row of `chunks` blocks of 256 bits; here it is a list of one unbounded number.
"""

from typing import TypeAlias

from sudokit.core.engine.bits import lowest

Bitset: TypeAlias = list[int]
Bitsets: TypeAlias = list[list[int]]


def chunks_for(length: int) -> int:
    return 1


def new_bitset(owner: list[bytes], chunks: int) -> Bitset:
    return [0]


def new_bitsets(owner: list[bytes], rows: int, chunks: int) -> Bitsets:
    return [[0] for _ in range(rows)]


def holds(x: Bitset, member: int) -> bool:
    return x[0] >> member & 1 == 1


def admit(x: Bitset, member: int) -> None:
    x[0] |= 1 << member


def exclude(x: Bitset, member: int) -> None:
    x[0] &= ~(1 << member)


def empty_out(x: Bitset, chunks: int) -> None:
    x[0] = 0


def unite(target: Bitset, x: Bitset, y: Bitset, chunks: int) -> None:
    target[0] = x[0] | y[0]


def intersect(target: Bitset, x: Bitset, y: Bitset, chunks: int) -> bool:
    """True if the result has any member."""
    target[0] = x[0] & y[0]
    return target[0] != 0


def assign(target: Bitset, x: Bitset, chunks: int) -> None:
    target[0] = x[0]


def count_members(x: Bitset, chunks: int) -> int:
    return x[0].bit_count()


def next_member(x: Bitset, after: int, chunks: int) -> int:
    """The lowest member above `after`, or -1."""
    return lowest(x[0] >> after + 1 << after + 1)
