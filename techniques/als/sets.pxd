@cython.final
cdef class AlmostLockedSets:
    cdef list memory
    cdef Board board
    cdef int clock, largest, described
    cdef bint is_partial
    cdef Range[Als] all
    cdef Stack[AlsDigit] nodes
    cdef Array[Als, Cells] cells
    cdef Array[Als, Digits] digits
    cdef Array[Als, Int] sizes
    cdef Array[AlsDigit, Cells] holders, seeing
    cdef Ints starts, ends
    cdef Stacks[House, AlsCells] in_house
    cdef Array[House, Int] touched, gathered_up_to
    cdef Array[Slot, Digits] options

    cdef void refresh(self, Findings out)
    cdef void refresh_up_to(self, Int size, Findings out)
    cdef Range[Als] of_sizes(self, Int fewest, Int most)
    cdef Int gather_all(self)
    cdef void gather(self, House house, Slots usable, Slots chosen, Int size, Digits digits)
    cdef void keep(self, House house, Slots slots, Digits digits)
    cdef void sort_by_size(self)
    cdef void describe(self, Als als)
