@cython.final
cdef class LockedSets:
    cdef list memory
    cdef Array[Thing, SmallSet[Option]] options
    cdef Int size
    cdef Raw sizes
    cdef Stack[SmallSet[Thing]] found

    cdef Stack[SmallSet[Thing]] among(self, Array[Thing, SmallSet[Option]] options, Range[Thing] things, Int size)
    cdef void extend(self, SmallSet[Thing] chosen, SmallSet[Option] taken, SmallSet[Thing] usable, Int wanted)

cdef SmallSet[Option] union_of(Array[Thing, SmallSet[Option]] options, SmallSet[Thing] chosen)
