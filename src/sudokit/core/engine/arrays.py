"""Zeroed arrays of fixed length. The compiled engine takes the same names from arrays.pxd.

Compiled, an array is a bare pointer into memory that the list `owner` keeps alive.
"""

from typing import TypeAlias

Ints: TypeAlias = list[int]
Table: TypeAlias = list[list[int]]
Words: TypeAlias = list[int]
CellSets: TypeAlias = list[int]


def new_ints(owner: list[bytes], length: int) -> Ints:
    return [0] * length


def new_table(owner: list[bytes], rows: int, columns: int) -> Table:
    return [[0] * columns for _ in range(rows)]


def copy_ints(target: Ints, source: Ints, length: int) -> None:
    target[:length] = source[:length]


def copy_table(target: Table, source: Table, rows: int, columns: int) -> None:
    for row in range(rows):
        copy_ints(target[row], source[row], columns)


def clear_ints(target: Ints, length: int) -> None:
    target[:length] = [0] * length


def clear_table(target: Table, rows: int, columns: int) -> None:
    for row in range(rows):
        clear_ints(target[row], columns)


new_words = new_cell_sets = new_ints
copy_words = copy_cell_sets = copy_ints
clear_words = clear_cell_sets = clear_ints
