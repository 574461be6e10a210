@cython.final
cdef class Tridagons:
    cdef list memory
    cdef Board board
    cdef Layout layout
    cdef Implications graph
    cdef int clock
    cdef Stack[Guarded] found
    cdef Ints sizes
    cdef Table[Int, Int, Cells] diagonals
    cdef IntTable guardians

    cdef void update(self)
    cdef void join_graph(self)
    cdef void _find_apart_from(self, Int box)
    cdef void _weigh_diagonals(self, Int box, Digits digits)
    cdef void _choose(self, SmallSet[Int] boxes, Guarded pattern, Int size, Int rising)
    cdef void _keep(self, Guarded pattern, Int size)
