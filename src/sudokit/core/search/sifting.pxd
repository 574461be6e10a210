@cython.final
cdef class Sifter:
    cdef list memory
    cdef Clauses clauses
    cdef Sieve sieve
    cdef Ways ways
    cdef int size, own, lists, frame_length
    cdef bint is_listed
    cdef Ints roots, has_ways, kept
    cdef Stack[Cell] cut
    cdef Digits needed

    cdef void begin(self)
    cdef void hand_down(self, Ints before, Ints options)
    cdef void write_lists(self, Stack[Int] wanted, IntTable frames, Int depth)
    cdef Int _write_list(self, Ints options, Int clause, Int start)
    cdef Bool sift(self, Ints options, Int clause)
    cdef inline Bool _is_loose(self, Ints options, Stack[Cell] cells)
    cdef inline Int _sift_ways(self, Ints options, Stack[Cell] cells, Int start, Int length, Int target)
    cdef void _show_sieve(self, Ints options, Stack[Cell] cells)
    cdef Bool _read_sieve(self, Stack[Cell] cells)
