@cython.final
cdef class Forecast:
    cdef list memory
    cdef Clauses clauses
    cdef Layout layout
    cdef int tilt, all_worth
    cdef Array[Candidate, Int] costs
    cdef Array[Cell, Int] worth
    cdef Ints value
    cdef Table[House, Digit, Int] totals
    cdef Stack[Cell] empty
    cdef Stack[Candidate] fork

    cdef void begin(self)
    cdef void lean(self, Int tilt)
    cdef Int cost_between(self, Ints before, Ints after)
    cdef void learn(self, Candidate guess, Int cost, Int weight)
    cdef Bool choose(self, Ints options)
    cdef Int _fork_on_cell(self, Ints options)
    cdef void _fork_on_digit(self, Ints options, Int bound)
    cdef Int odds(self, Candidate guess)
