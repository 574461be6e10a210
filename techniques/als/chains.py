"""Chains of almost locked sets, each linked to the next by a restricted common digit.

If the first set lacks z it is locked, which takes a digit from the next and locks that, up to the last,
which then holds z. So z leaves what sees all of it in both ends. An ALS-XY-Wing is a chain of three sets.

    (z=x)A - (x=y)B - (y=z)C
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.als.base import AlsTechnique, is_restricted
    from sudokit.techniques.als.nodes import *
    from sudokit.techniques.als.victims import if_lost
    from sudokit.techniques.base import Technique

# A chain ranks by its sets first and by its cells second.
_SET_RANK = cython.declare(Int, 128)
# Links followed in one look. Past it the longest chains go unseen, which takes a position rich in sets.
_MOST_WORK = cython.declare(Int, 120_000_000)


@cython.final
@cython.cclass
class AlsChain(AlsTechnique):
    """Works out, for all chains of a length at once, which victims they reach; then follows only those.

    ahead[links][node]   the victims of the sets that many links on, if the node's digit is lost
    reach[node]          those of a chain's last set, if the node holds in its first
    visits[links][node]  which search last came there with that many links to go, less the cells that it took
    """

    fewest_sets: Int
    most_sets: Int
    length: Int
    work: Int
    ahead: Table[Int, AlsDigit, Cells]
    reach: Array[AlsDigit, Cells]
    visits: Table[Int, AlsDigit, Word]
    visit: Word
    wanted: Cells

    def __init__(self, id: str, hodoku: tuple[str, ...], fewest_sets: int, most_sets: int) -> None:
        AlsTechnique.__init__(self, id, "als", hodoku)
        self.fewest_sets, self.most_sets = fewest_sets, most_sets
        self.visit = 0

    def prepare(self) -> None:
        AlsTechnique.prepare(self)
        self.ahead = Table[Int, AlsDigit, Cells](self.memory, self.most_sets, MOST_ALS_DIGITS)
        self.visits = Table[Int, AlsDigit, Word](self.memory, self.most_sets, MOST_ALS_DIGITS)
        self.reach = Array[AlsDigit, Cells](self.memory, MOST_ALS_DIGITS)

    @cython.cfunc
    def find(self) -> Bool:
        self.links.refresh(self.sets, self.out)
        self.best.clear()
        self.work = 0
        self.victims.restart()
        while self.victims.next_batch(self.sets):
            if_lost(self.sets, self.victims.of_node, self.ahead[0])
            for length in range(2, self.most_sets + 1):
                if length * _SET_RANK >= self.out.bound:
                    break
                self.length = length
                self.look_ahead(self.ahead[length - 2])
                if length >= self.fewest_sets and self.search():
                    return True
                if length < self.most_sets:
                    if_lost(self.sets, self.reach, self.ahead[length - 1])
        return self.out.spend(self.work)

    @cython.cfunc
    def look_ahead(self, beyond: Array[AlsDigit, Cells]) -> cython.void:
        partners = self.links.partners
        for node in self.sets.nodes:
            reached = Cells()
            for link in self.links.links_of[node]:
                reached |= beyond[partners[link]]
            self.reach[node] = reached
        self.work += partners.size()

    @cython.cfunc
    def search(self) -> Bool:
        digits_begun: Int = self.layout.size - self.victims.waiting.size()
        most_work: Int = _MOST_WORK // self.layout.size * digits_begun
        for node in self.sets.nodes:
            if self.work >= most_work:
                self.out.cut_short()
                break
            self.wanted = self.ahead[0][node] & self.reach[node]
            if self.wanted:
                self.path[0] = node
                self.visit += _SET_RANK
                if self.extend(1, self.sets.sizes[als_of(node)]):
                    return True
        return False

    @cython.cfunc
    def extend(self, taken: Int, cells: Int) -> Bool:
        """Try each next set, after `taken` sets with that many cells."""
        to_go: Int = self.length - taken - 1
        links, ahead = self.links.links_of[self.path[taken - 1]], self.ahead[to_go]
        self.work += links.size()
        for link in links:
            entering = self.links.partners[link]
            als = als_of(entering)
            total: Int = cells + self.sets.sizes[als]
            rank: Int = self.length * _SET_RANK + total + to_go
            if rank >= self.out.bound or not self.wanted & ahead[entering] or self.is_on_path(als, taken):
                continue
            if not to_go:
                self.path[taken] = entering
                if self.conclude(rank, total):
                    return True
                continue
            for digit in self.sets.digits[als] - digit_in(entering):
                self.path[taken] = als_digit(als, digit)
                if self.arrives(to_go, self.path[taken], total) and self.extend(taken + 1, total):
                    return True
        return False

    @cython.cfunc
    def arrives(self, to_go: Int, node: AlsDigit, cells: Int) -> Bool:
        """Record a visit; False if this search has been there before with no more cells."""
        if self.visits[to_go][node] >= self.visit - cells:
            return False
        self.visits[to_go][node] = self.visit - cells
        return True

    @cython.cfunc
    def is_on_path(self, als: Als, taken: Int) -> Bool:
        for step in range(taken):
            if als_of(self.path[step]) == als:
                return True
        return False

    @cython.cfunc
    def conclude(self, rank: Int, cells: Int) -> Bool:
        length, start, end = self.length, self.path[0], self.path[self.length - 1]
        common = self.sets.digits[als_of(start)] & self.sets.digits[als_of(end)]
        digits = common - digit_in(start) - digit_in(end)
        if self.arrives(0, end, cells) and self.conclude_chain(length, digits, rank):
            return True
        if not self.out.exhaustive or digits.is_single():
            return False
        # Players often count a second restricted digit at an end as part of the link, and don't remove it.
        at_start = self.restricted_among(digits, als_of(start), als_of(self.path[1]))
        at_end = self.restricted_among(digits, als_of(end), als_of(self.path[length - 2]))
        return (
            self.conclude_sparing(digits, at_start, rank)
            or self.conclude_sparing(digits, at_end, rank)
            or self.conclude_sparing(digits, at_start | at_end, rank)
        )

    @cython.cfunc
    def conclude_sparing(self, digits: Digits, spared: Digits, rank: Int) -> Bool:
        return spared.any() and self.conclude_chain(self.length, digits - spared, rank + 1)

    @cython.cfunc
    def restricted_among(self, digits: Digits, als: Als, neighbour: Als) -> Digits:
        restricted = Digits()
        for digit in digits & self.sets.digits[neighbour]:
            if is_restricted(self.sets, als, neighbour, digit):
                restricted += digit
        return restricted


def techniques() -> list[Technique]:
    return [
        AlsChain("als-xy-wing", hodoku=("0902",), fewest_sets=3, most_sets=3),
        AlsChain("als-chain", hodoku=("0903",), fewest_sets=4, most_sets=14),
    ]
