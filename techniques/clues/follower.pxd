@cython.final
cdef class Follower:
    cdef list memory
    cdef Findings out
    cdef Table[Int, Cell, Digits] heard
    cdef Array[Int, Long] sifted
    cdef Long turn
    cdef bint is_broken

    cdef void enter(self, Int depth)
    cdef Bool move(self, Board board, Int depth, Bool narrating)
    cdef Bool _obey(self, Board board, Int clause, Bool narrating)
    cdef void _eliminate(self, Board board, Cell cell, Digit digit, Bool narrating)
