cdef Houses houses_in(Range[House] kind)
cdef Houses conjugate_houses(Board board, Digit digit)
cdef Cell other_place(Board board, House house, Digit digit, Cell cell)
