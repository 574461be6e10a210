from sudokit.techniques.base cimport *

cdef class DeadlyPattern(Technique):
    cdef int types, extra_cost
    cdef bint on_se_scale
    cdef Cells cells, roofs
    cdef Ints pairs, options
    cdef Mask extras

    cpdef object prepare(self, Board board, dict shared)
    cdef void take(self, Board board, Cells cells, Mask pair) noexcept
    cdef Bool allows(self, Int kind) noexcept
    cdef Bool lone_roof(self, Board board, Findings out) noexcept
    cdef Bool lone_extra(self, Board board, Findings out) noexcept
    cdef Bool naked_subsets(self, Board board, Findings out, Int house, Int size) noexcept
    cdef Bool clear_houses(self, Board board, Findings out, Word houses, Cells subset, Mask digits) noexcept
    cdef Bool hidden_subsets(self, Board board, Findings out, Int house, Int size) noexcept
    cdef Bool conjugate_pair(self, Board board, Findings out, Int house, Int digit) noexcept
    cdef Mask roof_slots(self, Board board, Int house) noexcept
    cdef void state(self, Board board, Findings out) noexcept
    cdef void state_confined(self, Findings out, Board board, Int house, Int digit) noexcept
    cdef void link_roofs(self, Findings out) noexcept
    cdef Bool offer(self, Findings out, Int kind, Int tenths) noexcept
