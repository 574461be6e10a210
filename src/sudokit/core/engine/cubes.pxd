# The C++ value behind cubes.py, which documents each name.

from sudokit.core.engine.arrays cimport Ints

cdef extern from "sudokit/core/engine/cubes.h" namespace "sudokit":
    cdef cppclass Cube:
        Cube()
        @staticmethod
        Cube of(unsigned)
        @staticmethod
        Cube load(Ints)
        void store(Ints)
        Cube operator&(Cube)
        Cube operator|(Cube)
        Cube operator^(Cube)
        Cube operator+(Cube)
        Cube operator-(Cube)
        Cube without(Cube)
        Cube operator<<(int)
        Cube operator>>(int)
        Cube rows_on(int)
        Cube columns_on(int)
        Cube layers_on(int)
        Cube any_row()
        Cube any_column()
        Cube every_row()
        Cube every_column()
        Cube sum_of_rows()
        bint any()
        unsigned interleaved(int)

cdef enum:
    CUBE_WORDS = 36

cdef inline int word_at(int row, int column, int layer) noexcept:
    return 12 * row + 4 * column + layer
