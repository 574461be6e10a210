"""A digit is *restricted* between two sets if all its cells in one see all its cells in the other.

Only one of the two can then hold it, so the other is locked. Such digits link sets into chains.
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.als.nodes import *
    from sudokit.techniques.als.sets import AlmostLockedSets

_MOST_LINKS = cython.declare(Int, 1 << 19)


class RestrictedCommons:
    """`partners[link]` is a node that `node` is linked to, for each link in `links_of[node]`."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.clock = board.clock - 1
        self.memory: list[bytes] = []
        self.partners = Stack[AlsDigit](self.memory, _MOST_LINKS)
        self.links_of = Array[AlsDigit, Range[Int]](self.memory, MOST_ALS_DIGITS)
        self.starting_at = Stacks[Candidate, AlsDigit](self.memory, MOST_CANDIDATES, MOST_SETS)

    def refresh(self, sets: AlmostLockedSets, out: Findings) -> cython.void:
        """Refreshes the sets too."""
        sets.refresh(out)
        if self.clock != self.board.clock:
            self.clock, self.is_partial = self.board.clock, False
            self.partners.clear()
            for digit in self.board.layout.digits:
                for cell in self.board.where[digit]:
                    self.starting_at[candidate_at(cell, digit)].clear()
            for node in sets.nodes:
                if sets.seeing[node]:
                    self.starting_at[candidate_at(sets.holders[node].first(), digit_in(node))].push(node)
            for node in sets.nodes:
                self.link(sets, node)
        if self.is_partial:
            out.cut_short()

    def link(self, sets: AlmostLockedSets, node: AlsDigit) -> cython.void:
        partners, holders, seeing = self.partners, sets.holders, sets.seeing[node]
        first_link = partners.size()
        for cell in seeing:
            if partners.size() + sets.all.size() >= _MOST_LINKS:
                self.is_partial = True
                break
            for other in self.starting_at[candidate_at(cell, digit_in(node))]:
                partners.push_if(other, holders[other] <= seeing)
        self.links_of[node] = Range[Int](first_link, partners.size())
