@cython.final
cdef class Bands:
    cdef list memory
    cdef Random chance
    cdef WordTable frames
    cdef Words minirows, turns, peers
    cdef Ints spot_of, cell_at, guesses
    cdef bint at_random

    cdef void load(self, Raw givens, Stack[Candidate] banned)
    cdef Long run(self, Long limit, Int patience, Raw store, Int keep) except -2
    cdef Bool settle(self, Words frame, Mask stale)
    cdef Int choose(self, Words frame)
    cdef Int best_spot(self, Words frame)
    cdef void write(self, Words frame, Raw grid)
