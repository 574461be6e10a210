from sudokit.core.engine.arrays cimport *
from sudokit.core.engine.bits cimport *
from sudokit.core.engine.randomness cimport Random
from sudokit.core.engine.raw cimport *

cimport cython

@cython.final
cdef class Bands:
    cdef list memory
    cdef Random chance
    cdef WordTable frames
    cdef Words minirows, turns, peers
    cdef Ints spot_of, cell_at, guesses
    cdef bint at_random

    cdef void load(self, Raw givens, Ints banned, Int banned_count) noexcept
    cdef Long run(self, Long limit, Int patience, Raw store, Int keep) except -2
    cdef Bool settle(self, Words frame, Mask stale) noexcept
    cdef Int choose(self, Words frame) noexcept
    cdef Int best_spot(self, Words frame) noexcept
    cdef void write(self, Words frame, Raw grid) noexcept
