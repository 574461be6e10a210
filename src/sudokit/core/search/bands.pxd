@cython.final
cdef class Bands:
    cdef list memory
    cdef Random chance
    cdef IntTable frames
    cdef Words peers
    cdef Ints cell_at, word_of, shift_of, options
    cdef bint at_random

    cdef void load(self, Raw givens, Stack[Candidate] banned)
    cdef Long run(self, Long limit, Int patience, Raw store, Int keep) except -2
    cdef void guess(self, Ints frame, Ints deeper, Int cell)
    cdef Int choose(self, Ints frame)
    cdef Int first_of(self, Word upper, Word lower)
    cdef void write(self, Ints frame, Raw grid)
