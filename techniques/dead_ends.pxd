@cython.final
cdef class DeadEnds:
    cdef list memory
    cdef Ints dates, work

    cdef Bool has(self, Int part, Int date)
    cdef void add(self, Int part, Int date, Int work)
