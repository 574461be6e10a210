cdef class Propagation

cdef class Inference:
    cdef Bool extend(self, Propagation outer)

@cython.final
cdef class Propagation:
    cdef list memory, rows_memory, inferences
    cdef Implications graph
    cdef bint dynamic, infers, weak_in_cells, gained, has_weights
    cdef int stops_at, capacity, bound, worth_following
    cdef long long work, allowance
    cdef Literal source
    cdef Range[Truth] usable
    cdef Stacks[Node, Node] rivals
    cdef bint skips_cell_rivals
    cdef Array[Literal, Clash] clashes
    cdef Array[Literal, Int] size, cause
    cdef Stack[Node] trues, falses, others
    cdef Array[Truth, Tally] tallies
    cdef Array[Node, Int] weights
    cdef Stacks[Node, Truth] premises
    cdef Stacks[Node, Node] parents
    cdef WideSets[Node, Node] ancestors
    cdef WideSet[Node] alive, weighty, gathered
    cdef WideSet[Truth] narrowed
    cdef WideSet[Literal] traced
    cdef Stack[Literal] trail

    cdef void use_links(self, Bool in_cells, Bool in_houses)
    cdef void deny_only(self, Stacks[Node, Node] rivals)
    cdef void make_room(self)
    cdef Literal run(self, Literal source, Int bound)
    cdef void _assume(self, Literal source)
    cdef Literal _follow(self, Int trues_done, Int falses_done)
    cdef inline Literal _deny_rivals(self, Node node)
    cdef Literal _affirm_partners(self, Node node)
    cdef inline Literal _affirm_last_members(self, Node node)
    cdef void _meet_truths(self, Node node)
    cdef Bool _ends_run(self, Literal clash)
    cdef Int _measure(self, Node node, Truth truth)
    cdef inline Int _inherit(self, Node node, Stack[Node] parents)
    cdef Literal _deepen(self)
    cdef Bool _try_inferences(self)
    cdef Bool infer(self, Literal literal, Stack[Truth] premises, Int weight, Bool spare_rivals)
    cdef Bool is_inferred(self, Literal literal)
    cdef Stack[Literal] proof_of(self, Literal literal)
    cdef void trace(self, Literal literal)
