@cython.final
cdef class AlmostLockedSets:
    cdef list memory
    cdef Board board
    cdef int clock, largest, gathered
    cdef bint is_partial
    cdef Range[Als] all
    cdef Stack[AlsDigit] nodes
    cdef Array[Als, Cells] cells
    cdef Array[Als, Digits] digits
    cdef Array[Als, Int] sizes
    cdef Array[AlsDigit, Cells] holders, seeing
    cdef Ints starts
    cdef Stacks[Int, Cells] by_size
    cdef Array[Slot, Digits] options

    cdef void refresh(self, Findings out)
    cdef Range[Als] of_sizes(self, Int fewest, Int most)
    cdef void gather_all(self)
    cdef void gather(self, House house, Slots usable, Slots chosen, Int size, Digits digits)
    cdef void keep(self, House house, Slots slots)
    cdef void describe(self, Als als, Cells cells)
