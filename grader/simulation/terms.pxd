# The C values behind terms.py, which documents each name.

from sudokit.core.engine.bits cimport Long, Word
from sudokit.core.engine.numbers cimport MOST_CELLS

cdef enum:
    STRIDE = MOST_CELLS + 8
    USUAL_KINDS = 6
    KINDS = 9

cdef enum:
    CELL = 0
    BOX_ROW = STRIDE
    BOX_COLUMN = 2 * STRIDE
    BOX_REST = 3 * STRIDE
    ROW_REST = 4 * STRIDE
    COLUMN_REST = 5 * STRIDE
    EXTRA = 6 * STRIDE
    SECOND_EXTRA = 7 * STRIDE
    NOWHERE = 8 * STRIDE
    GROUPS = 9 * STRIDE

cdef enum:
    BOX = 0
    ROW = STRIDE
    COLUMN = 2 * STRIDE
    NAKED = 3 * STRIDE
    ANY_SINGLE = 4 * STRIDE
    INTERSECTION = 5 * STRIDE
    VIEWS = 6 * STRIDE

cdef inline Long candidate_in(Long blank, int digit) noexcept:
    return blank << 4 | digit

cdef inline Long blank_of(Long candidate) noexcept:
    return candidate >> 4

cdef inline Word record(Word first, Word second, Word third, Word fourth) noexcept:
    return first | second << 16 | third << 32 | fourth << 48

cdef inline Long field(Word packed, int index) noexcept:
    return packed >> 16 * index & 0xFFFF
