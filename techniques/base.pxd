from sudokit.core.engine.arrays cimport *
from sudokit.core.engine.bits cimport *
from sudokit.core.engine.board cimport Board
from sudokit.core.engine.findings cimport Findings
from sudokit.core.engine.layout cimport Layout

cdef class Technique:
    cdef list memory
    cdef public str id, name, family
    cdef public tuple hodoku
    cdef public bint needs_uniqueness

    cpdef object prepare(self, Board board, dict shared)
    cpdef Bool find(self, Board board, Findings out) except -1
