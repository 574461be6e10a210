@cython.final
cdef class Layout:
    cdef list memory
    cdef readonly object geometry
    cdef readonly int size, cell_count, house_count, most_seats, most_peers
    cdef Range[Digit] digits
    cdef Range[Slot] slots
    cdef Range[Cell] cells
    cdef Range[House] houses, boxes, columns, rows, extras
    cdef Digits all_digits
    cdef Slots all_slots
    cdef Cells all_cells
    cdef Table[House, Slot, Cell] cell_at
    cdef Array[House, Cells] cells_of
    cdef Array[House, Houses] crossing
    cdef Table[House, House, Slots] shared_slots
    cdef Stacks[Cell, Seat] seats
    cdef Array[Cell, Houses] houses_of
    cdef Array[Cell, House] row_of, column_of
    cdef Array[Cell, Cells] peers
    cdef Stacks[Cell, Cell] peer_list

    cdef Cells common_peers(self, Cells cells)
    cdef Houses common_houses(self, Cells cells)
    cdef Cells cells_at(self, House house, Slots slots)
    cdef Slots slots_in(self, House house, Cells cells)
    cdef Cell number_of(self, object named) except -1
    cdef Cell where_cross(self, House row, House column)
