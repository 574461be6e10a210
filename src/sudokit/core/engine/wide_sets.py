"""Sets of any length, such as of a grid's candidates. They change in place, but not during a loop."""

from collections.abc import Iterator
from typing import Generic, Self, TypeVar, cast

from sudokit.core.engine.bits import lowest

_Key = TypeVar("_Key", bound=int)
_Member = TypeVar("_Member", bound=int)


class WideSet(Generic[_Member]):
    def __init__(self, memory: list[bytes], most: int) -> None:
        self.bits = 0

    def fit(self, members: int) -> None:
        """Only numbers below this are in use, so compiled code may skip the rest. Not on a local copy."""

    def __iter__(self) -> Iterator[_Member]:
        bits = self.bits
        while bits:
            yield cast("_Member", lowest(bits))
            bits &= bits - 1

    def has(self, member: _Member) -> bool:
        return self.bits >> member & 1 == 1

    def add(self, member: _Member) -> None:
        self.bits |= 1 << member

    def discard(self, member: _Member) -> None:
        self.bits &= ~(1 << member)

    def clear(self) -> None:
        self.bits = 0

    def copy_from(self, other: Self) -> None:
        self.bits = other.bits

    def unite(self, these: Self, those: Self) -> None:
        """Become their union."""
        self.bits = these.bits | those.bits

    def intersect(self, these: Self, those: Self) -> bool:
        """Become what they have in common; True if that is anything."""
        self.bits = these.bits & those.bits
        return self.bits != 0

    def size(self) -> int:
        return self.bits.bit_count()


class WideSets(Generic[_Key, _Member]):
    """A wide set for each key."""

    def __init__(self, memory: list[bytes], keys: int, most: int) -> None:
        self.sets = [WideSet[_Member](memory, most) for _ in range(keys)]

    def fit(self, members: int) -> None:
        """As for each of the sets. Compiled, they close up in memory, so fill them afterwards."""

    def __getitem__(self, key: _Key) -> WideSet[_Member]:
        return self.sets[key]
