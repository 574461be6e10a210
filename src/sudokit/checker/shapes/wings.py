"""Wings: a few cells, of which one must take the digit Z."""

from functools import partial

from sudokit.checker.chains import require_conclusive
from sudokit.checker.claim import Claim, Shape, cells_of, digits_of, exactly, only, with_digit
from sudokit.checker.proof import require
from sudokit.checker.shapes.als import linked_sets


def pivot_wing(claim: Claim, *, pivot_has_z: bool) -> None:
    """The pivot has X and Y, and sees one pincer with only X and Z and one with only Y and Z."""
    z, pivot = claim.digit(), only("pivots", claim.whole_cells("pivot"))
    pincers = exactly(2, "pincers", claim.whole_cells("pincer"))
    others = {only("digits besides Z", digits_of(pincer) - {z}): pincer for pincer in pincers}
    require(digits_of(pivot) - {z} == set(exactly(2, "digits besides Z", others)), "the pivot is not X and Y")
    require((z in digits_of(pivot)) == pivot_has_z, "the pivot is of the other kind")
    for digit, pincer in others.items():
        exactly(2, "candidates of a pincer", pincer)
        sighted = claim.sees_all(only("pivots", with_digit(digit, pivot)), with_digit(digit, pincer))
        require(sighted, "the pivot does not see a pincer")
    exactly(3, "cells", cells_of(wing := pivot.union(*pincers)))
    claim.require_removes(lambda gone: claim.sees_all(gone, with_digit(z, wing)))


def w_wing(claim: Claim) -> None:
    """Two cells with the same two digits, joined by the two places of one of those in a house."""
    chain = only("chains", claim.chains())
    first, bridge, last = exactly(3, "links", chain.links)
    pincers = [claim.options([only("cells", link.cells)]) for link in (first, last)]
    require(digits_of(pincers[0]) == digits_of(pincers[1]) and not chain.loop, "the pincers differ")
    claim.require_parts("pincer", pincers)
    claim.require_part("link", exactly(2, "places", bridge.start + bridge.end))
    base = only("bases", claim.houses("base"))
    require(claim.places(base, bridge.start[0].digit) == claim.named("link"), "the link is not in {}", base)
    require_conclusive(claim, [chain])


def wxyz_wing(claim: Claim) -> None:
    """Two linked almost locked sets, with four cells and four digits between them."""
    linked_sets(claim, sizes=range(2, 3))
    wing = claim.named("als")
    exactly(4, "cells", cells_of(wing))
    exactly(4, "digits", digits_of(wing))
    claim.require_removes(lambda gone: claim.sees_all(gone, with_digit(claim.digit(), wing)))


SHAPES: dict[str, Shape] = {
    "xy-wing": partial(pivot_wing, pivot_has_z=False),
    "xyz-wing": partial(pivot_wing, pivot_has_z=True),
    "w-wing": w_wing,
    "wxyz-wing": wxyz_wing,
}
