@cython.final
cdef class Findings(Reasons):
    cdef list memory
    cdef readonly Board board
    cdef public bint exhaustive, over_budget, gave_up
    cdef public long long budget
    cdef public int most, searched
    cdef Array[Cell, Digits] doomed
    cdef Stack[Conclusion] draft, kept
    cdef readonly int bound, surcharge
    cdef readonly bint found
    cdef readonly list witness
    cdef readonly dict collected

    cdef void reset(self)
    cdef void begin(self)
    cdef Bool begin_with(self, Cell cell, Int number)
    cdef Bool eliminate(self, Cell cell, Digits digits)
    cdef Bool eliminate_from(self, Cells cells, Digit digit)
    cdef void place(self, Cell cell, Digit digit)
    cdef void _conclude(self, Candidate candidate, Bool holds)
    cdef Bool any(self)
    cdef Bool emit(self)
    cdef Bool offer(self, Int rank, Int surcharge)
    cdef void _collect(self, Int rank, Int surcharge)
    cdef Bool spend(self, Int work)
    cdef void cut_short(self)
    cdef Bool apply(self)
