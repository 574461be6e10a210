from sudokit.core.engine.arrays cimport *
from sudokit.core.engine.bits cimport *
from sudokit.core.engine.layout cimport Layout

cimport cython

@cython.final
cdef class Board:
    cdef list memory
    cdef readonly Layout layout
    cdef readonly int size, cell_count, house_count, empty
    cdef public bint unique
    cdef Ints givens, digits, candidates, open_slots, missing, lone, changed
    cdef Table places
    cdef CellSets where
    cdef int clock

    cdef Bool start(self) noexcept
    cdef void copy_from(self, Board other) noexcept
    cdef void eliminate(self, Int cell, Int digit) noexcept
    cdef void keep_only(self, Int cell, Mask digits) noexcept
    cdef void place(self, Int cell, Int digit) noexcept
    cdef Bool is_broken(self) noexcept
    cdef Cells cells_with(self, Int fewest, Int most) noexcept
    cdef Mask digits_in(self, Cells cells) noexcept
