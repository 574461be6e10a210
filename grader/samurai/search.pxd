@cython.final
cdef class JointSearch:
    cdef JointBoard board
    cdef Findings out
    cdef list copies, houses
    cdef Candidate weakest
    cdef int placed
    cdef bint narrating

    cdef Bool find(self, Bool guesses) except -1
    cdef Bool _try_candidates(self, Int allowance, Bool guesses) except -1
    cdef Int _refute(self, JointBoard before, Candidate candidate, Int depth, Int allowance, Bool guesses) except -1
    cdef Int _follow_single(self, JointBoard whole) except -1
    cdef void _narrate_house(self, Int grid, House house, Digit digit)
    cdef void _narrate_cell(self, Cell cell)
