@cython.final
cdef class Solver:
    cdef list memory
    cdef dict shared
    cdef readonly Board board
    cdef readonly Findings out
    cdef readonly list techniques
    cdef readonly tuple entries
    cdef readonly int length, hardest, peak, pearl, diamond, steps
    cdef int prepared
    cdef long long budget
    cdef bint has_placed, uniqueness
    cdef Ints costs, uses

    cpdef void restart(self)
    cpdef Int find(self, Int limit) except -2
    cpdef void apply(self, Int index)
    cpdef Bool run(self, Int limit) except -1
    cpdef Bool attempt(self, Int index) except -1
