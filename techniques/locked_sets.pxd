from sudokit.core.engine.arrays cimport *
from sudokit.core.engine.bits cimport *

cdef Mask next_locked(Ints options, Int length, Int size, Mask after) noexcept
cdef Mask union_of(Ints options, Mask chosen) noexcept
cdef Mask lowest_locked(Ints options, Mask usable, Int wanted, Int size, Mask chosen, Mask taken, Mask after) noexcept
