@cython.final
cdef class Cover:
    cdef list memory
    cdef Board board
    cdef Layout layout
    cdef Random chance
    cdef int size, cell_count, truth_count, single_count, narrow_count, frame_length
    cdef Table[Int, Int, Candidate] members
    cdef IntTable seats, frames
    cdef Ints seat_count, weights, guesses, singles, narrow, is_waiting
    cdef Stack[Int] waiting
    cdef Raw digits

    cdef Bool load(self, Raw givens, Stack[Candidate] banned)
    cdef Long run(self, Long limit, Int patience, Raw store, Int keep) except -2
    cdef Int choose(self, Ints options)
    cdef Bool settle(self, Ints options)
    cdef Bool wake_clauses(self, Ints options)
    cdef Bool obey(self, Ints options, Int clause)
    cdef Bool follow_singles(self, Ints options)
    cdef Bool place(self, Ints options, Candidate candidate)
    cdef Bool confine(self, Ints options, Int truth)
    cdef Bool eliminate(self, Ints options, Int truth, Mask members)
