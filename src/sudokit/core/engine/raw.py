"""Grids as bare bytes. The compiled engine takes the same names from raw.pxd.

Compiled, a `Raw` is a pointer: whoever makes one keeps its bytes alive and checks their length.
"""

from typing import TypeAlias

Byte: TypeAlias = int
Raw: TypeAlias = memoryview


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
