@cython.final
cdef class CrowdBoard:
    cdef list memory
    cdef Blanks blanks
    cdef Layout layout
    cdef Stack[Word] rivals, pairs
    cdef Ints open, offers, locked, load
    cdef Words lacking, alive, allowed, once, twice, several, singles, yielded
    cdef Word busy, has_box_single, has_hidden_single, has_single, has_elimination
    cdef bint keeps_marks, has_extras
    cdef int empty, open_count, offer_count, locked_count

    cdef void start(self)
    cdef void look(self, Words pointers, Words claimers)
    cdef void _forget_counts(self)
    cdef inline void _count_rivals(self, Bool in_full)
    cdef void _count_several(self)
    cdef void _find_moves(self)
    cdef void _find_extra_singles(self)
    cdef void _list_blanks(self)
    cdef inline Word _use_intersections(self, Long at, Word pointers, Word claimers)
    cdef void use_pairs(self, Words noticing, Words noting)
    cdef void _keep_pair(self, Word pair, Word hidden, Word naked)
    cdef void fill(self, Long blank, Word people)
    cdef void fill_offers(self, Words people)
    cdef Int empty_for(self, Word people)
