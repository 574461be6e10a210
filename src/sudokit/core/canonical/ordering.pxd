@cython.final
cdef class Ordering:
    cdef list memory
    cdef readonly object target
    cdef int size, cell_count, view_count, view, best_view
    cdef bint tied
    cdef IntTable views, relations, related
    cdef WordTable colours
    cdef Words sums, tints
    cdef Ints marks, alike, digits, clues, order, path, form, labels, place_of
    cdef Ints best_order, best_path, best_form, best_labels
    cdef Raw scratch

    cdef void arrange(self, Raw givens, Raw solution, Bool marked)
    cdef Int explore(self, Int depth)
    cdef Mask refine(self, Words colours)
    cdef void blend(self, Words colours)
    cdef void tint_by_cycles(self, Words colours)
    cdef Bool line_up(self, Words colours, Int axis, Int position, Mask unused)
    cdef Int compare(self, Int depth)
    cdef Int repeated_from(self, Int depth)
    cdef bytes sources(self)
    cdef bytes digit_labels(self)
    cdef bytes solution(self)
    cdef bytes givens(self)
