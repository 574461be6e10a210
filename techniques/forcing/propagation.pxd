from sudokit.core.engine.bitsets cimport *
from sudokit.core.engine.vocabulary cimport *
from sudokit.techniques.forcing.literals cimport *
from sudokit.techniques.chains.implications cimport Implications

cimport cython

cdef class Propagation

cdef class Inference:
    cdef Bool extend(self, Propagation outer, Int bound) noexcept

@cython.final
cdef class Propagation:
    cdef list memory, rows_memory, inner
    cdef Implications graph
    cdef bint dynamic, cell_weak, cell_strong, house_strong, first_clash, source_clash
    cdef int capacity, source, goal, true_count, false_count, live, synced, trail_length, pool_length, pool_start, stamp
    cdef long long work, allowance
    cdef Table sizes, causes, trues, falses
    cdef Ints true_counts, false_counts, clashes, clash_sizes
    cdef Ints size, cause, tallies, weights, pool, trail, stamps
    cdef Bitsets ancestors
    cdef Bitset alive, weighty, scratch

    cdef void make_room(self) noexcept
    cdef Int run(self, Int source, Int bound) noexcept
    cdef Int follow(self, Int true_head, Int false_head, Int bound) noexcept
    cdef Int measure(self, Int candidate, Int truth) noexcept
    cdef void inherit(self, Bitset ancestors, Int parent) noexcept
    cdef Int weigh(self, Bitset ancestors) noexcept
    cdef Bool deepen(self, Int bound) noexcept
    cdef void lean_on(self, Int truth) noexcept
    cdef Bool infer(self, Int literal, Int weight, Bool spare_rivals, Int bound) noexcept
    cdef void begin_trail(self) noexcept
    cdef void trace(self, Int source, Int literal) noexcept
