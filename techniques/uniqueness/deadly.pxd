cdef class DeadlyPattern(Technique):
    cdef SmallSet[Int] types
    cdef int size_cost
    cdef bint on_se_scale
    cdef Cells cells, roofs
    cdef Digits extras
    cdef Array[Cell, Digits] pairs
    cdef Array[Slot, Digits] options
    cdef LockedSets locked_sets

    cdef void take(self, Cells cells, Digits pair)
    cdef Bool conclude(self)
    cdef Bool lone_roof(self)
    cdef Bool lone_extra(self)
    cdef Bool any_subsets(self, Houses houses)
    cdef Bool subsets(self, House house, Int size)
    cdef Bool naked_subsets(self, House house, Int size)
    cdef Bool clear_houses(self, Houses houses, Cells subset, Digits digits)
    cdef Bool conjugate_pairs(self, Houses houses)
    cdef void state(self)
    cdef void state_confined(self, House house, Digit digit)
    cdef Bool offer(self, Int type_number, Int subset_cost)
