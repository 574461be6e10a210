# The C integers behind nodes.py, which documents each name.

from sudokit.core.engine.numbers cimport DIGIT_BITS, MOST_DIGITS, Digit
from sudokit.core.engine.sets cimport Cells, Digits

ctypedef int Als
ctypedef int AlsDigit

cdef enum:
    MOST_SETS = 2048
    MOST_ALS_DIGITS = MOST_SETS * MOST_DIGITS

cdef struct AlsCells:
    Cells cells
    Digits digits
    int size

cdef inline AlsDigit als_digit(Als als, Digit digit) noexcept:
    return als << DIGIT_BITS | digit

cdef inline Als als_of(AlsDigit node) noexcept:
    return node >> DIGIT_BITS

cdef inline Digit digit_in(AlsDigit node) noexcept:
    return node & MOST_DIGITS - 1
