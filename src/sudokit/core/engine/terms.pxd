# The C values behind terms.py, which documents each name.

from sudokit.core.engine.numbers cimport Cell
from sudokit.core.engine.sets cimport Cells

cdef struct Tie:
    Cell other
    int table

cdef struct Equation:
    Cells plus, minus
    int total, region
