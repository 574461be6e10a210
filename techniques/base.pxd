cdef class Technique:
    cdef list memory
    cdef Board board
    cdef Layout layout
    cdef Findings out
    cdef dict pool
    cdef public str id, name, family
    cdef public tuple hodoku
    cdef public bint needs_uniqueness, needs_clauses

    cdef object serve(self, Findings out, dict pool)
    cdef object shared(self, object kind)
    cdef Bool take_turn(self) except -1
    cdef Bool find(self)
