# The C integers behind numbers.py, which documents each name.

ctypedef int Digit
ctypedef int Cell
ctypedef int House
ctypedef int Slot
ctypedef int Candidate
ctypedef int Conclusion
ctypedef int Thing
ctypedef int Option

cdef struct Seat:
    House house
    Slot slot

cdef enum:
    DIGIT_BITS = 4
    MOST_DIGITS = 1 << DIGIT_BITS
    MOST_CELLS = MOST_DIGITS * MOST_DIGITS
    MOST_CANDIDATES = MOST_CELLS * MOST_DIGITS

cdef inline Candidate candidate_at(Cell cell, Digit digit) noexcept:
    return cell << DIGIT_BITS | digit

cdef inline Cell cell_of(Candidate candidate) noexcept:
    return candidate >> DIGIT_BITS

cdef inline Digit digit_of(Candidate candidate) noexcept:
    return candidate & MOST_DIGITS - 1

cdef inline Conclusion conclusion_on(Candidate candidate, bint holds) noexcept:
    return candidate + holds * MOST_CANDIDATES

cdef inline Candidate subject_of(Conclusion conclusion) noexcept:
    return conclusion & MOST_CANDIDATES - 1

cdef inline bint is_placement(Conclusion conclusion) noexcept:
    return conclusion >= MOST_CANDIDATES
