from sudokit.core.engine.arrays cimport *
from sudokit.core.engine.bits cimport *
from sudokit.core.engine.board cimport Board

cimport cython

@cython.final
cdef class AlmostLockedSets:
    cdef list memory
    cdef int capacity, largest, clock, length, gathered
    cdef Ints sizes, digits, houses, starts, found_houses, found_slots, options
    cdef CellSets cells, holders, seeing

    cdef void refresh(self, Board board) noexcept
    cdef void gather(self, Board board, Int house, Mask usable, Mask slots, Int size, Mask digits) noexcept
    cdef void describe(self, Board board, Int index, Int house, Mask slots) noexcept

cdef Bool is_first_house(Board board, Int house, Mask slots) noexcept
cdef AlmostLockedSets almost_locked_sets(Board board, dict shared)
