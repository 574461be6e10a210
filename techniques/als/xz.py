"""ALS-XZ and the WXYZ-Wing: two almost locked sets with a restricted common digit, x.

At most one of them holds x, so the other is locked. Any further digit z of both is thus in one of them, and
leaves every cell that sees all the z of both. With two restricted digits both sets are locked: a *ring*.

         c1   c2
    r1   12   23      One set is r1c1 and r1c2, the other r5c1. Their 1s see each other,
    r5   13   -3      so one of the sets holds 3, and r5c2 does not.
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.als.base import AlsTechnique, is_restricted, seeing_both
    from sudokit.techniques.als.nodes import *
    from sudokit.techniques.base import Technique


@cython.cclass
class AlsXz(AlsTechnique):
    @cython.cfunc
    def find(self) -> Bool:
        sets, links = self.sets, self.links
        links.refresh(sets, self.out)
        self.best.clear()
        for node in sets.nodes:
            if 2 * sets.sizes[als_of(node)] >= self.out.bound:
                break
            for link in links.links_of[node]:
                if links.partners[link] > node and self.join(node, links.partners[link]):
                    return True
        return self.out.spend(links.partners.size())

    @cython.cfunc
    def join(self, node: AlsDigit, partner: AlsDigit) -> Bool:
        sets, one, other, x = self.sets, als_of(node), als_of(partner), digit_in(node)
        cells: Int = sets.sizes[one] + sets.sizes[other]
        common = (sets.digits[one] & sets.digits[other]) - x
        if not common or cells >= self.out.bound:
            return False
        self.path[0], self.path[1] = node, partner
        useful = Digits()
        for z in common:
            if is_restricted(sets, one, other, z):
                return z > x and self.conclude_ring(z, cells)
            useful |= Digits.of(z).when(seeing_both(sets, one, other, z).any())
        return useful.any() and self.conclude_chain(2, useful, rank=cells)

    @cython.cfunc
    def conclude_ring(self, second: Digit, rank: Int) -> Bool:
        """Removing candidates from the sets themselves is harder to follow, so that step comes second."""
        ring = self.sets.cells[als_of(self.path[0])] | self.sets.cells[als_of(self.path[1])]
        return self.lock_both(second, rank, spared=ring) or self.lock_both(second, rank + 1, spared=Cells())

    @cython.cfunc
    def lock_both(self, second: Digit, rank: Int, spared: Cells) -> Bool:
        sets, out, one, other = self.sets, self.out, als_of(self.path[0]), als_of(self.path[1])
        restricted = Digits.of(digit_in(self.path[0]), second)
        out.begin()
        for als in (one, other):
            for digit in sets.digits[als]:
                if restricted.has(digit):
                    out.eliminate_from(seeing_both(sets, one, other, digit), digit)
                else:
                    out.eliminate_from(sets.seeing[als_digit(als, digit)] - spared, digit)
        if not out.any():
            return False
        self.state_chain(2, second)
        out.by_loop()
        self.name_chain(2)
        out.part("restricted-common", sets.cells[one] | sets.cells[other], Digits.of(second))
        return out.offer(rank, surcharge=0)


@cython.final
@cython.cclass
class WxyzWing(AlsXz):
    """Four cells with four digits between them: sets of one and three cells, or of two and two."""

    @cython.cfunc
    def find(self) -> Bool:
        sets = self.sets
        sets.refresh_up_to(3, self.out)
        self.best.clear()
        for one in sets.of_sizes(1, 2):
            size: Int = 4 - sets.sizes[one]
            others, digits, seen = sets.of_sizes(size, size), sets.digits[one], Cells()
            for digit in digits:
                seen |= sets.seeing[als_digit(one, digit)]
            for other in others.after(one) if others.has(one) else others:
                extra = digits - sets.digits[other]
                fits: Bool = not extra if size == 3 else extra.is_single()
                if fits & (seen & sets.cells[other]).any() and self.join_wing(one, other):
                    return True
        return self.out.spend(sets.all.size())

    @cython.cfunc
    def join_wing(self, one: Als, other: Als) -> Bool:
        if self.sets.cells[one] & self.sets.cells[other]:
            return False
        common = self.sets.digits[one] & self.sets.digits[other]
        x, z = common.first(), common.last()
        if is_restricted(self.sets, one, other, z):
            x, z = z, x
        # With both digits restricted it is a ring, which ALS-XZ covers.
        if not is_restricted(self.sets, one, other, x) or is_restricted(self.sets, one, other, z):
            return False
        return self.join(als_digit(one, x), als_digit(other, x))


def techniques() -> list[Technique]:
    return [WxyzWing("wxyz-wing", "wings", hodoku=("0802",)), AlsXz("als-xz", "als", hodoku=("0901",))]
