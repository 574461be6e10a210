from sudokit.core.engine.arrays cimport *
from sudokit.core.engine.bits cimport *

cimport cython

@cython.final
cdef class Chance:
    cdef Word state

    cpdef void reseed(self, Word seed) noexcept
    cpdef Word word(self) noexcept
    cpdef Int below(self, Int bound) noexcept
    cpdef Int member(self, Word bits) noexcept
    cdef void shuffle(self, Ints values, Int length) noexcept
