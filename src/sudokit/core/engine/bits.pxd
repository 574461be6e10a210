# The machine words behind bits.py, which documents each name.

ctypedef int Int
ctypedef Py_ssize_t Long
ctypedef int Mask
ctypedef unsigned long long Word
ctypedef bint Bool

cdef extern from "sudokit/core/engine/bits.h" namespace "sudokit":
    int lowest(Word bits)
    int highest(Word bits)
    int count(Word bits)
    bint is_single(Word bits)
    bint is_pair(Word bits)

cdef inline Word word_bit(int index) noexcept:
    return (<Word>1) << index

cdef inline Word rotate(Word bits, Word by) noexcept:
    return bits >> (by & 63) | bits << (-by & 63)
