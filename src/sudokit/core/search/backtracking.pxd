cdef class Backtracker:
    cdef list memory
    cdef Random chance
    cdef int size, cell_count
    cdef IntTable frames
    cdef Ints guesses
    cdef Raw digits

    @cython.final
    cdef Long run(self, Long limit, Int patience, Raw store, Int keep) except -2
    cdef Bool load(self, Raw givens, Stack[Candidate] banned)
    cdef Bool settle(self, Ints options)
    cdef Int choose(self, Ints options)
    cdef Bool suppose(self, Int depth, Int guess)
    cdef Bool rule_out(self, Int depth, Int guess)
    cdef Int next_restart(self, Int dead_ends, Int guesses)
    cdef Bool start_afresh(self, Int depth, Int dead_ends) except -1
