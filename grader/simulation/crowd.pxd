from sudokit.core.engine.randomness cimport Random
from sudokit.core.engine.vocabulary cimport *
from sudokit.core.engine.raw cimport *
from sudokit.grader.simulation.crowd_board cimport CrowdBoard

cdef class Crowd:
    cdef list memory, order
    cdef CrowdBoard grids
    cdef Random chance
    cdef Words pointers, claimers
    cdef Word guess
    cdef int enough

    cdef object who(self, Int chance)
    cdef void start(self, Board board, Raw solution) noexcept
    cdef void give_cells(self, Word stuck) noexcept
