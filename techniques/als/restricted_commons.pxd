@cython.final
cdef class RestrictedCommons:
    cdef list memory
    cdef Board board
    cdef int clock
    cdef bint is_partial
    cdef Stack[AlsDigit] partners
    cdef Array[AlsDigit, Range[Int]] links_of
    cdef Stacks[Candidate, AlsDigit] starting_at

    cdef void refresh(self, AlmostLockedSets sets, Findings out)
    cdef void link(self, AlmostLockedSets sets, AlsDigit node)
