cdef enum:
    CELL, BOX_ROW, BOX_COLUMN, BOX_REST, ROW_REST, COLUMN_REST, EXTRA, SECOND_EXTRA, GROUPS

@cython.final
cdef class CrowdBoard:
    cdef list memory
    cdef Layout layout
    cdef Table[House, Digit, Cell] owners
    cdef Array[Long, Digit] answers
    cdef Array[Long, House] usual
    cdef Array[Int, Cell] cells
    cdef Ints offers, load, left
    cdef Words rivals, extras, pairs, alive, allowed, once, twice, several, singles, yielded
    cdef Word busy, has_box_single, has_hidden_single, has_single, has_elimination
    cdef bint keeps_marks, has_extras
    cdef int no_group, first_view, first_extra, blanks, open_count, offer_count, rival_count, extra_count, pair_count

    cdef void set_up(self, Board board, Raw solution)
    cdef void add_rival(self, Board board, Cell cell, Digit digit)
    cdef void count_rivals(self)
    cdef void count_several(self)
    cdef void look(self, Words pointers, Words claimers)
    cdef void use_pairs(self, Words noticing, Words noting)
    cdef void keep_pair(self, House house, Cell cell, Cell other, Word hidden, Word naked)
    cdef void fill(self, Long cell, Word people)
    cdef Word lacking(self, Int cell)
    cdef Int blanks_in(self, Long view)
    cdef Int blanks_of(self, Word people)
