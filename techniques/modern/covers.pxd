cdef Digits options(Board board, Cell cell)
cdef Houses fewest_houses(Layout layout, Cells cells, Houses allowed, Int most)
cdef Bool lock_cells(Findings out, Cells cells, Houses allowed)
