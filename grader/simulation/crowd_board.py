"""The grids of 64 people who work on one puzzle, each person being one bit of every Word.

They make no mistakes, so they differ only in the blanks they have filled and the rivals they have ruled out.
The loops read all that they will change before they write any of it. The processor then has no write to wait
for, and a house that is both a blank's box and its row counts once.
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.grader.simulation.blanks import Blanks
    from sudokit.grader.simulation.terms import *


class CrowdBoard:
    """The groups and views of `blanks` index the tables.

    lacking[blank]     who has yet to fill it; `open` lists those that anyone lacked at the last look
    offers             those where anyone had a single, and `locked` an intersection; each list has its count
    load[house]        its empty cells, added up over people; `empty` is the same for the grid
    alive[candidate]   who has not ruled it out; `allowed[group]`, who has not ruled the whole group out
    singles[view]      who has a single there; `several[view]`, who has two or more rivals there
    yielded[digit]     who has used an intersection of it in the last look
    once[group]        who has a rival in it; `twice[group]`, who has two

    Pairs, `load`, `several` and `twice` are kept only if the crowd `keeps_marks`.
    A single in an extra house counts as a row's.
    """

    def __init__(self, blanks: Blanks, keeps_marks: Bool) -> None:
        self.blanks, self.layout, self.keeps_marks = blanks, blanks.layout, keeps_marks
        cells, size = self.layout.cell_count, self.layout.size
        self.memory: list[bytes] = []
        self.open = Ints(self.memory, cells)
        self.offers = Ints(self.memory, cells)
        self.locked = Ints(self.memory, cells)
        self.load = Ints(self.memory, self.layout.house_count)
        self.rivals = Stack[Word](self.memory, cells * size)
        self.pairs = Stack[Word](self.memory, 3 * cells * size)
        self.alive = Words(self.memory, cells * MOST_DIGITS)
        self.allowed = Words(self.memory, GROUPS)
        self.lacking = self.allowed
        self.once, self.twice = Words(self.memory, GROUPS), Words(self.memory, GROUPS)
        self.singles, self.several = Words(self.memory, VIEWS), Words(self.memory, VIEWS)
        self.yielded = Words(self.memory, size)
        self.busy = self.has_box_single = self.has_hidden_single = self.has_single = self.has_elimination = 0
        self.empty = self.open_count = self.offer_count = self.locked_count = 0
        self.has_extras = self.layout.extras.size() > 0

    def start(self) -> cython.void:
        blanks = self.blanks
        everyone: Word = 0xFFFFFFFFFFFFFFFF
        self.empty = 64 * blanks.count
        self.rivals.copy_from(blanks.rivals)
        for rival in blanks.rivals:
            self.alive[field(rival, 0)] = everyone
        for kind in range(KINDS):
            for blank in range(blanks.count):
                self.allowed[kind * STRIDE + blank] = everyone
        if self.keeps_marks:
            self.pairs.copy_from(blanks.pairs)
            for house in self.layout.houses:
                self.load[house] = 64 * blanks.members[house].size()

    def look(self, pointers: Words, claimers: Words) -> cython.void:
        """Find everyone's singles. Each intersection is used at once, by those given for its digit."""
        self._forget_counts()
        if self.keeps_marks or self.has_extras:
            self._count_rivals(True)
        else:
            self._count_rivals(False)
        if self.keeps_marks:
            self._count_several()
        self._find_moves()
        if self.has_extras:
            self._find_extra_singles()
        self._list_blanks()
        self.yielded.clear(self.layout.size)
        for index in range(self.locked_count):
            blank = self.locked[index]
            digit = self.blanks.answers[blank]
            self.yielded[digit] |= self._use_intersections(blank, pointers[digit], claimers[digit])

    def _forget_counts(self) -> cython.void:
        """Whoever has filled a blank has also ruled out all its groups."""
        allowed, once, twice = self.allowed, self.once, self.twice
        at: Long
        kind: Long
        for at in range(self.blanks.count):
            lacking = allowed[at + CELL]
            for kind in range(USUAL_KINDS):
                allowed[at + kind * STRIDE] &= lacking
                once[at + kind * STRIDE] = 0
        if self.has_extras:
            for at in range(self.blanks.count):
                for kind in range(USUAL_KINDS, KINDS):
                    allowed[at + kind * STRIDE] &= allowed[at + CELL]
                    once[at + kind * STRIDE] = 0
        if self.keeps_marks:
            for at in range(self.blanks.count):
                for kind in range(USUAL_KINDS):
                    twice[at + kind * STRIDE] = 0

    def _count_rivals(self, in_full: Bool) -> cython.void:
        """Work out `once`, and `in_full` also `alive` and `twice`. Drop the rivals that nobody has."""
        alive, allowed, rivals, once, twice = self.alive, self.allowed, self.rivals, self.once, self.twice
        for extra in self.blanks.extras:
            alive[field(extra, 0)] &= allowed[field(extra, 1)]
        kept: Long = 0
        for rival in rivals:
            candidate, box, row, column = field(rival, 0), field(rival, 1), field(rival, 2), field(rival, 3)
            own: Long = blank_of(candidate) + CELL
            people = allowed[own] & allowed[box] & allowed[row] & allowed[column]
            in_cell, in_box, in_row, in_column = once[own], once[box], once[row], once[column]
            if in_full:
                people &= alive[candidate]
                alive[candidate] = people
                twice[own] |= in_cell & people
                twice[box] |= in_box & people
                twice[row] |= in_row & people
                twice[column] |= in_column & people
            once[own], once[box] = in_cell | people, in_box | people
            once[row], once[column] = in_row | people, in_column | people
            rivals[kept] = rival
            kept += people != 0
        rivals.truncate(kept)
        for extra in self.blanks.extras:
            once[field(extra, 1)] |= alive[field(extra, 0)]

    def _count_several(self) -> cython.void:
        once, twice, several = self.once, self.twice, self.several
        at: Long
        for at in range(self.blanks.count):
            box_row, box_column, box_rest = once[at + BOX_ROW], once[at + BOX_COLUMN], once[at + BOX_REST]
            in_row, in_column = twice[at + BOX_ROW], twice[at + BOX_COLUMN]
            in_box = in_row | in_column | twice[at + BOX_REST]
            in_box |= box_row & (box_column | box_rest) | box_column & box_rest
            in_row |= twice[at + ROW_REST] | box_row & once[at + ROW_REST]
            in_column |= twice[at + COLUMN_REST] | box_column & once[at + COLUMN_REST]
            several[at + NAKED], several[at + BOX] = twice[at + CELL], in_box
            several[at + ROW], several[at + COLUMN] = in_row, in_column

    def _find_moves(self) -> cython.void:
        lacking, once, singles = self.lacking, self.once, self.singles
        busy: Word = 0
        has_box_single: Word = 0
        has_line_single: Word = 0
        has_naked_single: Word = 0
        has_elimination: Word = 0
        at: Long
        for at in range(self.blanks.count):
            box_row, box_column, box_rest = once[at + BOX_ROW], once[at + BOX_COLUMN], once[at + BOX_REST]
            row_rest, column_rest, empty = once[at + ROW_REST], once[at + COLUMN_REST], lacking[at]
            off_row, off_column = box_column | box_rest, box_row | box_rest
            box, naked = empty & ~(box_row | off_row), empty & ~once[at + CELL]
            row, column = empty & ~(box_row | row_rest), empty & ~(box_column | column_rest)
            locked = box_row & (row_rest ^ off_row) | box_column & (column_rest ^ off_column)
            singles[at + BOX], singles[at + ROW], singles[at + COLUMN] = box, row, column
            singles[at + NAKED], singles[at + INTERSECTION] = naked, locked
            singles[at + ANY_SINGLE] = box | (row | column) | naked
            busy |= empty
            has_box_single |= box
            has_line_single |= row | column
            has_naked_single |= naked
            has_elimination |= locked
        self.busy, self.has_elimination = busy, has_elimination
        self.has_box_single, self.has_hidden_single = has_box_single, has_box_single | has_line_single
        self.has_single = self.has_hidden_single | has_naked_single

    def _find_extra_singles(self) -> cython.void:
        for blank in range(self.blanks.count):
            for extra in range(self.blanks.extra_houses(blank)):
                people = self.lacking[blank] & ~self.once[EXTRA + extra * STRIDE + blank]
                self.singles[ROW + blank] |= people
                self.singles[ANY_SINGLE + blank] |= people
                self.has_hidden_single |= people
                self.has_single |= people

    def _list_blanks(self) -> cython.void:
        lacking, singles = self.lacking, self.singles
        open_count: Long = 0
        offer_count: Long = 0
        locked_count: Long = 0
        at: Long
        for at in range(self.blanks.count):
            self.open[open_count] = self.offers[offer_count] = self.locked[locked_count] = at
            open_count += lacking[at] != 0
            offer_count += singles[at + ANY_SINGLE] != 0
            locked_count += singles[at + INTERSECTION] != 0
        self.open_count, self.offer_count, self.locked_count = open_count, offer_count, locked_count

    def _use_intersections(self, at: Long, pointers: Word, claimers: Word) -> Word:
        """Returns who did."""
        allowed, once = self.allowed, self.once
        box_row, box_column, box_rest = once[at + BOX_ROW], once[at + BOX_COLUMN], once[at + BOX_REST]
        row_rest, column_rest = once[at + ROW_REST], once[at + COLUMN_REST]
        off_row, off_column = box_column | box_rest, box_row | box_rest
        points_row = pointers & box_row & row_rest & ~off_row
        points_column = pointers & box_column & column_rest & ~off_column
        row_claims = claimers & box_row & off_row & ~row_rest
        column_claims = claimers & box_column & off_column & ~column_rest
        allowed[at + ROW_REST] &= ~points_row
        allowed[at + COLUMN_REST] &= ~points_column
        allowed[at + BOX_COLUMN] &= ~row_claims
        allowed[at + BOX_ROW] &= ~column_claims
        allowed[at + BOX_REST] &= ~(row_claims | column_claims)
        return points_row | points_column | row_claims | column_claims

    def use_pairs(self, noticing: Words, noting: Words) -> cython.void:
        """A pair is used by those `noticing` its digit; one hidden in a box, also by those `noting` it."""
        alive, several, pairs, answers = self.alive, self.several, self.pairs, self.blanks.answers
        has_elimination = self.has_elimination
        kept: Long = 0
        for pair in pairs:
            ours, theirs, view = field(pair, 0), field(pair, 1), field(pair, 2)
            mutual, one, other = alive[ours] & alive[theirs], blank_of(ours), blank_of(theirs)
            pairs[kept] = pair
            kept += mutual != 0
            more_places = several[view + one] | several[view + other]
            more_digits = several[NAKED + one] | several[NAKED + other]
            useful = mutual & (more_places ^ more_digits)
            has_elimination |= useful
            noted = noting[answers[one]] & more_digits
            useful &= noticing[answers[one]] | (0 if view else noted)
            if useful:
                self._keep_pair(pair, useful & more_digits, useful & more_places)
        pairs.truncate(kept)
        self.has_elimination = has_elimination

    def _keep_pair(self, pair: Word, hidden: Word, naked: Word) -> cython.void:
        alive, blanks, ours, theirs = self.alive, self.blanks, field(pair, 0), field(pair, 1)
        one, other = blank_of(ours), blank_of(theirs)
        our_people, their_people = alive[ours], alive[theirs]
        for digit in self.layout.digits:
            alive[candidate_in(one, digit)] &= ~hidden
            alive[candidate_in(other, digit)] &= ~hidden
        for blank in blanks.members[self.layout.houses[field(pair, 3)]]:
            alive[candidate_in(blank, blanks.answers[one])] &= ~naked
            alive[candidate_in(blank, blanks.answers[other])] &= ~naked
        alive[ours], alive[theirs] = our_people, their_people

    def fill(self, blank: Long, people: Word) -> cython.void:
        """All of `people` must be `lacking` it."""
        filled = count(people)
        self.lacking[blank] &= ~people
        self.empty -= filled
        if self.keeps_marks:
            load, houses = self.load, self.blanks.houses
            box, row, column = houses[blank + BOX], houses[blank + ROW], houses[blank + COLUMN]
            load[box], load[row], load[column] = load[box] - filled, load[row] - filled, load[column] - filled

    def fill_offers(self, people: Words) -> cython.void:
        for index in range(self.offer_count):
            self.fill(self.offers[index], people[index])

    def empty_for(self, people: Word) -> Int:
        empty: Int = 0
        if people:
            for index in range(self.open_count):
                empty += count(self.lacking[self.open[index]] & people)
        return empty
