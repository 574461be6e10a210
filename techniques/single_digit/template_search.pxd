from sudokit.core.engine.vocabulary cimport *

cimport cython

@cython.final
cdef class Overlay:
    cdef list memory
    cdef Board board
    cdef Layout layout
    cdef CellSets known_suspects
    cdef Ints known_at
    cdef Cells fitting, undecided
    cdef Int effort, work

    cdef Cells suspects(self, Int digit) noexcept
    cdef Cells sift(self, Int digit, Cells allowed, Int effort) noexcept
    cdef Bool fits(self, Int cell, Cells free, Word houses) noexcept
    cdef Int tightest(self, Cells free, Word houses) noexcept

cdef Word open_houses(Board board, Int digit) noexcept
