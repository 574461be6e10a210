from sudokit.core.bits cimport *

cpdef Int length_bonus(Int size) noexcept
