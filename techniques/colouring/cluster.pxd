@cython.final
cdef class Cluster:
    cdef list memory
    cdef Board board
    cdef Stack[Candidate] members
    cdef Table[Bool, Digit, Cells] cells, denied
    cdef Array[Digit, Houses] houses
    cdef Cells pairs
    cdef Digits digits

    cdef void paint(self, Cell first_cell, Digit first_digit, Bool through_cells)
    cdef void _clear(self)
    cdef void _spread_in_houses(self, Cell cell, Digit digit, Bool colour)
    cdef void _spread_in_cell(self, Cell cell, Digit digit, Bool colour)
    cdef void _add(self, Cell cell, Digit digit, Bool colour)
    cdef void state(self, Findings out, Bool colour, str role, str opposite_role)
