@cython.final
cdef class Sieve:
    cdef list memory, node_memory
    cdef int size, node_count, capacity, last
    cdef Long clock, work
    cdef Word fresh
    cdef dict made, alike, sums
    cdef Digits needed
    cdef Array[Int, Digits] options, kept, taken, moves, certain
    cdef Table[Int, Digit, Int] following, rows
    cdef Array[Int, Long] visited
    cdef Stack[Cell] cells
    cdef Array[Cell, Cells] apart

    cdef Int _node(self, Array[Digit, Int] row) except -1
    cdef Int sum_of(self, Int total, Int added, Int length) except -1
    cdef Int without_repeats(self, Int root, Int length, Word fresh) except -1
    cdef Int _copy(self, Int node, Int place, Digits used) except -1
    cdef Bool sift(self, Int root, Int length)
    cdef Bool sift_apart(self, Int root, Stack[Cell] cells, Array[Cell, Cells] apart)
    cdef Bool _leads_apart(self, Int node, Int place)
    cdef Bool _leads_on(self, Int node, Int place)
