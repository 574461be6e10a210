from sudokit.core.engine.bitsets cimport *
from sudokit.core.engine.vocabulary cimport *

cimport cython

@cython.final
cdef class Implications:
    cdef list memory
    cdef Layout layout
    cdef int length, chunks, capacity, truth_total, clock
    cdef Ints names, numbers, rival_count, cell_rival_count, truth_count, member_count, tallies, partner_count
    cdef Ints cell_partner_count
    cdef Table rivals, truths_of, members, partners, partner_truths
    cdef Bitsets conflicts

    cdef void update(self, Board board) noexcept
    cdef void number(self, Board board) noexcept
    cdef void restrict(self, Implications whole, Bitset alive) noexcept
    cdef void join(self, Int candidate) noexcept
    cdef void pair_up(self) noexcept
    cdef void state_truth(self, Findings out, Int truth) noexcept
    cdef void state_node(self, Findings out, Int candidate) noexcept
    cdef void conclude(self, Findings out, Int candidate, Bool true) noexcept
