cdef class FishSearch(Digitwise):
    cdef Int size, effort
    cdef Shape shape
    cdef Bool finned
    cdef Houses bases, cover_pool
    cdef Cells body, endo_fins

    cdef Bool find_fish(self)
    cdef Bool find_between(self, Houses bases, Houses covers)
    cdef Bool choose_bases(self, Houses pool, Houses bases, Cells body, Cells endo_fins, Cells targets)
    cdef Bool try_bases(self, Cells targets)
    cdef void choose_covers(self, Houses pool, Houses covers, Int wanted, Cells loose, Int spare_fins)
    cdef void try_covers(self, Houses covers)
    cdef Bool has_shape(self, Houses covers)
    cdef Cells fins_of(self, Houses covers)
    cdef Int fewest_covered(self, Cells fins)
    cdef void count_fish(self, Houses covers)
    cdef void name_fish(self, Houses covers, Cells fins)
