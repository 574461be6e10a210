@cython.final
cdef class Sieve:
    cdef list memory, node_memory
    cdef int size, node_count, capacity, last
    cdef Long clock, work
    cdef Digits needed
    cdef Array[Int, Digits] options, kept, moves, certain
    cdef Table[Int, Digit, Int] following
    cdef Array[Int, Long] visited

    cdef Bool sift(self, Int root, Int length)
    cdef Bool _leads_on(self, Int node, Int place)
