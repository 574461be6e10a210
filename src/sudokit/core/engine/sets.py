"""Sets of digits, slots, houses and cells, as values. Compiled, each is a few machine words (sets.h).

    for digit in candidates     in ascending order
    these & those               likewise |, ^ and -; <= for a subset, == for the same
    pair - digit, cells + cell  without, or with, one member
    if cells                    not empty; `cells.any()` where a Bool is to be returned or stored
    Cells(), Cells.of(a, b)     none, or up to four

Compiled code can't put a set in a tuple or a list, nor use `in`, `len` or a comprehension on it.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Generic, Self, TypeVar, cast

from sudokit.core.engine.bits import highest, lowest
from sudokit.core.engine.numbers import Cell, Digit, House, Slot

_Member = TypeVar("_Member", bound=int)


class SmallSet(Generic[_Member]):
    """Of numbers below 31. `bits` has a bit for each member, for the kernels and for ranking."""

    __slots__ = ("bits",)

    def __init__(self, bits: int = 0) -> None:
        self.bits = bits

    def __class_getitem__(cls, member: object) -> type[Self]:
        """The kind of member is for mypy alone."""
        return cls

    @classmethod
    def of(cls, *members: _Member) -> Self:
        bits = 0
        for member in members:
            bits |= 1 << member
        return cls(bits)

    def __iter__(self) -> Iterator[_Member]:
        return iter(cast("tuple[_Member, ...]", _members(self.bits)))

    def __and__(self, other: Self) -> Self:
        return type(self)(self.bits & other.bits)

    def __or__(self, other: Self) -> Self:
        return type(self)(self.bits | other.bits)

    def __xor__(self, other: Self) -> Self:
        return type(self)(self.bits ^ other.bits)

    def __sub__(self, other: Self | _Member) -> Self:
        return type(self)(self.bits & ~(1 << other if isinstance(other, int) else other.bits))

    def __add__(self, member: _Member) -> Self:
        return type(self)(self.bits | 1 << member)

    def __eq__(self, other: object) -> bool:
        return self.bits == cast(Self, other).bits

    def __le__(self, other: Self) -> bool:
        return not self.bits & ~other.bits

    def any(self) -> bool:
        return self.bits != 0

    __bool__ = any

    def has(self, member: _Member) -> bool:
        return self.bits >> member & 1 == 1

    def size(self) -> int:
        return self.bits.bit_count()

    def is_single(self) -> bool:
        return self.bits.bit_count() == 1

    def is_pair(self) -> bool:
        return self.bits.bit_count() == 2

    def has_several(self) -> bool:
        return self.bits.bit_count() > 1

    def first(self) -> _Member:
        """There must be one; likewise for `last`."""
        return cast("_Member", lowest(self.bits))

    def last(self) -> _Member:
        return cast("_Member", highest(self.bits))

    def rest(self) -> Self:
        """All but the first."""
        return type(self)(self.bits & self.bits - 1)

    def before(self, member: _Member) -> Self:
        return type(self)(self.bits & (1 << member) - 1)

    def after(self, member: _Member) -> Self:
        return type(self)(self.bits & ~1 << member)

    def when(self, condition: bool) -> Self:
        """The set, or else nothing. Compiled, it spares a branch that the processor can't foresee."""
        return type(self)(self.bits * condition)


Digits = SmallSet[Digit]
Slots = SmallSet[Slot]
# Compiled, these two are wider: 64 houses, and `MOST_CELLS`, whose bits only `as_number` gives.
Houses = SmallSet[House]
Cells = SmallSet[Cell]


class Range(Generic[_Member]):
    """The numbers from `start` up to `stop`, as things of one kind."""

    def __init__(self, start: int, stop: int) -> None:
        self.start, self.stop = start, stop

    def __iter__(self) -> Iterator[_Member]:
        return cast("Iterator[_Member]", iter(range(self.start, self.stop)))

    def __getitem__(self, index: int) -> _Member:
        return cast("_Member", self.start + index)

    def index(self, member: _Member) -> int:
        return member - self.start

    def has(self, member: _Member) -> bool:
        return self.start <= member < self.stop

    def size(self) -> int:
        return self.stop - self.start

    def before(self, member: _Member) -> Self:
        return type(self)(self.start, member)

    def after(self, member: _Member) -> Self:
        return type(self)(member + 1, self.stop)


def as_number(cells: Cells) -> int:
    return cells.bits


@lru_cache(maxsize=1 << 14)
def _members(bits: int) -> tuple[int, ...]:
    return (lowest(bits), *_members(bits & bits - 1)) if bits else ()
