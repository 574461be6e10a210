@cython.final
cdef class Cages:
    cdef list memory, regions, stated
    cdef Layout layout
    cdef int count, region_count
    cdef Cells caged
    cdef Array[Int, Cells] cells, area
    cdef Ints totals, house_counts
    cdef Stacks[Int, Int] crossing
    cdef Stack[Int] within
    cdef Array[Int, Equation] innies, outies

    cdef void clear(self)
    cdef void add(self, object clause, Cells cells, Int total)
    cdef void survey(self)
    cdef void _survey(self, Int region)
    cdef Equation less(self, Equation it, Int cage)
    cdef Equation fewest(self, Int region, Cells among)
    cdef void state(self, Equation it, Reasons out)
