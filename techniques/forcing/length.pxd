from sudokit.core.engine.bits cimport *

cpdef Int length_bonus(Int size) noexcept
