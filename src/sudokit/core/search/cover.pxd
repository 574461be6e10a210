from sudokit.core.engine.arrays cimport *
from sudokit.core.engine.bits cimport *
from sudokit.core.engine.board cimport Board
from sudokit.core.engine.randomness cimport Random
from sudokit.core.engine.layout cimport Layout
from sudokit.core.engine.raw cimport *

cimport cython

@cython.final
cdef class Cover:
    cdef list memory
    cdef Board board
    cdef Layout layout
    cdef Random chance
    cdef int size, cell_count, truth_count, single_count, narrow_count
    cdef Table members, seats, frames
    cdef Ints seat_count, weights, guesses, singles, narrow
    cdef Raw digits

    cdef Bool load(self, Raw givens, Ints banned, Int banned_count) noexcept
    cdef Long run(self, Long limit, Int patience, Raw store, Int keep) except -2
    cdef Int choose(self, Ints options) noexcept
    cdef Bool settle(self, Ints options) noexcept
    cdef Bool place(self, Ints options, Int candidate) noexcept
    cdef Bool confine(self, Ints options, Int truth) noexcept
    cdef Bool eliminate(self, Ints options, Int truth, Mask members) noexcept
