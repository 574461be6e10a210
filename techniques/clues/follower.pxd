@cython.final
cdef class Follower:
    cdef list memory
    cdef object ready_for
    cdef SieveMemo memo
    cdef Findings out
    cdef Board board
    cdef Clauses clauses
    cdef Table[Int, Cell, Digits] heard
    cdef Ints waiting, is_waiting, roots
    cdef int first, length
    cdef bint is_broken, narrating

    cdef void enter(self, Board before, Int depth)
    cdef void forget(self)
    cdef Bool move(self, Board board, Int depth, Bool narrating)
    cdef void _queue(self, Int clause)
    cdef Int _next(self)
    cdef Bool _obey(self, Int clause)
    cdef Bool _point(self)
    cdef void _eliminate(self, Cells cells, Digit digit)
