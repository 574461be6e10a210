cdef class Crowd:
    cdef list memory, order
    cdef Blanks blanks
    cdef CrowdBoard grids
    cdef Random chance
    cdef Words pointers, claimers, dice
    cdef Word guess
    cdef int size, enough

    cdef object who(self, Int chance)
    cdef void start(self)
    cdef void give_cells(self, Word stuck)
