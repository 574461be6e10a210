# The C++ views behind wide_sets.py, which documents each name.

cdef extern from "sudokit/core/engine/wide_sets.h" namespace "sudokit":
    cdef cppclass WideSet[Member]:
        WideSet()
        WideSet(list, int) except +
        cppclass iterator:
            int operator*()
            iterator operator++()
            bint operator!=(iterator)
        iterator begin()
        iterator end()
        void fit(int)
        bint has(int)
        void add(int)
        void discard(int)
        void clear()
        void copy_from(WideSet[Member])
        void unite(WideSet[Member], WideSet[Member])
        bint intersect(WideSet[Member], WideSet[Member])
        int size()

    cdef cppclass WideSets[Key, Member]:
        WideSets()
        WideSets(list, int, int) except +
        void fit(int)
        WideSet[Member] operator[](int)
