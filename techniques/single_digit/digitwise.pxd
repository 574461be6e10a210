cdef class Digitwise(Technique):
    cdef TemplateSearch templates
    cdef Array[Digit, Int] fruitless_at
    cdef Digit digit
    cdef Cells suspects
    cdef Houses rows, columns, blocks

    cdef Bool find(self)
    cdef Bool search(self)
    cdef Cells places(self, House house)
    cdef void name_places(self, str role, Cells cells)
