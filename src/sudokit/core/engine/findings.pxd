from sudokit.core.engine.arrays cimport *
from sudokit.core.engine.bits cimport *
from sudokit.core.engine.board cimport Board

cimport cython

@cython.final
cdef class Findings:
    cdef list memory
    cdef readonly Board board
    cdef public bint proving, exhaustive, over_budget
    cdef public long long budget
    cdef public int most
    cdef Ints doomed, draft, kept
    cdef int draft_length, kept_length
    cdef readonly int bound, surcharge
    cdef readonly bint found
    cdef list notes
    cdef readonly list witness
    cdef readonly dict collected
    cdef public int searched
    cdef public bint gave_up

    cdef void reset(self) noexcept
    cdef void begin(self) noexcept
    cdef Bool eliminate(self, Int cell, Mask digits) noexcept
    cdef Bool eliminate_from(self, Cells cells, Int digit) noexcept
    cdef void place(self, Int cell, Int digit) noexcept
    cdef Bool any(self) noexcept
    cdef Bool emit(self) noexcept
    cdef Bool offer(self, Int rank, Int surcharge) noexcept
    cdef void collect(self, Int rank, Int surcharge) noexcept
    cdef Bool spend(self, Int work) noexcept
    cdef Bool apply(self) noexcept

    cdef void note(self, str kind, Int a, Int b) noexcept
    cdef void note_cells(self, str kind, Cells cells, Int a) noexcept
    cdef void truth_cell(self, Int cell) noexcept
    cdef void truth_house(self, Int house, Int digit) noexcept
    cdef void link_cell(self, Int cell) noexcept
    cdef void link_house(self, Int house, Int digit) noexcept
    cdef void link_cells(self, Cells cells, Int digit) noexcept
    cdef void deadly(self, Int cell, Mask pair) noexcept
    cdef void truth_escapes(self) noexcept
    cdef void by_counting(self) noexcept
    cdef void by_cases(self) noexcept
    cdef void node(self, Cells cells, Int digit) noexcept
    cdef void through(self, Cells cells) noexcept
    cdef void by_chain(self, Bool loop) noexcept
    cdef void suppose(self, Int candidate, Bool holds) noexcept
    cdef void implies(self, Int candidate, Bool holds) noexcept
    cdef void split(self) noexcept
    cdef void end(self) noexcept
    cdef void part(self, str role, Cells cells, Mask digits) noexcept
    cdef void part_house(self, str role, Int house) noexcept
