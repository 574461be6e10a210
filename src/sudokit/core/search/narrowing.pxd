@cython.final
cdef class Narrower:
    cdef list memory
    cdef Clauses clauses
    cdef Layout layout
    cdef Sifter sifter
    cdef int words, quick
    cdef Houses stirred
    cdef Stack[Cell] singles
    cdef Stack[Int] order
    cdef Stack[Houses] crossed
    cdef Array[Int, Cell] hit
    cdef Stacks[Cell, Cell] apart
    cdef Stacks[Int, Cell] leftovers
    cdef Words awake
    cdef Table[Cell, Int, Word] wakes

    cdef void _cross_houses(self)
    cdef void take_clauses(self)
    cdef void begin(self, Ints options)
    cdef void forget(self)
    cdef inline void narrow(self, Ints options, Cell cell, Mask left)
    cdef Bool settle(self, Ints options, Raw digits)
    cdef inline Int _first_awake(self)
    cdef void _place(self, Ints options, Cell cell)
    cdef Bool _find_hidden_singles(self, Ints options)
    cdef void _match_leftovers(self, Ints options, Houses houses)
    cdef Bool _obey(self, Ints options, Int rank)
    cdef void _point(self, Ints options, Int clause, Digit digit)
