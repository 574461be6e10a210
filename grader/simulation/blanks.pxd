@cython.final
cdef class Blanks:
    cdef list memory
    cdef Layout layout
    cdef int count, first_extra
    cdef Array[Long, Cell] cells
    cdef Array[Long, Digit] answers
    cdef Array[Long, Digits] options
    cdef Array[Long, House] houses
    cdef Table[House, Digit, Int] owners
    cdef Stacks[House, Int] members
    cdef Ints left
    cdef Stack[Word] rivals
    cdef Stack[Word] extras
    cdef Stack[Word] pairs

    cdef void read(self, Board board, Raw solution)
    cdef inline void _add_blank(self, Cell cell, Digit answer, Digits options)
    cdef inline void _add_rival(self, Int blank, Digit digit)
    cdef inline void _add_pair(self, Int blank, Digit digit, Int view)
    cdef Int extra_houses(self, Int blank)
