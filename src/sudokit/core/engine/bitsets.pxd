# The C arrays behind bitsets.py, which documents each name.

from sudokit.core.engine.arrays cimport new_cell_sets, zeroed_rows
from sudokit.core.engine.bits cimport *

ctypedef Cells* Bitset
ctypedef Cells** Bitsets

cdef inline int chunks_for(int length) noexcept:
    return (length + 255) >> 8

cdef inline Bitset new_bitset(list owner, int chunks) except NULL:
    return new_cell_sets(owner, chunks)

cdef inline Bitsets new_bitsets(list owner, Py_ssize_t rows, int chunks) except NULL:
    return <Bitsets>zeroed_rows(owner, rows, chunks * sizeof(Cells))

cdef inline bint holds(Bitset x, int member) noexcept:
    return (<Word*>x)[member >> 6] >> (member & 63) & 1

cdef inline void admit(Bitset x, int member) noexcept:
    (<Word*>x)[member >> 6] |= word_bit(member & 63)

cdef inline void exclude(Bitset x, int member) noexcept:
    (<Word*>x)[member >> 6] &= ~word_bit(member & 63)

cdef inline void empty_out(Bitset x, int chunks) noexcept:
    x[0] = no_cells()
    for chunk in range(1, chunks):
        x[chunk] = both(x[chunk], x[0])

cdef inline void unite(Bitset target, Bitset x, Bitset y, int chunks) noexcept:
    target[0] = either(x[0], y[0])
    for chunk in range(1, chunks):
        target[chunk] = either(x[chunk], y[chunk])

cdef inline bint intersect(Bitset target, Bitset x, Bitset y, int chunks) noexcept:
    target[0] = both(x[0], y[0])
    cdef Cells found = target[0]
    for chunk in range(1, chunks):
        target[chunk] = both(x[chunk], y[chunk])
        found = either(found, target[chunk])
    return any_cell(found)

cdef inline void assign(Bitset target, Bitset x, int chunks) noexcept:
    unite(target, x, x, chunks)

cdef inline int count_members(Bitset x, int chunks) noexcept:
    cdef int total = 0
    for chunk in range(chunks):
        total += count_cells(x[chunk])
    return total

cdef inline int next_member(Bitset x, int after, int chunks) noexcept:
    cdef int start = after + 1, word = start >> 6
    cdef Word wanted = ~(word_bit(start & 63) - 1)
    while word < 4 * chunks:
        if (<Word*>x)[word] & wanted:
            return word << 6 | lowest((<Word*>x)[word] & wanted)
        word += 1
        wanted = ~<Word>0
    return -1
