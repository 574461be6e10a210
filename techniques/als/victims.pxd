@cython.final
cdef class Victims:
    cdef list memory
    cdef Board board
    cdef Array[Candidate, Cell] numbers
    cdef Array[AlsDigit, Cells] of_node
    cdef Digits waiting

    cdef void restart(self)
    cdef Bool next_batch(self, AlmostLockedSets sets)

cdef void if_lost(AlmostLockedSets sets, Array[AlsDigit, Cells] if_held, Array[AlsDigit, Cells] result)
