# The C values behind terms.py, which documents each name.

from sudokit.techniques.chains.terms cimport Node, Truth

ctypedef int Literal

cdef enum:
    NO_LITERAL = -1
    ANY_SIZE = 1 << 24

cdef enum:
    ANY_CLASH, OWN_OPPOSITE, NO_CLASH

cdef enum:
    BOTH_WAYS, BY_CELL, BY_REGION, BY_GUARDIANS, CONTRADICTION, PROOF_KINDS

cdef struct Clash:
    Literal literal
    int size, cause

cdef struct Stage:
    Literal literal
    int size, cause

cdef struct Basis:
    int kind
    Truth truth
    Literal source

cdef inline Literal on(Node node) noexcept:
    return 2 * node + 1

cdef inline Literal off(Node node) noexcept:
    return 2 * node

cdef inline Node node_of(Literal literal) noexcept:
    return literal >> 1

cdef inline bint is_on(Literal literal) noexcept:
    return literal & 1

cdef inline Literal opposite(Literal literal) noexcept:
    return literal ^ 1
