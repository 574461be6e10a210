"""Between packed grids and lines that hold nothing else, in one pass.

Signs are worked out and not looked up, so that the compiler can take sixteen at a time.
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.bits import *
    from sudokit.core.engine.raw import *


def pack_lines(text: bytes, cells: Long, size: Int) -> bytes | None:
    """None unless each line has just so many signs: dots, and digits up to a `size` of at most 9."""
    lines: Long = len(text) // (cells + 1)
    if len(text) != lines * (cells + 1):
        return None
    grids = bytearray(lines * cells)
    line, grid = reading(text), writing(grids)
    for _ in range(lines):
        highest: Byte = 0
        for cell in range(cells):
            digit: Byte = (line[cell] ^ ord("0")) * (line[cell] != ord("."))
            grid[cell] = digit
            highest = max(highest, digit)
        if highest > size or line[cells] != ord("\n"):
            return None
        line, grid = skip(line, cells + 1), skip(grid, cells)
    return bytes(grids)


def unpack_lines(grids: bytes, cells: Long) -> bytes:
    """In the signs of `to_line`."""
    lines: Long = len(grids) // cells
    text = bytearray(lines * (cells + 1))
    line, grid = writing(text), reading(grids)
    for _ in range(lines):
        for cell in range(cells):
            first: Byte = ord("A") - 10 if grid[cell] > 9 else ord("0") if grid[cell] else ord(".")
            line[cell] = first + grid[cell]
        line[cells] = ord("\n")
        line, grid = skip(line, cells + 1), skip(grid, cells)
    return bytes(text)
