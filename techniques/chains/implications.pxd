@cython.final
cdef class Implications:
    cdef list memory
    cdef Board board
    cdef Layout layout
    cdef int capacity, most_truths, most_rivals, clock
    cdef Range[Node] nodes
    cdef Range[Truth] truths, cell_truths, house_truths, guardian_truths
    cdef Stack[Guarded] guarded
    cdef WideSet[Node] present
    cdef Array[Node, Candidate] candidates
    cdef Array[Candidate, Node] node_at
    cdef Stacks[Node, Node] rivals
    cdef Array[Node, Int] rivals_in_cell
    cdef WideSets[Node, Node] conflicts
    cdef Stacks[Node, Truth] truths_of
    cdef Stacks[Truth, Node] members
    cdef Array[Truth, Tally] tallies
    cdef Stacks[Node, Partner] partners

    cdef void update(self)
    cdef void _number_candidates(self)
    cdef void _find_conflicts(self, Node node)
    cdef void add_guardians(self, Guarded pattern)
    cdef void _add_ties(self, Node node)
    cdef void _add_rivals(self, Node node, Cell cell, Digits digits)
    cdef void restrict(self, Implications whole, WideSet[Node] alive)
    cdef void _empty_truths(self)
    cdef void _join_truths(self, Node node)
    cdef void _find_partners(self, Node node)
    cdef Range[Truth] truths_in(self, Bool cells, Bool houses)
    cdef void state_truth(self, Findings out, Truth truth)
    cdef void state_node(self, Findings out, Node node)
    cdef void conclude(self, Findings out, Node node, Bool holds)
