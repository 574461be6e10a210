cdef class Cover(Backtracker):
    cdef Board board
    cdef Layout layout
    cdef int truth_count, single_count, narrow_count
    cdef Table[Int, Int, Candidate] members
    cdef IntTable seats
    cdef Ints seat_count, singles, narrow
    cdef Array[Int, Long] weights

    @cython.final
    cdef void seat(self, Cell cell, House house, Slot slot)
    @cython.final
    cdef void begin(self, Raw givens)
    cdef Bool load(self, Raw givens, Stack[Candidate] banned)
    cdef Int choose(self, Ints options)
    cdef Bool suppose(self, Int depth, Int guess)
    cdef Bool rule_out(self, Int depth, Int guess)
    cdef Bool start_afresh(self, Int depth, Int dead_ends) except -1
    cdef Bool settle(self, Ints options)
    @cython.final
    cdef Bool place(self, Ints options, Candidate candidate)
    @cython.final
    cdef Bool confine(self, Ints options, Int truth)
    @cython.final
    cdef Bool eliminate(self, Ints options, Int truth, Mask members)
