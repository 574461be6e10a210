@cython.final
cdef class Random:
    cdef Word state

    cpdef void reseed(self, Word seed)
    cpdef Word word(self)
    cdef void draw(self, Words words, Int length)
    cpdef Int below(self, Int bound)
    cpdef Int member(self, Word bits)
    cdef void shuffle(self, Ints values, Int length)
