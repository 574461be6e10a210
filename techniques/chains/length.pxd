cpdef Int length_bonus(Int size)
