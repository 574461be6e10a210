"""Working memory of fixed size, typed by what indexes it: `Array[Cell, Digits](memory, cell_count)`.

Values are numbers, sets or records, and start as zero or empty. Compiled (arrays.h), each is a bare view of
memory that the list `memory` keeps alive, with no check of its bounds. Here every index is checked.
"""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar

from sudokit.core.engine.bits import Int, Word
from sudokit.core.engine.sets import SmallSet

_Row = TypeVar("_Row", bound=int)
_Key = TypeVar("_Key", bound=int)
_Value = TypeVar("_Value")

if TYPE_CHECKING:

    class _List(Generic[_Key, _Value]):
        """A list as mypy should see it: only its own kind of key opens it."""

        zero: ClassVar[Any]

        def __init__(self, values: list[_Value]) -> None: ...
        def __getitem__(self, key: _Key) -> _Value: ...
        def __setitem__(self, key: _Key, value: _Value) -> None: ...

else:

    class _List(list):
        @classmethod
        @cache
        def __class_getitem__(cls, kinds: tuple[object, ...]) -> type:
            return type(cls.__name__, (cls,), {"zero": SmallSet() if kinds[-1] is SmallSet else 0})


class Array(_List[_Key, _Value]):
    def __init__(self, memory: list[bytes], length: int) -> None:
        super().__init__([self.zero] * length)

    def clear(self: Any, length: int) -> None:
        """The first `length` values; likewise for `copy_from`."""
        self[:length] = [self.zero] * length

    def copy_from(self, other: Self, length: int) -> None:
        for key in range(length):
            self[key] = other[key]  # type: ignore[index]


class Table(_List[_Row, Array[_Key, _Value]], Generic[_Row, _Key, _Value]):
    def __init__(self, memory: list[bytes], rows: int, width: int) -> None:
        row = type("Array", (Array,), {"zero": self.zero})
        super().__init__([row(memory, width) for _ in range(rows)])
        self.width = width

    def clear(self: Any, rows: int) -> None:
        for row in range(rows):
            self[row].clear(self.width)

    def copy_from(self: Any, other: Any, rows: int) -> None:
        for row in range(rows):
            self[row][:] = other[row]


class Stack(list[_Value]):
    """Holds up to `most` values. A loop over it also meets those pushed meanwhile, as a queue would."""

    def __init__(self, memory: list[bytes], most: int) -> None:
        self.most = most

    def size(self) -> int:
        return len(self)

    def push(self, value: _Value) -> None:
        self.push_if(value, True)

    def push_if(self, value: _Value, wanted: bool) -> None:
        """Compiled, it spares a branch by always writing, so there must be room."""
        if len(self) == self.most:
            raise IndexError("the stack is full")
        if wanted:
            self.append(value)

    def top(self) -> _Value:
        return self[-1]

    def truncate(self, kept: int) -> None:
        del self[kept:]

    def copy_from(self, other: Self) -> None:
        self[:] = other


class Stacks(_List[_Key, Stack[_Value]]):
    """A stack for each key."""

    def __init__(self, memory: list[bytes], keys: int, most: int) -> None:
        super().__init__([Stack(memory, most) for _ in range(keys)])


Ints = Array[Int, Int]
Words = Array[Int, Word]
IntTable = Table[Int, Int, Int]
WordTable = Table[Int, Int, Word]
