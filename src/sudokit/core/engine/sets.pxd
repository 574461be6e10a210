# The C++ values behind sets.py, which documents each name.

from sudokit.core.engine.bits cimport Word
from sudokit.core.engine.numbers cimport Digit, Slot

cdef extern from "sudokit/core/engine/sets.h" namespace "sudokit":
    cdef cppclass SmallSet[Member]:
        int bits
        SmallSet()
        SmallSet(int)
        cppclass iterator:
            int operator*()
            iterator operator++()
            bint operator!=(iterator)
        iterator begin()
        iterator end()
        @staticmethod
        SmallSet[Member] of(int member, ...)
        SmallSet[Member] operator&(SmallSet[Member])
        SmallSet[Member] operator|(SmallSet[Member])
        SmallSet[Member] operator^(SmallSet[Member])
        SmallSet[Member] operator-(SmallSet[Member])
        SmallSet[Member] operator-(int)
        SmallSet[Member] operator+(int)
        bint operator==(SmallSet[Member])
        bint operator!=(SmallSet[Member])
        bint operator<=(SmallSet[Member])
        bint operator!()
        bint operator bool()
        bint any()
        bint has(int)
        int size()
        bint is_single()
        bint is_pair()
        bint has_several()
        int first()
        int last()
        SmallSet[Member] rest()
        SmallSet[Member] before(int)
        SmallSet[Member] after(int)
        SmallSet[Member] when(bint)

    cdef cppclass Houses:
        Word bits
        Houses()
        Houses(Word)
        cppclass iterator:
            int operator*()
            iterator operator++()
            bint operator!=(iterator)
        iterator begin()
        iterator end()
        @staticmethod
        Houses of(int member, ...)
        Houses operator&(Houses)
        Houses operator|(Houses)
        Houses operator^(Houses)
        Houses operator-(Houses)
        Houses operator-(int)
        Houses operator+(int)
        bint operator==(Houses)
        bint operator!=(Houses)
        bint operator<=(Houses)
        bint operator!()
        bint operator bool()
        bint any()
        bint has(int)
        int size()
        bint is_single()
        bint is_pair()
        bint has_several()
        int first()
        int last()
        Houses rest()
        Houses before(int)
        Houses after(int)
        Houses when(bint)

    cdef cppclass Cells:
        Word a, b, c, d
        Cells()
        cppclass iterator:
            int operator*()
            iterator operator++()
            bint operator!=(iterator)
        iterator begin()
        iterator end()
        @staticmethod
        Cells of(int member, ...)
        Cells operator&(Cells)
        Cells operator|(Cells)
        Cells operator^(Cells)
        Cells operator-(Cells)
        Cells operator-(int)
        Cells operator+(int)
        bint operator==(Cells)
        bint operator!=(Cells)
        bint operator<=(Cells)
        bint operator!()
        bint operator bool()
        bint any()
        bint has(int)
        int size()
        bint is_single()
        bint is_pair()
        bint has_several()
        int first()
        int last()
        Cells rest()
        Cells before(int)
        Cells after(int)
        Cells when(bint)

    cdef cppclass Range[Member]:
        int start, stop
        Range()
        Range(int, int)
        cppclass iterator:
            int operator*()
            iterator operator++()
            bint operator!=(iterator)
        iterator begin()
        iterator end()
        int operator[](int)
        int index(int)
        bint has(int)
        int size()
        Range[Member] before(int)
        Range[Member] after(int)

ctypedef SmallSet[Digit] Digits
ctypedef SmallSet[Slot] Slots

cdef inline object as_number(Cells cells):
    return <object>cells.a | <object>cells.b << 64 | <object>cells.c << 128 | <object>cells.d << 192
