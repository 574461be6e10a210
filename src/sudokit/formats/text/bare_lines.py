"""Between packed grids and lines that hold nothing else, in one pass. A `table` has 256 bytes."""

import cython

if not cython.compiled:
    from sudokit.core.engine.bits import *
    from sudokit.core.engine.raw import *

_NEWLINE = cython.declare(Int, 10)


def pack_lines(text: bytes, cells: Long, table: bytes) -> bytes | None:
    """None unless each line has just so many signs, and the table takes them all to below 128."""
    lines: Long = len(text) // (cells + 1)
    if len(text) != lines * (cells + 1):
        return None
    grids = bytearray(lines * cells)
    line, grid, values = reading(text), writing(grids), reading(table)
    for _ in range(lines):
        if _translate(line, grid, cells, values) >= 128 or line[cells] != _NEWLINE:
            return None
        line, grid = skip(line, cells + 1), skip(grid, cells)
    return bytes(grids)


def unpack_lines(grids: bytes, cells: Long, table: bytes) -> bytes:
    lines: Long = len(grids) // cells
    text = bytearray(lines * (cells + 1))
    line, grid, signs = writing(text), reading(grids), reading(table)
    for _ in range(lines):
        _translate(grid, line, cells, signs)
        line[cells] = _NEWLINE
        line, grid = skip(line, cells + 1), skip(grid, cells)
    return bytes(text)


@cython.cfunc
def _translate(source: Raw, target: Raw, length: Long, table: Raw) -> Mask:
    """Gives the bits that are in any of the results."""
    bits: Mask = 0
    for index in range(length):
        value = table[source[index]]
        target[index] = value
        bits |= value
    return bits
