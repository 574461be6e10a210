from sudokit.core.engine.arrays cimport Ints, new_ints
from sudokit.core.search.bands cimport Bands
from sudokit.core.engine.bits cimport Int, Word, candidate_at
from sudokit.core.engine.randomness cimport Random
from sudokit.core.search.cover cimport Cover
from sudokit.core.engine.raw cimport *

cimport cython

@cython.final
cdef class Searcher:
    cdef list memory
    cdef readonly object geometry
    cdef Bands bands
    cdef Cover cover
    cdef Random chance
    cdef int size, cell_count, banned_count, patience, stored
    cdef Ints banned
    cdef Raw store

    cdef Long search(self, Raw givens, Long limit, Raw store, Int keep) except -2
    cdef Long search_cover(self, Raw givens, Long limit, Int patience, Raw store, Int keep, Raw near) except -2
    cdef Int rival(self, Raw givens, Raw solution, Int cell, Int patience) except -2
    cdef Int complete(self, Raw givens, Word seed, Int patience, Raw grid) except -2
    cdef object admit(self, bytes data, Long grids)
