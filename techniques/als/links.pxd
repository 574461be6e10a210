from sudokit.techniques.als.sets cimport *
from sudokit.techniques.base cimport *

cimport cython

@cython.final
cdef class RestrictedCommons:
    cdef list memory
    cdef int clock, length
    cdef Ints starts, ends, partners, first_at, next_at

    cdef void refresh(self, Board board, AlmostLockedSets sets) noexcept
    cdef void link(self, AlmostLockedSets sets, Int node) noexcept

cdef class AlsTechnique(Technique):
    cdef AlmostLockedSets sets
    cdef RestrictedCommons links
    cdef Ints path, numbers
    cdef CellSets victims
    cdef dict best

    cpdef object prepare(self, Board board, dict shared)
    cdef Int number_victims(self, Board board, Int digit) noexcept
    cdef void gather_others(self, CellSets target, Int offset, CellSets source) noexcept
    cdef Bool improves(self, Word key, Int rank) noexcept
    cdef Cells caught(self, Int one, Int other, Int digit) noexcept
    cdef Bool is_restricted(self, Int one, Int other, Int digit) noexcept
    cdef Bool conclude_chain(self, Findings out, Int length, Mask digits, Int rank) noexcept
    cdef void state_chain(self, Findings out, Int length, Int start, Int end) noexcept
    cdef void name_chain(self, Findings out, Int length) noexcept

cdef Word fingerprint(Word key, Cells cells, Int digit) noexcept
