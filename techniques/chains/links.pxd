@cython.final
cdef class Links:
    cdef list memory
    cdef Implications graph
    cdef Board board
    cdef Layout layout
    cdef int capacity
    cdef bint is_partial
    cdef Range[Node] nodes
    cdef Array[Node, Group] groups
    cdef WideSets[Node, Node] conflicts
    cdef Stacks[Digit, Node] groups_of
    cdef Stack[StrongLink] joined
    cdef Array[Int, StrongLink] strong
    cdef Stack[Node] weak, ends
    cdef Array[Node, Int] degree
    cdef Array[Node, Span] strong_from, weak_from
    cdef Array[Node, Node] newest_at, older

    cdef void begin(self, Implications graph, Bool in_cells, Bool in_houses)
    cdef void add_groups(self)
    cdef void _add_halves(self, House house, Digit digit)
    cdef void add_sets(self, AlmostLockedSets sets)
    cdef Node _node_for(self, Cells cells, Digit digit)
    cdef void _join(self, Node start, Node end, Int through, Int set_size)
    cdef void finish(self, Bool in_cells)
    cdef void _sort_strong_links(self)
    cdef void _add_weak_links(self, Node node, Bool in_cells)
