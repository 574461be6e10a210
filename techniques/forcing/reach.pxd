from sudokit.core.engine.bitsets cimport *
from sudokit.core.engine.vocabulary cimport *
from sudokit.techniques.chains.implications cimport Implications

cimport cython

@cython.final
cdef class Reach:
    cdef list memory
    cdef Implications graph
    cdef Bitsets if_true, if_false
    cdef Bitset doomed, scratch
    cdef Ints linked, starts, relays
    cdef bint cell_strong, house_strong

    cdef Bool close(self, Bool cell_weak, Bool cell_strong, Bool house_strong) noexcept
    cdef Int first_partner(self, Int candidate) noexcept
    cdef Int last_partner(self, Int candidate) noexcept
    cdef Bool is_forced(self, Int candidate) noexcept
    cdef Bool decides_either_way(self, Int candidate) noexcept
    cdef Bool all_agree(self, Int truth) noexcept
