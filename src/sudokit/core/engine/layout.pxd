from sudokit.core.engine.arrays cimport *
from sudokit.core.engine.bits cimport *

cimport cython

@cython.final
cdef class Layout:
    cdef list memory
    cdef readonly object geometry
    cdef readonly int size, cell_count, house_count
    cdef int first_column, first_row, first_extra
    cdef Mask all_digits
    cdef Cells all_cells
    cdef Table members, houses_of, slots_of, peer_list, shared_slots
    cdef Ints degree, peer_count
    cdef CellSets house_cells, peers
    cdef Words house_set, crossing

    cdef Cells common_peers(self, Cells cells) noexcept
    cdef Word common_houses(self, Cells cells) noexcept
    cdef Cells cells_at(self, Int house, Mask slots) noexcept
