cdef class ClauseCover(Cover):
    cdef Clauses clauses
    cdef bint is_sharp
    cdef Stack[Int] waiting
    cdef Ints is_waiting, roots, credit
    cdef Table[Int, Int, Digits] settled

    cdef Bool load(self, Raw givens, Stack[Candidate] banned)
    cdef Int start_afresh(self, Int dead_ends) except -1
    cdef void blame(self, Int truth, Digit digit)
    @cython.final
    cdef void blame_clause(self, Int clause)
    cdef Bool settle(self, Ints options)
    @cython.final
    cdef Bool hear(self, Ints options, Cell cell)
    @cython.final
    cdef Digits held(self, Ints options, Cell cell)
    @cython.final
    cdef Bool obey(self, Ints options, Int clause)
