@cython.final
cdef class Front:
    cdef list memory
    cdef Array[Int, Cells] come, taken
    cdef WideSet[Int] waiting

    cdef void clear(self, Int nodes)
    cdef inline void bring(self, Int stop, Cells starts)
    cdef inline Cells take(self, Int stop)

@cython.final
cdef class Scout:
    cdef list memory
    cdef Links links
    cdef bint grouped
    cdef Range[Node] waiting
    cdef Cells batch
    cdef Array[Cell, Node] starts
    cdef Array[Cell, Int] shortest
    cdef Stack[Cells] arrivals
    cdef Stack[Int] arrived_by
    cdef Array[Node, Cells] attackers, allies
    cdef WideSet[Node] has_allies
    cdef Front falses, trues

    cdef void restart(self, Links links, Bool grouped)
    cdef Bool next_batch(self, Int longest)
    cdef Int count_chains(self, Cells starts, Int longest)
    cdef void _choose_starts(self)
    cdef void _set_out(self)
    cdef Bool _follow_strong_links(self)
    cdef void _follow_weak_links(self)
    cdef inline Cells _allies_of(self, Node end)
