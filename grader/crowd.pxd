from sudokit.core.chance cimport Chance
from sudokit.core.engine cimport *
from sudokit.core.raw cimport *
from sudokit.grader.crowd_board cimport CrowdBoard

cdef class Crowd:
    cdef list memory, order
    cdef CrowdBoard grids
    cdef Chance chance
    cdef Words pointers, claimers
    cdef Word guess
    cdef int enough

    cdef object who(self, Int chance)
    cdef void start(self, Board board, Raw solution) noexcept
    cdef void give_cells(self, Word stuck) noexcept
