from sudokit.core.engine.vocabulary cimport *

cimport cython

@cython.final
cdef class Palette:
    cdef list memory
    cdef Board board
    cdef CellSets coloured, denied
    cdef Mask digits
    cdef Words houses
    cdef Cells pairs
    cdef Ints queue
    cdef Int size

    cdef void paint(self, Int cell, Int digit, Bool through_cells) noexcept
    cdef void add(self, Int cell, Int digit, Int colour) noexcept
    cdef Cells cells(self, Int colour, Int digit) noexcept
    cdef Cells denies(self, Int colour, Int digit) noexcept
    cdef void state(self, Findings out, str role, str opposite, Int colour) noexcept
