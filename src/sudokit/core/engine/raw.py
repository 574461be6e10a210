"""Grids as bare bytes, and tables of Words. The compiled engine takes the same names from raw.pxd.

Compiled, a `Raw` is a pointer: whoever makes one keeps its bytes alive and checks their length.
"""

from typing import TypeAlias

from sudokit.core.engine.arrays import new_table

Byte: TypeAlias = int
Long: TypeAlias = int
Raw: TypeAlias = memoryview
WordTable: TypeAlias = list[list[int]]

new_word_table = new_table


def new_raw(owner: list[bytes], length: int) -> Raw:
    return memoryview(bytearray(length))


def reading(data: bytes) -> Raw:
    return memoryview(data)


def writing(data: bytearray) -> Raw:
    return memoryview(data)


def skip(data: Raw, length: int) -> Raw:
    return data[length:]


def as_bytes(data: Raw, length: int) -> bytes:
    return bytes(data[:length])


def copy_raw(target: Raw, source: Raw, length: int) -> None:
    target[:length] = source[:length]


def clear_raw(target: Raw, length: int) -> None:
    target[:length] = bytes(length)
