from sudokit.core.engine.bitsets cimport *
from sudokit.core.engine.vocabulary cimport *
from sudokit.techniques.forcing.literals cimport *
from sudokit.techniques.forcing.propagation cimport Propagation
from sudokit.techniques.forcing.reach cimport Reach
from sudokit.techniques.chains.implications cimport Implications

cimport cython

@cython.final
cdef class Verdicts:
    cdef list memory
    cdef Implications graph
    cdef Propagation propagation
    cdef Reach reach
    cdef int kinds, fewest, bound, best, best_rank, branch_count
    cdef bint each
    cdef Ints ranks, subjects, ready, branches

    cdef void begin(self, Bool each, Int bound) noexcept
    cdef void search(self, Bool each, Int bound, long long allowance) noexcept
    cdef void follow(self, Int source) noexcept
    cdef void refute(self, Int source) noexcept
    cdef void agree(self, Int kind, Int subject) noexcept
    cdef void list_branches(self, Int kind, Int subject) noexcept
    cdef void offer(self, Int literal, Int size, Int kind, Int subject) noexcept
    cdef Int size_of(self, Int literal) noexcept
    cdef Int truth_of(self, Int literal) noexcept
    cdef Bool is_refutation(self, Int literal) noexcept
    cdef Int open(self, Int literal) noexcept
    cdef void trace(self, Int literal, Int source) noexcept
