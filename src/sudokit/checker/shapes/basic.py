"""Singles, intersections and subsets. They name no parts, and are worded from their counts."""

from functools import partial

from sudokit.checker.claim import (
    LINES,
    Claim,
    Shape,
    cells_of,
    digits_of,
    exactly,
    houses_of,
    members_of,
    only,
)
from sudokit.checker.proof import require
from sudokit.core.geometry import House
from sudokit.core.proof.lines import CandidateSet, Count


def naked_single(claim: Claim) -> None:
    require(_single(claim).cell is not None, "it is not the last digit of a cell")


def hidden_single(claim: Claim) -> None:
    require(_single(claim).house is not None, "it is not the last place in a house")


def full_house(claim: Claim) -> None:
    house = only("houses", houses_of([_single(claim)]))
    only("empty cells", [cell for cell in house.cells if not claim.position.digit(cell)])


def intersection(claim: Claim, *, pointing: bool, direct: bool = False) -> None:
    """A digit's places in one house all lie in another. Pointing starts from a box, claiming from a line."""
    count = _pattern(claim, direct)
    base = only("bases", houses_of([only("truths", count.truths)]))
    cover = only("covers", houses_of([only("links", count.links)]))
    places = members_of(count.truths)
    require((base.kind in LINES) != pointing, "it starts from {}", base)
    require(digits_of(places) == {claim.digit()}, "it is on another digit")
    require(cells_of(places.union(count.eliminations)) <= set(cover.cells), "it is not all in {}", cover)


def naked_subset(claim: Claim, *, size: int, locked: bool = False) -> None:
    """So many cells of a house have only so many digits. Locked ones share a second house."""
    counts = claim.counts()
    truths = exactly(size, "truths", counts[0].truths)
    cells = exactly(size, "cells", {truth.cell for truth in truths if truth.cell})
    digits = exactly(size, "digits", digits_of(claim.options(cells)))
    cleared = {house for count in counts for house in houses_of(count.links)}
    shared = claim.shared_houses(cells)
    require(cleared.issubset(shared) and len(shared) > locked, "its cells don't share the houses")
    others = {cell for house in cleared for cell in house.cells}.difference(cells)
    claim.require_removes(lambda gone: gone.cell in others and gone.digit in digits)


def hidden_subset(claim: Claim, *, size: int, direct: bool = False) -> None:
    """So many digits of a house have only so many cells."""
    count = _pattern(claim, direct)
    house = only("houses", set(exactly(size, "digits of a house", houses_of(count.truths))))
    places = members_of(exactly(size, "truths", count.truths))
    cells, digits = exactly(size, "cells", cells_of(places)), exactly(size, "digits", digits_of(places))
    fits = all(gone.cell in cells and gone.digit not in digits for gone in count.eliminations)
    require(fits, "it removes more than the other digits of its cells")
    require(not direct or _last_place(claim) == house, "its single is not in {}", house)


def _single(claim: Claim) -> CandidateSet:
    count = only("lines", claim.counts())
    truth = only("truths", count.truths)
    require(truth.members == claim.step.placements == count.placements, "it is not the last option")
    require(len(truth.members) == 1 and not claim.removed, "it does more than place a digit")
    return truth


def _pattern(claim: Claim, direct: bool) -> Count:
    """The count that shows the pattern. In a direct technique a hidden single follows it."""
    if direct:
        _last_place(claim)
    else:
        require(not claim.placed, "it places a digit")
    return exactly(1 + direct, "lines", claim.counts())[0]


def _last_place(claim: Claim) -> House:
    single = claim.counts()[-1]
    require(single.placements == (only("placements", claim.placed),), "it does not end in a single")
    return only("houses", houses_of([only("truths", single.truths)]))


SHAPES: dict[str, Shape] = {
    "full-house": full_house,
    "hidden-single": hidden_single,
    "naked-single": naked_single,
    "pointing": partial(intersection, pointing=True),
    "claiming": partial(intersection, pointing=False),
    "direct-pointing": partial(intersection, pointing=True, direct=True),
    "direct-claiming": partial(intersection, pointing=False, direct=True),
    "naked-pair": partial(naked_subset, size=2),
    "naked-triple": partial(naked_subset, size=3),
    "naked-quad": partial(naked_subset, size=4),
    "locked-pair": partial(naked_subset, size=2, locked=True),
    "locked-triple": partial(naked_subset, size=3, locked=True),
    "hidden-pair": partial(hidden_subset, size=2),
    "hidden-triple": partial(hidden_subset, size=3),
    "hidden-quad": partial(hidden_subset, size=4),
    "direct-hidden-pair": partial(hidden_subset, size=2, direct=True),
    "direct-hidden-triple": partial(hidden_subset, size=3, direct=True),
}
