"""Tries every assumption, and keeps the smallest proof of each literal, or of any."""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.chains.implications import Implications
    from sudokit.techniques.chains.terms import *
    from sudokit.techniques.dead_ends import DeadEnds
    from sudokit.techniques.forcing.outcomes import Outcomes
    from sudokit.techniques.forcing.propagation import Propagation
    from sudokit.techniques.forcing.reach import Reach
    from sudokit.techniques.forcing.terms import *


class Verdicts:
    """`ranks[literal]` orders proofs by size, then kind, and is 0 where there is none; `best` is the lowest.

    Assumptions start from cells with at least `fewest` candidates. A `reach` spares those that lead nowhere.
    """

    def __init__(
        self, propagation: Propagation, kinds: tuple[int, ...], fewest: int = 2, reach: Reach | None = None
    ) -> None:
        self.graph: Implications = propagation.graph
        self.propagation, self.fewest, self.reach = propagation, fewest, reach
        self.outcomes = Outcomes(propagation)
        self.kinds = SmallSet[Int]()
        kind: Int
        for kind in kinds:
            self.kinds += kind
        self.memory: list[bytes] = []
        self.ranks = Array[Literal, Int](self.memory, 2 * self.graph.capacity)
        self.bases = Array[Literal, Basis](self.memory, 2 * self.graph.capacity)
        self.followed_to = Array[Literal, Int](self.memory, 2 * self.graph.capacity)
        self.branches = Stack[Literal](self.memory, MOST_DIGITS)
        self.dead_ends = DeadEnds(2 * MOST_CANDIDATES)

    def begin(self, each: Bool, bound: Int) -> cython.void:
        """Want proofs up to the size `bound`, for `each` literal or only the best."""
        self.each, self.bound, self.best = each, bound, NO_LITERAL
        self.propagation.make_room()
        self.propagation.work = 0
        self.outcomes.clear()
        self.ranks.clear(2 * self.graph.nodes.size())
        self.followed_to.clear(2 * self.graph.nodes.size())

    def search(self, each: Bool, bound: Int, allowance: cython.longlong) -> cython.void:
        self.begin(each, bound)
        self.propagation.allowance = allowance
        if self.kinds.has(BY_GUARDIANS):
            for index in range(self.graph.guarded.size()):
                self._split(BY_GUARDIANS, self.graph.guardian_truths[index])
        for cell in self.graph.cell_truths:
            options = self.graph.members[cell]
            if options.size() >= self.fewest and self.propagation.work <= allowance:
                for node in options:
                    self._start_from(node, options.size())
                if self.kinds.has(BY_CELL):
                    self._split(BY_CELL, cell)

    def _start_from(self, node: Node, options: Int) -> cython.void:
        graph = self.graph
        denial_leads_on: Bool = graph.partners[node].size() > 0 or self.propagation.infers
        if self.kinds.has(CONTRADICTION):
            self.refute(on(node))
            if denial_leads_on:
                self.refute(off(node))
        if self.kinds.has(BOTH_WAYS) and options > 2 and denial_leads_on:
            self._agree(Basis(BOTH_WAYS, NO_TRUTH, on(node)))
        if self.kinds.has(BY_REGION):
            for truth in graph.truths_of[node]:
                places = graph.members[truth]
                if graph.house_truths.has(truth) and places[0] == node and places.size() > 1:
                    self._split(BY_REGION, truth)

    def _follow(self, source: Literal) -> cython.void:
        if not self.followed_to[source]:
            self.followed_to[source] = self.bound
            self.propagation.run(source, self.bound)
            self.outcomes.keep_run()

    def _is_dead_end(self, source: Literal) -> Bool:
        """Where an assumption on one digit leads depends on that digit alone, as long as no bound cuts in."""
        propagation, candidate = self.propagation, self.graph.candidates[node_of(source)]
        part, date = conclusion_on(candidate, is_on(source)), self.graph.board.changed[digit_of(candidate)]
        if self.dead_ends.has(part, date):
            propagation.work += self.dead_ends.work[part]
            return True
        before = propagation.work
        self._follow(source)
        if propagation.clashes[source].literal == NO_LITERAL:
            self.dead_ends.add(part, date, propagation.work - before)
        return False

    def refute(self, source: Literal) -> cython.void:
        if not self.propagation.weak_in_cells and self.bound == ANY_SIZE and self._is_dead_end(source):
            return
        self._follow(source)
        clash = self.propagation.clashes[source]
        if clash.literal != NO_LITERAL:
            # A plain chain ends on its own start, which a contradiction's two branches would count twice.
            size = clash.size - 1 if self.propagation.stops_at == OWN_OPPOSITE else clash.size
            self._offer(opposite(source), size, Basis(CONTRADICTION, NO_TRUTH, source))

    def _split(self, kind: Int, truth: Truth) -> cython.void:
        if self.reach is None or self.reach.all_agree(truth):
            self._agree(Basis(kind, truth, NO_LITERAL))

    def _agree(self, basis: Basis) -> cython.void:
        """Offer each literal that all the branches reach."""
        branches = self.branches_of(basis)
        for source in branches:
            self._follow(source)
        for stage in self.outcomes.common_to(branches):
            self._offer(stage.literal, stage.size, basis)

    def _offer(self, literal: Literal, size: Int, basis: Basis) -> cython.void:
        rank: Int = size * PROOF_KINDS + basis.kind
        if size > self.bound or 0 < self.ranks[literal] <= rank:
            return
        if self.best == NO_LITERAL or rank < self.ranks[self.best]:
            self.best = literal
            if not self.each:
                self.bound = size
        self.ranks[literal], self.bases[literal] = rank, basis

    def size_of(self, literal: Literal) -> Int:
        return self.ranks[literal] // PROOF_KINDS

    def branches_of(self, basis: Basis) -> Stack[Literal]:
        """The assumptions of a proof."""
        self.branches.clear()
        if basis.truth == NO_TRUTH:
            self.branches.push(basis.source)
            self.branches.push_if(opposite(basis.source), basis.kind == BOTH_WAYS)
        else:
            for member in self.graph.members[basis.truth]:
                self.branches.push(on(member))
        return self.branches

    def retrace(self, literal: Literal, source: Literal) -> Stack[Literal]:
        """The stages of one branch of the literal's proof, whose causes the propagation then has."""
        propagation = self.propagation
        if propagation.infers:
            propagation.allowance = 1 << 62
            propagation.run(source, self.followed_to[source])
        else:
            self.outcomes.recall(source)
        if self.bases[literal].kind != CONTRADICTION:
            return propagation.proof_of(literal)
        clash = propagation.clashes[source].literal
        stages = propagation.proof_of(opposite(clash))
        propagation.trace(clash)
        return stages
