@cython.final
cdef class Verdicts:
    cdef list memory
    cdef Implications graph
    cdef Propagation propagation
    cdef Outcomes outcomes
    cdef Reach reach
    cdef DeadEnds dead_ends
    cdef SmallSet[Int] kinds
    cdef int fewest, bound
    cdef bint each
    cdef Literal best
    cdef Array[Literal, Int] ranks, followed_to
    cdef Array[Literal, Basis] bases
    cdef Stack[Literal] branches

    cdef void begin(self, Bool each, Int bound)
    cdef void search(self, Bool each, Int bound, long long allowance)
    cdef void _start_from(self, Node node, Int options)
    cdef void _follow(self, Literal source)
    cdef Bool _is_dead_end(self, Literal source)
    cdef void refute(self, Literal source)
    cdef void _split(self, Int kind, Truth truth)
    cdef void _agree(self, Basis basis)
    cdef void _offer(self, Literal literal, Int size, Basis basis)
    cdef Int size_of(self, Literal literal)
    cdef Stack[Literal] branches_of(self, Basis basis)
    cdef Stack[Literal] retrace(self, Literal literal, Literal source)
