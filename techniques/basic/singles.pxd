cdef void place_in_house(Findings out, House house, Slot slot, Digit digit)
