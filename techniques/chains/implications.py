"""What each candidate conflicts with and which truths it belongs to: the ground that all chains run on."""

from __future__ import annotations

from typing import Any

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *


class Implications:
    """The candidates are numbered in reading order; `names` and `numbers` convert from and to that.

    rivals[i]     what i conflicts with: first within its cell, then in its box, row and column
    conflicts[i]  the same as a Bitset
    truths_of[i]  its cell, then its digit in each of its houses; `members[truth]` is the reverse
    partners[i]   the other member of each of those truths that has two, and `partner_truths[i]` the truth
    tallies[t]    the number of members << 20, plus their sum: so the sum names the last one left
    """

    def __init__(self, board: Board) -> None:
        self.layout = board.layout
        self.capacity = board.cell_count * board.size
        self.truth_total = board.cell_count + board.house_count * board.size
        self.length = self.chunks = 0
        self.clock = board.clock - 1
        self.memory: list[bytes] = []
        self.names = new_ints(self.memory, self.capacity)
        self.numbers = new_ints(self.memory, candidate_at(board.cell_count, 0))
        self.rivals = new_table(self.memory, self.capacity, 6 * board.size)
        self.rival_count = new_ints(self.memory, self.capacity)
        self.cell_rival_count = new_ints(self.memory, self.capacity)
        self.conflicts = new_bitsets(self.memory, self.capacity, chunks_for(self.capacity))
        self.truths_of = new_table(self.memory, self.capacity, 6)
        self.truth_count = new_ints(self.memory, self.capacity)
        self.partners = new_table(self.memory, self.capacity, 6)
        self.partner_truths = new_table(self.memory, self.capacity, 6)
        self.partner_count = new_ints(self.memory, self.capacity)
        self.cell_partner_count = new_ints(self.memory, self.capacity)
        self.members = new_table(self.memory, self.truth_total, board.size)
        self.member_count = new_ints(self.memory, self.truth_total)
        self.tallies = new_ints(self.memory, self.truth_total)

    def update(self, board: Board) -> cython.void:
        if self.clock == board.clock:
            return
        self.clock = board.clock
        self.number(board)
        for i in range(self.length):
            rivals, conflicts, truths = self.rivals[i], self.conflicts[i], self.truths_of[i]
            empty_out(conflicts, self.chunks)
            admit(conflicts, i)
            found: Int = 0
            for k in range(self.truth_count[i]):
                members = self.members[truths[k]]
                for m in range(self.member_count[truths[k]]):
                    rival = members[m]
                    rivals[found] = rival
                    found += not holds(conflicts, rival)
                    admit(conflicts, rival)
            exclude(conflicts, i)
            self.rival_count[i] = found
        self.pair_up()

    def number(self, board: Board) -> cython.void:
        clear_ints(self.member_count, self.truth_total)
        clear_ints(self.tallies, self.truth_total)
        i: Int = 0
        for cell in range(board.cell_count):
            digits: Mask = board.candidates[cell]
            houses, degree = self.layout.houses_of[cell], self.layout.degree[cell]
            while digits:
                digit = lowest(digits)
                digits &= digits - 1
                self.names[i] = candidate_at(cell, digit)
                self.numbers[self.names[i]] = i
                self.truth_count[i] = 1 + degree
                self.truths_of[i][0] = cell
                for k in range(degree):
                    self.truths_of[i][1 + k] = board.cell_count + houses[k] * board.size + digit
                self.join(i)
                i += 1
        self.length = i
        self.chunks = chunks_for(max(i, 1))

    def restrict(self, whole: Implications, alive: Bitset) -> cython.void:
        """Become what is left of `whole` with only the candidates `alive`, under the same numbers."""
        self.length, self.chunks = whole.length, whole.chunks
        self.names, self.truths_of = whole.names, whole.truths_of
        clear_ints(self.member_count, self.truth_total)
        clear_ints(self.tallies, self.truth_total)
        for i in range(self.length):
            self.rival_count[i] = self.truth_count[i] = 0
            if not holds(alive, i):
                empty_out(self.conflicts[i], self.chunks)
            elif intersect(self.conflicts[i], whole.conflicts[i], alive, self.chunks):
                rivals, all_rivals = self.rivals[i], whole.rivals[i]
                found: Int = 0
                for k in range(whole.rival_count[i]):
                    rivals[found] = all_rivals[k]
                    found += holds(alive, all_rivals[k])
                self.rival_count[i] = found
                self.truth_count[i] = whole.truth_count[i]
                self.join(i)
        self.pair_up()

    def join(self, candidate: Int) -> cython.void:
        truths = self.truths_of[candidate]
        for k in range(self.truth_count[candidate]):
            truth = truths[k]
            self.members[truth][self.member_count[truth]] = candidate
            self.member_count[truth] += 1
            self.tallies[truth] += 1 << 20 | candidate

    def pair_up(self) -> cython.void:
        for i in range(self.length):
            truths, partners, partner_truths = self.truths_of[i], self.partners[i], self.partner_truths[i]
            found: Int = 0
            for k in range(self.truth_count[i]):
                tally = self.tallies[truths[k]]
                partners[found], partner_truths[found] = tally - (2 << 20 | i), truths[k]
                found += tally >> 20 == 2
            self.partner_count[i] = found
            in_cell = self.member_count[truths[0]] if self.truth_count[i] else 1
            self.cell_rival_count[i] = in_cell - 1
            self.cell_partner_count[i] = in_cell == 2

    def state_truth(self, out: Findings, truth: Int) -> cython.void:
        if truth < self.layout.cell_count:
            out.truth_cell(truth)
        else:
            truth -= self.layout.cell_count
            out.truth_house(truth // self.layout.size, truth % self.layout.size)

    def state_node(self, out: Findings, candidate: Int) -> cython.void:
        out.node(only(cell_of(self.names[candidate])), digit_of(self.names[candidate]))

    def conclude(self, out: Findings, candidate: Int, true: Bool) -> cython.void:
        cell, digit = cell_of(self.names[candidate]), digit_of(self.names[candidate])
        if true:
            out.place(cell, digit)
        else:
            out.eliminate(cell, 1 << digit)


def shared_implications(board: Board, shared: dict[str, Any]) -> Implications:
    if "implications" not in shared:
        shared["implications"] = Implications(board)
    graph: Implications = shared["implications"]
    return graph
