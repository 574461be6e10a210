"""Tries every assumption, and keeps the smallest proof of each literal, or of any."""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.forcing.literals import off, on
    from sudokit.techniques.forcing.propagation import Propagation
    from sudokit.techniques.forcing.reach import Reach

# The kinds of proof, in the order that settles a tie in size.
_BOTH_WAYS = cython.declare(Int, 1)
_CELL = cython.declare(Int, 2)
_REGION = cython.declare(Int, 4)
_CONTRADICTION = cython.declare(Int, 8)
KINDS = {"both-ways": _BOTH_WAYS, "cell": _CELL, "region": _REGION, "contradiction": _CONTRADICTION}


class Verdicts:
    """`ranks[literal]` is its proof's size * 16 + kind, or 0; `best` is the literal of lowest rank, or -1.

    `subjects[literal]` is what the proof splits on or refutes: a truth, or an assumed literal.
    Assumptions start from cells with at least `fewest` candidates. A `reach` spares those that lead nowhere.
    """

    def __init__(self, propagation: Propagation, reach: Reach | None, kinds: str, fewest: int = 2) -> None:
        self.propagation = propagation
        self.graph = propagation.graph
        self.reach = reach
        self.kinds = sum([KINDS[kind] for kind in kinds.split()])
        self.fewest = fewest
        self.memory: list[bytes] = []
        self.ranks = new_ints(self.memory, 2 * self.graph.capacity)
        self.subjects = new_ints(self.memory, 2 * self.graph.capacity)
        self.ready = new_ints(self.memory, 2 * self.graph.capacity)
        self.branches = new_ints(self.memory, 16)
        self.branch_count = 0
        self.begin(False, 0)

    def begin(self, each: Bool, bound: Int) -> cython.void:
        self.each, self.bound = each, bound
        self.best, self.best_rank = -1, 16 * (bound + 1)
        self.propagation.make_room()
        self.propagation.work = 0
        clear_ints(self.ranks, 2 * self.graph.length)
        clear_ints(self.ready, 2 * self.graph.length)

    def search(self, each: Bool, bound: Int, allowance: cython.longlong) -> cython.void:
        """Look for proofs up to the size `bound`, for `each` literal or only the best, within the work."""
        graph = self.graph
        self.begin(each, bound)
        self.propagation.allowance = allowance
        for cell in range(graph.layout.cell_count):
            options = graph.member_count[cell]
            if options < self.fewest or self.propagation.work > allowance:
                continue
            for m in range(options):
                candidate = graph.members[cell][m]
                denial_leads_on = graph.partner_count[candidate] > 0 or len(self.propagation.inner) > 0
                if self.kinds & _CONTRADICTION:
                    self.refute(on(candidate))
                    if denial_leads_on:
                        self.refute(off(candidate))
                if self.kinds & _BOTH_WAYS and options > 2 and denial_leads_on:
                    self.agree(_BOTH_WAYS, on(candidate))
                for k in range(1, graph.truth_count[candidate] if self.kinds & _REGION else 0):
                    truth = graph.truths_of[candidate][k]
                    if graph.members[truth][0] == candidate and graph.member_count[truth] > 1:
                        self.agree(_REGION, truth)
            if self.kinds & _CELL:
                self.agree(_CELL, cell)

    def follow(self, source: Int) -> cython.void:
        if not self.ready[source]:
            self.ready[source] = self.bound
            self.propagation.run(source, self.bound)

    def refute(self, source: Int) -> cython.void:
        self.follow(source)
        if self.propagation.clashes[source] >= 0:
            # A plain chain ends on its own start, which a contradiction's two branches would count twice.
            size = self.propagation.clash_sizes[source] - (not self.propagation.first_clash)
            self.offer(source ^ 1, size, _CONTRADICTION, source)

    def agree(self, kind: Int, subject: Int) -> cython.void:
        """Offer each literal that all the branches reach."""
        if self.reach is not None and not self.reach.all_agree(subject):
            return
        self.list_branches(kind, subject)
        propagation, branches, branch_count = self.propagation, self.branches, self.branch_count
        for b in range(branch_count):
            self.follow(branches[b])
        sizes, lead = propagation.sizes, branches[0]
        lead_sizes, second_sizes = sizes[lead], sizes[branches[1]]
        for true in range(1, -1, -1):
            found = propagation.trues[lead] if true else propagation.falses[lead]
            for i in range(propagation.true_counts[lead] if true else propagation.false_counts[lead]):
                literal: Int = off(found[i]) + true
                if not second_sizes[literal]:
                    continue
                size: Int = lead_sizes[literal] + second_sizes[literal]
                b = 2
                while b < branch_count and size < self.bound and sizes[branches[b]][literal]:
                    size += sizes[branches[b]][literal]
                    b += 1
                if b == branch_count and size <= self.bound:
                    self.offer(literal, size, kind, subject)

    def list_branches(self, kind: Int, subject: Int) -> cython.void:
        if kind & (_CELL | _REGION):
            self.branch_count = self.graph.member_count[subject]
            for b in range(self.branch_count):
                self.branches[b] = on(self.graph.members[subject][b])
        else:
            self.branch_count = 2 if kind == _BOTH_WAYS else 1
            self.branches[0], self.branches[1] = subject, subject ^ 1

    def offer(self, literal: Int, size: Int, kind: Int, subject: Int) -> cython.void:
        rank: Int = 16 * size + kind
        if size > self.bound or 0 < self.ranks[literal] <= rank:
            return
        self.ranks[literal], self.subjects[literal] = rank, subject
        if rank < self.best_rank:
            self.best, self.best_rank = literal, rank
            if not self.each:
                self.bound = size

    def size_of(self, literal: Int) -> Int:
        return self.ranks[literal] >> 4

    def truth_of(self, literal: Int) -> Int:
        """The truth that the literal's proof splits on, or -1."""
        return self.subjects[literal] if self.ranks[literal] & (_CELL | _REGION) else -1

    def is_refutation(self, literal: Int) -> Bool:
        return self.ranks[literal] & _CONTRADICTION != 0

    def open(self, literal: Int) -> Int:
        """List the assumptions of the literal's proof in `branches`, and say how many they are."""
        self.list_branches(self.ranks[literal] & 15, self.subjects[literal])
        return self.branch_count

    def trace(self, literal: Int, source: Int) -> cython.void:
        """Leave one branch of the literal's proof on the propagation's trail."""
        propagation = self.propagation
        if propagation.inner:
            propagation.allowance = 1 << 62
            propagation.run(source, self.ready[source])
        propagation.begin_trail()
        if self.is_refutation(literal):
            propagation.trace(source, propagation.clashes[source] ^ 1)
            propagation.trace(source, propagation.clashes[source])
        else:
            propagation.trace(source, literal)
