from sudokit.core.arrays cimport *
from sudokit.core.bits cimport *
from sudokit.core.board cimport Board
from sudokit.core.findings cimport Findings
from sudokit.core.layout cimport Layout

cdef class Technique:
    cdef list memory
    cdef public str id, name, family
    cdef public tuple hodoku
    cdef public bint needs_uniqueness

    cpdef object prepare(self, Board board, dict shared)
    cpdef Bool find(self, Board board, Findings out) except -1
