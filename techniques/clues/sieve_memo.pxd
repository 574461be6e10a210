@cython.final
cdef class SieveMemo:
    cdef list memory
    cdef Sieve sieve
    cdef WordTable answers

    cdef Bool sift(self, Int root, Int length)
