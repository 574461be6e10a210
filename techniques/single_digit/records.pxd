from sudokit.core.engine.numbers cimport Cell, Digit, House
from sudokit.core.engine.sets cimport Cells

cdef struct Arm:
    House house
    Cell inner, outer

cdef struct Hook:
    House pair, met, cleared

cdef struct Stage:
    Digit digit
    Cells lost, taken
