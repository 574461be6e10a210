@cython.final
cdef class Outcomes:
    cdef list memory, stages_memory
    cdef Propagation propagation
    cdef int capacity, round
    cdef Stack[Stage] stages, common
    cdef Array[Literal, Range[Int]] spans
    cdef Array[Literal, Vote] votes

    cdef void clear(self)
    cdef void keep_run(self)
    cdef void recall(self, Literal source)
    cdef Stack[Stage] common_to(self, Stack[Literal] sources)
