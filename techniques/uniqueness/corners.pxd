# The C record behind corners.py.

from sudokit.core.engine.numbers cimport Cell

cdef struct Rectangle:
    Cell corner, beside, below, opposite
