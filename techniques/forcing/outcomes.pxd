@cython.final
cdef class Outcomes:
    cdef list memory, stages_memory
    cdef Propagation propagation
    cdef int capacity
    cdef Stack[Stage] stages, common
    cdef Array[Literal, Range[Int]] spans
    cdef WideSets[Literal, Literal] reached
    cdef WideSet[Literal] shared
    cdef Array[Literal, Int] totals

    cdef void clear(self)
    cdef void keep_run(self)
    cdef void recall(self, Literal source)
    cdef Stack[Stage] common_to(self, Stack[Literal] sources)
