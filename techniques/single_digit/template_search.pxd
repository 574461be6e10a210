@cython.final
cdef class TemplateSearch:
    cdef list memory
    cdef Board board
    cdef Layout layout
    cdef Array[Digit, Cells] known_suspects
    cdef Array[Digit, Int] known_at
    cdef Cells fitting, undecided
    cdef Int effort, work

    cdef Cells suspects(self, Digit digit)
    cdef Cells sift(self, Digit digit, Cells allowed, Int effort)
    cdef Bool fits(self, Cell cell, Cells free, Houses houses)
    cdef Bool completes(self, Cells free, Houses houses)
    cdef House tightest(self, Cells free, Houses houses)
    cdef Houses houses_lacking(self, Digit digit)
