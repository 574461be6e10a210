"""The grids of 64 people who work on one puzzle, each person being one bit of every Word.

They make no mistakes, so they differ only in the cells they have filled and the false candidates they have
ruled out. A false candidate is a *rival* of the true one in its cell, and of its digit's true place in each
of its houses. A single is then a true candidate with no rival left in its cell, or in one of its houses.
"""

import cython

from sudokit.core.engine.layout import layout_of
from sudokit.core.geometry import Geometry

if not cython.compiled:
    from sudokit.core.engine.raw import *
    from sudokit.core.engine.vocabulary import *

    # Where a true candidate's rivals lie. A *group* is `cell * GROUPS` plus one of these.
    CELL, BOX_ROW, BOX_COLUMN, BOX_REST, ROW_REST, COLUMN_REST, EXTRA, SECOND_EXTRA, GROUPS = range(9)


class CrowdBoard:
    """A *view* is `4 * cell` plus 0 for its box, 1 for its row, 2 for its column or 3 for the cell itself.

    usual[view]        that house; in a Latin square the row stands in for the box, and `first_view` is 1
    owners[house][d]   the cell where the digit belongs; `answers[cell]` is the reverse
    cells              those that anyone has yet to fill, `open_count` of them
    offers             those where anyone has a single, `offer_count` of them
    load[house]        its empty cells, added up over people; `blanks` is the same for the grid
    left[digit]        the cells where it belongs that were empty at the start
    alive[candidate]   who has not ruled it out; `allowed[group]`, who has not ruled the whole group out
    singles[view]      who has a single there; `several[view]`, who has two or more rivals there
    yielded[digit]     who has used an intersection of it in the last look
    once[group]        who has a rival in it; `twice[group]`, who has two

    Pairs, `load`, `several` and `twice` are kept only if the crowd `keeps_marks`.
    Diagonals and windows are *extra* houses, a cell's from `first_extra` on; their singles count as a row's.
    """

    def __init__(self, geometry: Geometry, keeps_marks: Bool) -> None:
        self.keeps_marks = keeps_marks
        self.layout = layout_of(geometry)
        cells, size = self.layout.cell_count, self.layout.size
        self.memory: list[bytes] = []
        self.owners = Table[House, Digit, Cell](self.memory, self.layout.house_count, size)
        self.answers = Array[Long, Digit](self.memory, cells)
        self.cells = Array[Int, Cell](self.memory, cells)
        self.offers = Ints(self.memory, cells)
        self.load = Ints(self.memory, self.layout.house_count)
        self.left = Ints(self.memory, size)
        self.usual = Array[Long, House](self.memory, 4 * cells)
        self.rivals = Words(self.memory, cells * size)
        self.extras = Words(self.memory, 2 * cells * size)
        self.pairs = Words(self.memory, 3 * cells * size)
        self.alive = Words(self.memory, cells * MOST_DIGITS)
        self.no_group = cells * GROUPS
        self.allowed = Words(self.memory, self.no_group + 1)
        self.once = Words(self.memory, self.no_group + 1)
        self.twice = Words(self.memory, self.no_group + 1)
        self.first_view = 0 if self.layout.boxes.size() else 1
        self.first_extra = 3 - self.first_view
        self.has_extras = self.layout.house_count > self.first_extra * size
        self.several = Words(self.memory, 4 * cells)
        self.singles = Words(self.memory, 4 * cells)
        self.yielded = Words(self.memory, size)
        self.busy = self.has_box_single = self.has_hidden_single = self.has_single = self.has_elimination = 0
        self.blanks = self.open_count = self.offer_count = 0
        self.rival_count = self.extra_count = self.pair_count = 0
        for cell in self.layout.cells:
            for view in range(3):
                self.usual[4 * cell + view] = self.layout.seats[cell][max(view - self.first_view, 0)].house

    def set_up(self, board: Board, solution: Raw) -> cython.void:
        everyone: Word = 0xFFFFFFFFFFFFFFFF
        self.allowed[self.no_group] = everyone
        self.blanks = 64 * board.empty
        self.open_count = self.rival_count = self.extra_count = self.pair_count = 0
        self.load.clear(board.house_count)
        self.left.clear(board.size)
        for cell in self.layout.cells:
            if board.digits[cell]:
                continue
            self.answers[cell] = self.layout.digits[solution[cell] - 1]
            self.cells[self.open_count] = cell
            self.open_count += 1
            self.left[self.answers[cell]] += 1
            for seat in self.layout.seats[cell]:
                self.owners[seat.house][self.answers[cell]] = cell
            for view in range(self.first_view, 3):
                self.load[self.usual[4 * cell + view]] += 64
            for group in range(GROUPS):
                self.allowed[cell * GROUPS + group] = everyone
        for i in range(self.open_count):
            cell = self.cells[i]
            for digit in board.candidates[cell] - self.answers[cell]:
                self.alive[candidate_at(cell, digit)] = everyone
                self.add_rival(board, cell, digit)

    def add_rival(self, board: Board, cell: Cell, digit: Digit) -> cython.void:
        """List a false candidate with its three groups, and any pair that it may become part of."""
        candidate = candidate_at(cell, digit)
        in_box = self.owners[self.usual[4 * cell]][digit]
        in_row = self.owners[self.usual[4 * cell + 1]][digit]
        in_column = self.owners[self.usual[4 * cell + 2]][digit]
        part = BOX_ROW if in_box == in_row else BOX_COLUMN if in_box == in_column else BOX_REST
        self.rivals[self.rival_count] = _pack(
            candidate,
            in_box * GROUPS + part,
            self.no_group if in_box == in_row else in_row * GROUPS + ROW_REST,
            self.no_group if in_box == in_column else in_column * GROUPS + COLUMN_REST,
        )
        self.rival_count += 1
        for view in range(3 * self.keeps_marks):
            other = self.owners[self.usual[4 * cell + view]][digit]
            self.pairs[self.pair_count] = _pack(candidate, candidate_at(other, self.answers[cell]), view, 0)
            self.pair_count += (other > cell) & board.candidates[other].has(self.answers[cell])
        for i in range(self.first_extra, self.layout.seats[cell].size()):
            house = self.layout.seats[cell][i].house
            other = self.owners[house][digit]
            part = EXTRA if self.layout.seats[other][self.first_extra].house == house else SECOND_EXTRA
            self.extras[self.extra_count] = _pack(candidate, other * GROUPS + part, 0, 0)
            self.extra_count += 1

    def count_rivals(self) -> cython.void:
        """Bring `alive`, `once` and `twice` up to date, and forget the rivals that nobody has any more."""
        alive, allowed, rivals, once, twice = self.alive, self.allowed, self.rivals, self.once, self.twice
        keeps_marks, rival_count = self.keeps_marks, self.rival_count
        for i in range(self.extra_count):
            alive[_field(self.extras[i], 0)] &= allowed[_field(self.extras[i], 1)]
        kept: Int = 0
        for i in range(rival_count):
            rival = rivals[i]
            candidate, box = _field(rival, 0), _field(rival, 1)
            row, column = _field(rival, 2), _field(rival, 3)
            own: Long = (candidate >> DIGIT_BITS) * GROUPS + CELL
            people = alive[candidate] & allowed[own] & allowed[box] & allowed[row] & allowed[column]
            alive[candidate] = people
            if keeps_marks:
                twice[own] |= once[own] & people
                twice[box] |= once[box] & people
                twice[row] |= once[row] & people
                twice[column] |= once[column] & people
            once[own] |= people
            once[box] |= people
            once[row] |= people
            once[column] |= people
            rivals[kept] = rival
            kept += people != 0
        self.rival_count = kept
        for i in range(self.extra_count):
            once[_field(self.extras[i], 1)] |= alive[_field(self.extras[i], 0)]

    def count_several(self) -> cython.void:
        for i in range(self.open_count):
            cell: Long = self.cells[i]
            at, view = cell * GROUPS, 4 * cell
            once, twice, several = self.once, self.twice, self.several
            box_row, box_column, box_rest = once[at + BOX_ROW], once[at + BOX_COLUMN], once[at + BOX_REST]
            in_row, in_column = twice[at + BOX_ROW], twice[at + BOX_COLUMN]
            in_box = in_row | in_column | twice[at + BOX_REST]
            in_row |= twice[at + ROW_REST] | box_row & once[at + ROW_REST]
            in_column |= twice[at + COLUMN_REST] | box_column & once[at + COLUMN_REST]
            several[view + 3] = twice[at + CELL]
            several[view] = in_box | box_row & (box_column | box_rest) | box_column & box_rest
            several[view + 1], several[view + 2] = in_row, in_column
            for group in range(EXTRA):
                twice[at + group] = 0

    def look(self, pointers: Words, claimers: Words) -> cython.void:
        """Find everyone's singles. Each intersection is used at once, by those given for its digit."""
        self.count_rivals()
        if self.keeps_marks:
            self.count_several()
        allowed, once, singles, yielded = self.allowed, self.once, self.singles, self.yielded
        cells, answers, open_count, has_extras = self.cells, self.answers, self.open_count, self.has_extras
        yielded.clear(self.layout.size)
        busy: Word = 0
        has_box_single: Word = 0
        has_line_single: Word = 0
        has_naked_single: Word = 0
        has_elimination: Word = 0
        kept: Int = 0
        offer_count: Int = 0
        for i in range(open_count):
            cell: Long = cells[i]
            at, view, digit = cell * GROUPS, 4 * cell, answers[cell]
            empty = allowed[at + CELL]
            cells[kept] = cells[i]
            kept += empty != 0
            box_row, box_column, box_rest = once[at + BOX_ROW], once[at + BOX_COLUMN], once[at + BOX_REST]
            row_rest, column_rest = once[at + ROW_REST], once[at + COLUMN_REST]
            off_row, off_column = box_column | box_rest, box_row | box_rest
            box, naked = empty & ~(box_row | off_row), empty & ~once[at + CELL]
            row, column = empty & ~(box_row | row_rest), empty & ~(box_column | column_rest)
            if has_extras:
                for extra in range(self.layout.seats[cython.cast(Cell, cell)].size() - self.first_extra):
                    row |= empty & ~once[at + EXTRA + extra]
            for group in range(GROUPS):
                once[at + group] = 0
            singles[view], singles[view + 1], singles[view + 2], singles[view + 3] = box, row, column, naked
            self.offers[offer_count] = cell
            offer_count += box | row | column | naked != 0
            busy |= empty
            has_box_single |= box
            has_line_single |= row | column
            has_naked_single |= naked
            points_row, points_column = box_row & row_rest & ~off_row, box_column & column_rest & ~off_column
            row_claims, column_claims = box_row & off_row & ~row_rest, box_column & off_column & ~column_rest
            has_elimination |= points_row | points_column | row_claims | column_claims
            pointing = pointers[digit] & (points_row | points_column)
            claiming = claimers[digit] & (row_claims | column_claims)
            yielded[digit] |= pointing | claiming
            allowed[at + ROW_REST] &= ~(points_row & pointing)
            allowed[at + COLUMN_REST] &= ~(points_column & pointing)
            allowed[at + BOX_COLUMN] &= ~(row_claims & claiming)
            allowed[at + BOX_ROW] &= ~(column_claims & claiming)
            allowed[at + BOX_REST] &= ~claiming
        self.open_count, self.offer_count = kept, offer_count
        self.busy, self.has_elimination = busy, has_elimination
        self.has_box_single, self.has_hidden_single = has_box_single, has_box_single | has_line_single
        self.has_single = self.has_hidden_single | has_naked_single

    def use_pairs(self, noticing: Words, noting: Words) -> cython.void:
        """A pair is used by those `noticing` its digit; one hidden in a box, also by those `noting` it."""
        alive, several, pairs = self.alive, self.several, self.pairs
        kept: Int = 0
        for i in range(self.pair_count):
            pair = pairs[i]
            mutual = alive[_field(pair, 0)] & alive[_field(pair, 1)]
            pairs[kept] = pair
            kept += mutual != 0
            cell, other, view = _cell_in(pair, 0), _cell_in(pair, 1), _field(pair, 2)
            more_places = several[4 * cell + view] | several[4 * other + view]
            more_digits = several[4 * cell + 3] | several[4 * other + 3]
            useful = mutual & (more_places ^ more_digits)
            self.has_elimination |= useful
            digit = self.answers[cell]
            useful &= noticing[digit] | (0 if view else noting[digit] & more_digits)
            if useful:
                house = self.usual[4 * cell + view]
                self.keep_pair(house, cell, other, useful & more_digits, useful & more_places)
        self.pair_count = kept

    def keep_pair(self, house: House, cell: Cell, other: Cell, hidden: Word, naked: Word) -> cython.void:
        alive = self.alive
        ours, theirs = candidate_at(cell, self.answers[other]), candidate_at(other, self.answers[cell])
        our_people, their_people = alive[ours], alive[theirs]
        for digit in self.layout.digits:
            alive[candidate_at(cell, digit)] &= ~hidden
            alive[candidate_at(other, digit)] &= ~hidden
        for slot in self.layout.slots:
            alive[candidate_at(self.layout.cell_at[house][slot], digit_of(ours))] &= ~naked
            alive[candidate_at(self.layout.cell_at[house][slot], digit_of(theirs))] &= ~naked
        alive[ours], alive[theirs] = our_people, their_people

    def fill(self, cell: Long, people: Word) -> cython.void:
        """All of `people` must be `lacking` the cell."""
        allowed, filled = self.allowed, count(people)
        for group in range(GROUPS):
            allowed[cell * GROUPS + group] &= ~people
        self.blanks -= filled
        if self.keeps_marks:
            for view in range(self.first_view, 3):
                self.load[self.usual[4 * cell + view]] -= filled

    def lacking(self, cell: Int) -> Word:
        return self.allowed[cell * GROUPS + CELL]

    def blanks_in(self, view: Long) -> Int:
        """The empty cells of the view's house, on average over the people."""
        return self.load[self.usual[view]] + 32 >> 6

    def blanks_of(self, people: Word) -> Int:
        blanks: Int = 0
        if people:
            for i in range(self.open_count):
                blanks += count(self.lacking(self.cells[i]) & people)
        return blanks


@cython.cfunc
def _pack(a: Word, b: Word, c: Word, d: Word) -> Word:
    return a | b << 16 | c << 32 | d << 48


@cython.cfunc
def _cell_in(packed: Word, index: Int) -> Cell:
    return cell_of(cython.cast(Candidate, _field(packed, index)))


@cython.cfunc
def _field(packed: Word, index: Int) -> Long:
    return packed >> 16 * index & 0xFFFF
