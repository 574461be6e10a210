cdef class ForcingChain(Technique):
    cdef tuple kinds
    cdef bint dynamic, one_digit
    cdef int level, fewest
    cdef Tridagons tridagons
    cdef Implications graph
    cdef Propagation propagation
    cdef Verdicts verdicts

    cdef Bool find(self)
    cdef Bool conclude_each(self, long long allowance)
    cdef Bool conclude(self, Literal literal)
    cdef void prove(self, Literal literal)
    cdef void state_branch(self, Literal literal, Literal source)
