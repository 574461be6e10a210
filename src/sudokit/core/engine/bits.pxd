# The machine words behind bits.py, which documents each name.

cdef extern from *:
    """
    #if defined(_MSC_VER)
    #include <intrin.h>
    static __inline int sudokit_lowest(unsigned long long x) { unsigned long i; _BitScanForward64(&i, x); return (int)i; }
    static __inline int sudokit_highest(unsigned long long x) { unsigned long i; _BitScanReverse64(&i, x); return (int)i; }
    #define sudokit_count(x) ((int)__popcnt64(x))
    #else
    #define sudokit_lowest(x) __builtin_ctzll(x)
    #define sudokit_highest(x) (63 - __builtin_clzll(x))
    #define sudokit_count(x) __builtin_popcountll(x)
    #endif
    """
    int lowest "sudokit_lowest" (unsigned long long bits) noexcept nogil
    int highest "sudokit_highest" (unsigned long long bits) noexcept nogil
    int count "sudokit_count" (unsigned long long bits) noexcept nogil

ctypedef int Int
ctypedef int Mask
ctypedef unsigned long long Word
ctypedef bint Bool

cdef struct Cells:
    Word a, b, c, d

cdef inline Word word_bit(int index) noexcept:
    return (<Word>1) << index

cdef inline Word turned(Word bits, Word by) noexcept:
    return bits >> (by & 63) | bits << (-by & 63)

cdef inline bint is_single(Word bits) noexcept:
    return (bits ^ (bits - 1)) > bits - 1

cdef inline bint is_pair(Word bits) noexcept:
    return is_single(bits & (bits - 1))

cdef inline int candidate_at(int cell, int digit) noexcept:
    return cell << 4 | digit

cdef inline int cell_of(int candidate) noexcept:
    return candidate >> 4

cdef inline int digit_of(int candidate) noexcept:
    return candidate & 15

cdef inline Cells no_cells() noexcept:
    return Cells(0, 0, 0, 0)

cdef inline Cells only(int cell) noexcept:
    cdef Word bit = word_bit(cell & 63)
    cdef int word = cell >> 6
    return Cells(bit if word == 0 else 0, bit if word == 1 else 0, bit if word == 2 else 0, bit if word == 3 else 0)

cdef inline Cells both(Cells x, Cells y) noexcept:
    return Cells(x.a & y.a, x.b & y.b, x.c & y.c, x.d & y.d)

cdef inline Cells either(Cells x, Cells y) noexcept:
    return Cells(x.a | y.a, x.b | y.b, x.c | y.c, x.d | y.d)

cdef inline Cells without(Cells x, Cells y) noexcept:
    return Cells(x.a & ~y.a, x.b & ~y.b, x.c & ~y.c, x.d & ~y.d)

cdef inline bint any_cell(Cells x) noexcept:
    return (x.a | x.b | x.c | x.d) != 0

cdef inline bint overlap(Cells x, Cells y) noexcept:
    return any_cell(both(x, y))

cdef inline bint within(Cells x, Cells y) noexcept:
    return not any_cell(without(x, y))

cdef inline bint same(Cells x, Cells y) noexcept:
    return ((x.a ^ y.a) | (x.b ^ y.b) | (x.c ^ y.c) | (x.d ^ y.d)) == 0

cdef inline bint has(Cells x, int cell) noexcept:
    return ((x.a if cell < 64 else x.b) if cell < 128 else (x.c if cell < 192 else x.d)) >> (cell & 63) & 1

cdef inline int count_cells(Cells x) noexcept:
    return count(x.a) + count(x.b) + (count(x.c) + count(x.d) if x.c | x.d else 0)

cdef inline int first(Cells x) noexcept:
    if x.a:
        return lowest(x.a)
    if x.b:
        return 64 + lowest(x.b)
    return 128 + lowest(x.c) if x.c else 192 + lowest(x.d)

cdef inline Cells rest(Cells x) noexcept:
    if x.a:
        return Cells(x.a & (x.a - 1), x.b, x.c, x.d)
    if x.b:
        return Cells(0, x.b & (x.b - 1), x.c, x.d)
    return Cells(0, 0, x.c & (x.c - 1), x.d) if x.c else Cells(0, 0, 0, x.d & (x.d - 1))

cdef inline void add_cell(Cells* sets, int index, int cell) noexcept:
    (<Word*>&sets[index])[cell >> 6] |= word_bit(cell & 63)

cdef inline void drop_cell(Cells* sets, int index, int cell) noexcept:
    (<Word*>&sets[index])[cell >> 6] &= ~word_bit(cell & 63)

cdef inline object as_number(Cells x):
    return <object>x.a | <object>x.b << 64 | <object>x.c << 128 | <object>x.d << 192
