from sudokit.core.engine.bitsets cimport *
from sudokit.core.engine.vocabulary cimport *
from sudokit.techniques.als.sets cimport AlmostLockedSets
from sudokit.techniques.chains.implications cimport Implications

cimport cython

@cython.final
cdef class Links:
    cdef list memory
    cdef Implications graph
    cdef Layout layout
    cdef int capacity, length, strong_count
    cdef Ints set_nodes, digits, next_alike, first_alike, first_strong, next_strong, strong_ends, weak_starts, weak_ends
    cdef CellSets cells, seen, sets
    cdef Bitsets victims

    cdef void begin(self, Bool in_cells, Bool in_houses) noexcept
    cdef void add_groups(self, Board board) noexcept
    cdef void add_sets(self, AlmostLockedSets sets) noexcept
    cdef Int node_for(self, Cells cells, Int digit) noexcept
    cdef void join(self, Int start, Int end, Cells through) noexcept
    cdef void finish(self, Bool in_cells) noexcept
