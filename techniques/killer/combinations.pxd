@cython.final
cdef class Combinations:
    cdef list memory
    cdef Board board
    cdef int most, count, clock, cage, first
    cdef Array[Int, Range[Int]] spans
    cdef Ints listed_at
    cdef Array[Int, Digits] digits
    cdef Table[Int, Digit, Cells] places, denied

    cdef Range[Int] of(self, Int cage)
    cdef Bool _choose(self, Digits chosen, Digits offered, Int wanted, Int left)
    cdef Bool _add(self, Digits digits)
    cdef Bool empties(self, Int combination, Cell cell)
    cdef Bool excludes_all(self, Int combination, Range[Int] others)
