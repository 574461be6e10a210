cdef class Crowd:
    cdef list memory, order
    cdef CrowdBoard grids
    cdef Random chance
    cdef Words pointers, claimers
    cdef Word guess
    cdef int enough

    cdef object who(self, Int chance)
    cdef void start(self, Board board, Raw solution)
    cdef void give_cells(self, Word stuck)
