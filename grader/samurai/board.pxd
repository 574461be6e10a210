@cython.final
cdef class JointBoard:
    cdef list memory
    cdef readonly object geometry
    cdef readonly list boards, windows
    cdef readonly int empty, cell_count
    cdef public bint unique
    cdef Ints grid_of, told
    cdef Array[Int, Cell] cell_in_grid
    cdef Table[Int, Cell, Cell] cell_on_board
    cdef Stacks[Int, Cell] outer_cells, middle_cells

    cdef Board board_of(self, Cell cell)
    cdef Digits candidates(self, Cell cell)
    cdef void copy_from(self, JointBoard other)
    cdef void place(self, Cell cell, Digit digit)
    cdef void eliminate(self, Cell cell, Digit digit)
    cdef void share(self)
    cdef void _share_box(self, Int grid)
