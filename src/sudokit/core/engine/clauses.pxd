@cython.final
cdef class Clauses:
    cdef list memory, stated
    cdef dict known_roots, known_tables
    cdef Layout layout
    cdef Cages cages
    cdef Sieve sieve
    cdef int capacity, count, stated_count, most_on_a_cell
    cdef bint has_long
    cdef Cells constrained
    cdef Stacks[Int, Cell] cells
    cdef Ints roots, distinct, totals
    cdef Array[Int, Cells] members
    cdef Stack[Int] cages_by_size
    cdef Array[Int, Equation] equations
    cdef Stacks[Cell, Int] of_cell
    cdef Array[Cell, Digits] allowed
    cdef Array[Cell, Cells] apart
    cdef Stacks[Cell, Tie] ties
    cdef Table[Int, Digit, Digits] forbidden

    cdef Bool _take(self, object rule) except -1
    cdef Int _without_repeats(self, Int root, Int length, Word fresh) except -1
    cdef object sharpen(self, Ints sharp_roots)
    cdef void _keep_apart(self, Stack[Cell] cells)
    cdef void _add(self, Int root, Bool distinct, Int total)
    cdef object _imply(self, Equation it)
    cdef Int root_of_sum(self, Int total, Int added, Int length, Bool distinct) except -1
    cdef Bool _has_room_for(self, Cells cells)
    cdef Bool are_apart(self, Cells cells)
    cdef Bool is_cage(self, Int clause)
    cdef Cells seeing(self, Int clause, Digit digit)
    cdef void state(self, Int clause, Reasons out)
