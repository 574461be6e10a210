# The C values behind terms.py, which documents each name.

from sudokit.core.engine.numbers cimport Digit
from sudokit.core.engine.sets cimport Cells, Digits, Range

ctypedef int Node
ctypedef int Truth
ctypedef Range[int] Span

cdef enum:
    NO_NODE = -1
    NO_TRUTH = -1
    NO_SET = -1
    MOST_SCOUTED = 2048

cdef struct Tally:
    unsigned short left, total

cdef struct Partner:
    Node node
    Truth truth

cdef struct Guarded:
    Cells cells
    Digits digits

cdef struct Group:
    Cells cells
    Digit digit

cdef struct StrongLink:
    Node start, end
    int through, cell_count

cdef struct Chain:
    int number, previous, link
    Node end
    int length
    bint grouped
