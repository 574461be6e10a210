"""Two almost locked sets with a restricted common digit: one of them is locked on all its other digits."""

import cython

if cython.compiled:
    from cython.cimports.sudokit.techniques.als.links import *
else:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.als.links import AlsTechnique
    from sudokit.techniques.base import Technique


@cython.cclass
class AlsXz(AlsTechnique):
    """Any other digit of both is in one of them. With two restricted digits, both sets are locked."""

    @cython.ccall
    @cython.exceptval(-1, check=False)
    def find(self, board: Board, out: Findings) -> Bool:
        sets, links = self.sets, self.links
        links.refresh(board, sets)
        self.best.clear()
        for one in range(sets.length):
            if 2 * sets.sizes[one] >= out.bound:
                break
            digits: Mask = sets.digits[one]
            while digits:
                node = candidate_at(one, lowest(digits))
                digits &= digits - 1
                for i in range(links.starts[node], links.ends[node]):
                    if links.partners[i] > node and self.join(out, node, links.partners[i]):
                        return True
        return out.spend(links.length)

    @cython.cfunc
    def join(self, out: Findings, node: Int, partner: Int) -> Bool:
        sets = self.sets
        one, other = cell_of(node), cell_of(partner)
        rank: Int = sets.sizes[one] + sets.sizes[other]
        common: Mask = sets.digits[one] & sets.digits[other] & ~(1 << digit_of(node))
        if not common or rank >= out.bound:
            return False
        self.path[0], self.path[1] = node, partner
        digits = common
        while digits:
            digit = lowest(digits)
            digits &= digits - 1
            if self.is_restricted(one, other, digit):
                return digit > digit_of(node) and self.conclude_ring(out, digit, rank)
            if not any_cell(self.caught(one, other, digit)):
                common &= ~(1 << digit)
        return common != 0 and self.conclude_chain(out, 2, common, rank)

    @cython.cfunc
    def conclude_ring(self, out: Findings, second: Int, rank: Int) -> Bool:
        """Removing candidates from the sets themselves is harder to follow, so that step comes second."""
        cells = either(self.sets.cells[cell_of(self.path[0])], self.sets.cells[cell_of(self.path[1])])
        return self.conclude_loop(out, second, rank, cells) or self.conclude_loop(
            out, second, rank + 1, no_cells()
        )

    @cython.cfunc
    def conclude_loop(self, out: Findings, second: Int, rank: Int, spared: Cells) -> Bool:
        sets = self.sets
        one, other = cell_of(self.path[0]), cell_of(self.path[1])
        restricted: Mask = 1 << digit_of(self.path[0]) | 1 << second
        out.begin()
        for index in (one, other):
            digits: Mask = sets.digits[index]
            while digits:
                digit = lowest(digits)
                digits &= digits - 1
                if restricted >> digit & 1:
                    out.eliminate_from(self.caught(one, other, digit), digit)
                else:
                    out.eliminate_from(without(sets.seeing[candidate_at(index, digit)], spared), digit)
        if not out.any():
            return False
        self.state_chain(out, 2, second, second)
        out.by_chain(True)
        self.name_chain(out, 2)
        out.part("restricted-common", either(sets.cells[one], sets.cells[other]), 1 << second)
        return out.offer(rank, 0)


@cython.final
@cython.cclass
class WxyzWing(AlsXz):
    """Four cells with four digits between them: sets of one and three cells, or of two and two."""

    @cython.ccall
    @cython.exceptval(-1, check=False)
    def find(self, board: Board, out: Findings) -> Bool:
        sets = self.sets
        sets.refresh(board)
        self.best.clear()
        for one in range(sets.starts[3]):
            size: Int = 4 - sets.sizes[one]
            for other in range(max(one + 1, sets.starts[size]), sets.starts[size + 1]):
                if count(sets.digits[one] | sets.digits[other]) != 4:
                    continue
                if not overlap(sets.cells[one], sets.cells[other]) and self.join_wing(out, one, other):
                    return True
        return out.spend(sets.length)

    @cython.cfunc
    def join_wing(self, out: Findings, one: Int, other: Int) -> Bool:
        common: Mask = self.sets.digits[one] & self.sets.digits[other]
        x, z = lowest(common), highest(common)
        if self.is_restricted(one, other, z):
            x, z = z, x
        # With both digits restricted it is a ring, which ALS-XZ covers.
        if not self.is_restricted(one, other, x) or self.is_restricted(one, other, z):
            return False
        return self.join(out, candidate_at(one, x), candidate_at(other, x))


def techniques() -> list[Technique]:
    return [WxyzWing("wxyz-wing", "WXYZ-Wing", "wings", "0802"), AlsXz("als-xz", "ALS-XZ", "als", "0901")]
