from sudokit.techniques.base cimport *
from sudokit.techniques.single_digit.template_search cimport Overlay

cdef class Digitwise(Technique):
    cdef Overlay overlay
    cdef Board board
    cdef Layout layout
    cdef Ints barren_at
    cdef Word rows, columns, blocks
    cdef Int digit
    cdef Cells suspects

    cpdef object prepare(self, Board board, dict shared)
    cpdef Bool find(self, Board board, Findings out) except -1
    cdef Bool search(self, Findings out) noexcept
    cdef Cells places(self, Int house) noexcept

cdef Word conjugate_houses(Board board, Int digit) noexcept
cdef Int other_place(Board board, Int house, Int digit, Int cell) noexcept
cdef void state_truths(Findings out, Word houses, Int digit) noexcept
cdef void name_houses(Findings out, str role, Word houses) noexcept
