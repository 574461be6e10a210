@cython.final
cdef class Searcher:
    cdef list memory
    cdef readonly object geometry
    cdef Bands bands
    cdef Backtracker cover
    cdef Random chance
    cdef int size, cell_count, patience, stored
    cdef Stack[Candidate] banned
    cdef Raw store

    cdef Long search(self, Raw givens, Long limit, Raw store, Int keep) except -2
    cdef Long search_cover(self, Raw givens, Long limit, Int patience, Raw store, Int keep, Raw near) except -2
    cdef Int rival(self, Raw givens, Raw solution, Cell cell, Int patience) except -2
    cdef Int complete(self, Raw givens, Word seed, Int patience, Raw grid) except -2
    cdef object admit(self, bytes data, Long grids)
