"""The ground that all chains run on: what each candidate conflicts with, and which truths it belongs to.

If a candidate is true, its *rivals* are false: a weak link. If it is false, and one other member of a truth
is left, that *partner* is true: a strong link.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.chains.terms import *


class Implications:
    """After `update`, the board's candidates as `nodes`; `candidates` and `node_at` convert.

    rivals[node]     first the `rivals_in_cell[node]` of other digits, then its own; `conflicts` as a set
    truths_of[node]  its cell, then its digit in each of its houses; `members[truth]` is the reverse
    partners[node]   in the order of those truths

    There is room for so many `spare` truths, which `add_guardians` fills until the board changes.
    """

    def __init__(self, board: Board, spare: int = 0) -> None:
        self.board, self.layout = board, board.layout
        self.clock = board.clock - 1
        self.capacity = board.cell_count * board.size
        self.most_truths = 1 + self.layout.most_seats + spare
        self.most_rivals = self.capacity if board.has_clauses else board.size - 1 + self.layout.most_peers
        self.nodes = Range[Node](0, 0)
        self.truths = Range[Truth](0, board.cell_count + board.house_count * board.size + spare)
        self.cell_truths = Range[Truth](0, board.cell_count)
        self.house_truths = Range[Truth](board.cell_count, self.truths.stop - spare)
        self.guardian_truths = Range[Truth](self.house_truths.stop, self.truths.stop)
        self.memory: list[bytes] = []
        self.guarded = Stack[Guarded](self.memory, spare)
        self.present = WideSet[Node](self.memory, self.capacity)
        self.candidates = Array[Node, Candidate](self.memory, self.capacity)
        self.node_at = Array[Candidate, Node](self.memory, board.cell_count * MOST_DIGITS)
        self.rivals = Stacks[Node, Node](self.memory, self.capacity, self.most_rivals + 1)
        self.rivals_in_cell = Array[Node, Int](self.memory, self.capacity)
        self.conflicts = WideSets[Node, Node](self.memory, self.capacity, self.capacity)
        self.truths_of = Stacks[Node, Truth](self.memory, self.capacity, self.most_truths)
        self.members = Stacks[Truth, Node](self.memory, self.truths.size(), board.size)
        self.tallies = Array[Truth, Tally](self.memory, self.truths.size())
        self.partners = Stacks[Node, Partner](self.memory, self.capacity, self.most_truths)

    def update(self) -> cython.void:
        if self.clock == self.board.clock:
            return
        self.clock = self.board.clock
        self.guarded.clear()
        self._empty_truths()
        self._number_candidates()
        self.conflicts.fit(self.nodes.size())
        for node in self.nodes:
            self._find_partners(node)
            self._find_conflicts(node)

    def _number_candidates(self) -> cython.void:
        self.present.clear()
        total: Int = 0
        for cell in self.layout.cells:
            for digit in self.board.candidates[cell]:
                node = cython.cast(Node, total)
                total += 1
                self.present.add(node)
                self.candidates[node] = candidate_at(cell, digit)
                self.node_at[candidate_at(cell, digit)] = node
                truths = self.truths_of[node]
                truths.clear()
                truths.push(self.cell_truths[cell])
                for seat in self.layout.seats[cell]:
                    truths.push(self.house_truths[seat.house * self.layout.size + digit])
                self._join_truths(node)
        self.nodes = Range[Node](0, total)

    def _find_conflicts(self, node: Node) -> cython.void:
        """The one place that says what a candidate conflicts with: the rest of its truths, and its ties."""
        rivals, conflicts = self.rivals[node], self.conflicts[node]
        rivals.clear()
        conflicts.clear()
        conflicts.add(node)
        if self.board.has_clauses:
            self._add_ties(node)
        for truth in self.truths_of[node]:
            for rival in self.members[truth]:
                rivals.push_if(rival, not conflicts.has(rival))
                conflicts.add(rival)
        conflicts.discard(node)

    def add_guardians(self, pattern: Guarded) -> cython.void:
        """One of them is true, but so may several be: this truth makes no rivals."""
        truth = self.guardian_truths[self.guarded.size()]
        self.guarded.push(pattern)
        total: Int = 0
        for cell in pattern.cells:
            for digit in self.board.candidates[cell] - pattern.digits:
                node = self.node_at[candidate_at(cell, digit)]
                self.truths_of[node].push(truth)
                self.members[truth].push(node)
                total += node
        self.tallies[truth] = Tally(self.members[truth].size(), total)
        for node in self.members[truth]:
            self._find_partners(node)

    def _add_ties(self, node: Node) -> cython.void:
        """Those to other digits count as in its cell, so that a chain on one digit passes them over."""
        cell, own = cell_of(self.candidates[node]), Digits.of(digit_of(self.candidates[node]))
        self._add_rivals(node, cell, self.layout.all_digits)
        for tie in self.board.clauses.ties[cell]:
            self._add_rivals(node, tie.other, self.board.clauses.forbidden[tie.table][own.first()] - own)
        self.rivals_in_cell[node] = self.rivals[node].size()
        for tie in self.board.clauses.ties[cell]:
            self._add_rivals(node, tie.other, self.board.clauses.forbidden[tie.table][own.first()] & own)

    def _add_rivals(self, node: Node, cell: Cell, digits: Digits) -> cython.void:
        for digit in self.board.candidates[cell] & digits:
            rival = self.node_at[candidate_at(cell, digit)]
            self.rivals[node].push_if(rival, not self.conflicts[node].has(rival))
            self.conflicts[node].add(rival)

    def restrict(self, whole: Implications, alive: WideSet[Node]) -> cython.void:
        """Become what is left of `whole` with only the nodes `alive`. One with no rival left is settled."""
        self.nodes, self.candidates, self.truths_of = whole.nodes, whole.candidates, whole.truths_of
        self.conflicts.fit(self.nodes.size())
        self.present.clear()
        self._empty_truths()
        for node in self.nodes:
            rivals = self.rivals[node]
            rivals.clear()
            self.partners[node].clear()
            if not alive.has(node):
                self.conflicts[node].clear()
            elif self.conflicts[node].intersect(whole.conflicts[node], alive):
                for rival in whole.rivals[node]:
                    rivals.push_if(rival, alive.has(rival))
                self.present.add(node)
                self._join_truths(node)
        # A settled guardian has dropped out while others remain, so they may never count as the last ones.
        for truth in self.guardian_truths:
            self.tallies[truth] = Tally(left=MOST_CANDIDATES, total=0)
        for node in self.present:
            self._find_partners(node)

    def _empty_truths(self) -> cython.void:
        for truth in self.truths:
            self.members[truth].clear()
            self.tallies[truth] = Tally(left=0, total=0)

    def _join_truths(self, node: Node) -> cython.void:
        for truth in self.truths_of[node]:
            self.members[truth].push(node)
            tally = self.tallies[truth]
            self.tallies[truth] = Tally(tally.left + 1, tally.total + node)

    def _find_partners(self, node: Node) -> cython.void:
        partners, truths = self.partners[node], self.truths_of[node]
        partners.clear()
        for truth in truths:
            tally = self.tallies[truth]
            partners.push_if(Partner(cython.cast(Node, tally.total - node), truth), tally.left == 2)
        self.rivals_in_cell[node] = self.tallies[truths[0]].left - 1

    def truths_in(self, cells: Bool, houses: Bool) -> Range[Truth]:
        if cells and houses:
            return self.truths
        return self.cell_truths if cells else self.house_truths

    def state_truth(self, out: Findings, truth: Truth) -> cython.void:
        layout = self.layout
        if self.cell_truths.has(truth):
            out.truth_cell(layout.cells[truth])
        elif self.guardian_truths.has(truth):
            pattern = self.guarded[self.guardian_truths.index(truth)]
            out.truth_guardians(pattern.cells, pattern.digits)
        else:
            index = self.house_truths.index(truth)
            out.truth_house(layout.houses[index // layout.size], layout.digits[index % layout.size])

    def state_node(self, out: Findings, node: Node) -> cython.void:
        out.node(Cells.of(cell_of(self.candidates[node])), digit_of(self.candidates[node]))

    def conclude(self, out: Findings, node: Node, holds: Bool) -> cython.void:
        cell, digit = cell_of(self.candidates[node]), digit_of(self.candidates[node])
        if holds:
            out.place(cell, digit)
        else:
            out.eliminate(cell, Digits.of(digit))
