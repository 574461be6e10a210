from sudokit.techniques.single_digit.digitwise cimport *

cdef class Trawl(Digitwise):
    cdef Int size, shape, effort
    cdef Bool finned
    cdef Word bases, cover_pool
    cdef Cells body, endo_fins

    cdef Bool trawl(self, Findings out) noexcept
    cdef Bool trawl_between(self, Findings out, Word bases, Word covers) noexcept
    cdef Bool choose_bases(self, Findings out, Word pool, Word bases, Cells body, Cells endo_fins, Cells targets) noexcept
    cdef Bool fish(self, Findings out, Cells targets) noexcept
    cdef void choose_covers(self, Word pool, Word covers, Int left, Cells loose, Int spare_fins) noexcept
    cdef void land(self, Word covers) noexcept
    cdef Bool has_shape(self, Word covers) noexcept
    cdef Cells fins_of(self, Word covers) noexcept
    cdef Cells prey_of(self, Word covers) noexcept
    cdef Int fewest_covered(self, Cells fins) noexcept
    cdef void count_fish(self, Findings out, Word covers) noexcept
    cdef void name_fish(self, Findings out, Word covers, Cells fins) noexcept

cdef Int BASIC, FRANKEN, MUTANT
