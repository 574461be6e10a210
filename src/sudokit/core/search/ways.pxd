@cython.final
cdef class Ways:
    cdef list memory
    cdef Clauses clauses
    cdef Sieve sieve
    cdef int size, end, steps_left
    cdef Digits every
    cdef Word kept
    cdef Words pool
    cdef Stack[Cell] cells

    cdef Int write(self, Int clause, Int start, Int most)
    cdef void _extend(self, Int node, Int place, Word way, Digits unused)
    cdef Int sift(self, Int start, Int length, Word allowed, Int target)
