cdef class ClauseSearch(Backtracker):
    cdef Board board
    cdef Layout layout
    cdef Clauses clauses
    cdef Narrower narrower
    cdef Forecast forecast
    cdef bint is_sharp
    cdef int probed_at, next_tilting
    cdef Long ruled_out

    cdef Bool load(self, Raw givens, Stack[Candidate] banned)
    cdef Bool settle(self, Ints options)
    cdef Int choose(self, Ints options)
    cdef Bool suppose(self, Int depth, Int guess)
    cdef Bool attempt(self, Int depth, Candidate guess, Int weight)
    cdef Bool rule_out(self, Int depth, Int guess)
    cdef Bool keep_only(self, Ints options, Cell cell, Mask digits)
    cdef Int next_restart(self, Int dead_ends, Int guesses)
    cdef Bool start_afresh(self, Int depth, Int dead_ends) except -1
    cdef Bool probe(self, Int depth)
    cdef Bool find_best_tilt(self, Int depth, Int dives) except -1
    cdef double dive(self, Int depth)
