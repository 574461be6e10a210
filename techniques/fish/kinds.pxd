from sudokit.core.engine.numbers cimport House
from sudokit.core.engine.sets cimport Cells, Houses

cdef enum Shape:
    BASIC, FRANKEN, MUTANT

cdef enum Fins:
    NONE, FINNED, SASHIMI, EITHER

cdef struct Covering:
    Houses covers
    Cells fins, victims
    Fins kind

cdef struct KrakenFish:
    Houses bases
    Cells body
    Houses covers
    House cover
