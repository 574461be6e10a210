cdef inline int on(int candidate) noexcept:
    return 2 * candidate + 1

cdef inline int off(int candidate) noexcept:
    return 2 * candidate
