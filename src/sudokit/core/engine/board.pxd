@cython.final
cdef class Board:
    cdef list memory
    cdef readonly Layout layout
    cdef readonly int size, cell_count, house_count, empty
    cdef public bint unique
    cdef readonly object geometry
    cdef readonly bint has_clauses
    cdef Clauses clauses
    cdef Cells constrained
    cdef Array[Cell, Int] givens, digits
    cdef Array[Cell, Digits] candidates
    cdef Table[House, Digit, Slots] places
    cdef Array[Digit, Cells] where
    cdef Array[House, Slots] open_slots
    cdef Array[House, Digits] missing, lone
    cdef Array[Digit, Int] changed
    cdef Array[House, Int] touched
    cdef int clock

    cdef Bool start(self)
    cdef Bool _obey_clauses(self)
    cdef Bool _pull_ties(self, Cell cell, Digit digit)
    cdef Digits options(self, Cell cell)
    cdef Bool sift(self, Int clause)
    cdef Bool _read_houses(self)
    cdef void _read_cells(self)
    cdef void _change_all(self)
    cdef void copy_from(self, Board other)
    cdef void eliminate(self, Cell cell, Digit digit)
    cdef void keep_only(self, Cell cell, Digits digits)
    cdef void place(self, Cell cell, Digit digit)
    cdef Bool is_broken(self)
    cdef Cells cells_with(self, Int fewest, Int most)
    cdef Int sum_of(self, Cells cells)
    cdef Digits digits_in(self, Cells cells)
