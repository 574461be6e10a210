cdef class Cover:
    cdef list memory
    cdef Board board
    cdef Layout layout
    cdef Random chance
    cdef int size, cell_count, truth_count, single_count, narrow_count, frame_length
    cdef Table[Int, Int, Candidate] members
    cdef IntTable seats, frames
    cdef Ints seat_count, breadth, guesses, singles, narrow
    cdef Array[Int, Long] weights
    cdef Raw digits

    @cython.final
    cdef void seat(self, Cell cell, House house, Slot slot)
    @cython.final
    cdef void begin(self, Raw givens)
    cdef Bool load(self, Raw givens, Stack[Candidate] banned)
    cdef Long run(self, Long limit, Int patience, Raw store, Int keep) except -2
    cdef Bool settle(self, Ints options)
    cdef Int start_afresh(self, Int dead_ends) except -1
    cdef void blame(self, Int truth, Digit digit)
    @cython.final
    cdef Int choose(self, Ints options)
    @cython.final
    cdef Bool follow_singles(self, Ints options)
    @cython.final
    cdef Bool place(self, Ints options, Candidate candidate)
    @cython.final
    cdef Bool confine(self, Ints options, Int truth)
    @cython.final
    cdef Bool eliminate(self, Ints options, Int truth, Mask members)
