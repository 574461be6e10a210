@cython.final
cdef class Clauses:
    cdef list memory, stated
    cdef dict known_roots, known_tables
    cdef Layout layout
    cdef Cages cages
    cdef Sieve sieve
    cdef int count, stated_count, most_on_a_cell
    cdef bint has_long
    cdef Cells constrained
    cdef Stacks[Int, Cell] cells
    cdef Ints roots, distinct
    cdef Array[Int, Equation] equations
    cdef Stacks[Cell, Int] of_cell
    cdef Array[Cell, Digits] allowed
    cdef Array[Cell, Cells] apart
    cdef Stacks[Cell, Tie] ties
    cdef Table[Int, Digit, Digits] forbidden

    cdef Bool _take(self, object rule) except -1
    cdef void _keep_apart(self, Stack[Cell] cells)
    cdef void _add(self, Int root, Bool distinct)
    cdef object _imply(self, Equation it)
    cdef Bool _has_room_for(self, Cells cells)
    cdef Bool are_apart(self, Cells cells)
    cdef object ground(self, Int clause)
