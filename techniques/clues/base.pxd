cdef class ClauseTechnique(Technique):
    cdef Clauses clauses
    cdef Sieve sieve
    cdef Cells empty

    cdef Bool take_turn(self) except -1
    cdef Bool look(self) except -1
    cdef Bool eliminate_sifted(self, Stack[Cell] cells)
    cdef Bool eliminate_needed(self, Int clause)
    cdef void state(self, Int clause)
    cdef Bool hand_in(self, Int surcharge)
