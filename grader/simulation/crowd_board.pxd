from sudokit.core.engine.arrays cimport *
from sudokit.core.engine.bits cimport *
from sudokit.core.engine.board cimport Board
from sudokit.core.engine.layout cimport Layout
from sudokit.core.engine.raw cimport Long, Raw

cimport cython

cdef enum:
    CELL, BOX_ROW, BOX_COLUMN, BOX_REST, ROW_REST, COLUMN_REST, EXTRA, SECOND_EXTRA, GROUPS

@cython.final
cdef class CrowdBoard:
    cdef list memory
    cdef Layout layout
    cdef Table owners
    cdef Ints answers, cells, offers, load, left, usual
    cdef Words rivals, extras, pairs, alive, allowed, once, twice, several, singles, yielded
    cdef Word busy, has_box_single, has_hidden_single, has_single, has_elimination
    cdef bint keeps_marks, has_extras
    cdef int no_group, first_view, first_extra, blanks, open_count, offer_count, rival_count, extra_count, pair_count

    cdef void set_up(self, Board board, Raw solution) noexcept
    cdef void add_rival(self, Board board, Int cell, Int digit) noexcept
    cdef void count_rivals(self) noexcept
    cdef void count_several(self) noexcept
    cdef void look(self, Words pointers, Words claimers) noexcept
    cdef void use_pairs(self, Words noticing, Words noting) noexcept
    cdef void keep_pair(self, Int house, Int cell, Int other, Word hidden, Word naked) noexcept
    cdef void fill(self, Long cell, Word people) noexcept
    cdef Word lacking(self, Int cell) noexcept
    cdef Int blanks_in(self, Long view) noexcept
    cdef Int blanks_of(self, Word people) noexcept
