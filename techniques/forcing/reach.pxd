@cython.final
cdef class Reach:
    cdef list memory
    cdef Implications graph
    cdef int clock
    cdef WideSets[Node, Node] if_true, if_false
    cdef WideSet[Node] common
    cdef Stack[Node] linked
    cdef Stacks[Node, Node] partners, relays
    cdef Array[Node, Int] passed_on

    cdef void update(self)
    cdef Bool close(self, Bool in_cells, Bool in_houses)
    cdef void _choose_links(self, Bool in_cells, Bool in_houses)
    cdef Bool _sweep(self)
    cdef void _relay(self, Node node)
    cdef Bool is_doomed(self, Node node)
    cdef Bool is_forced(self, Node node)
    cdef Bool may_lie_on_cycle(self, Node node)
    cdef Bool decides_either_way(self, Node node)
    cdef Bool all_agree(self, Truth truth)
