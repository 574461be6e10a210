"""Colouring: conjugate pairs get opposite colours, so in each cluster one colour is all true."""

from collections.abc import Iterator
from itertools import product

from sudokit.checker.claim import Claim, Shape, cells_of, digits_of, exactly, only
from sudokit.checker.proof import require
from sudokit.core.geometry import Candidate

_Colour = set[Candidate]


def medusa(claim: Claim) -> None:
    """Colour A is false if it clashes with itself or empties a cell or house; else what sees both is."""
    a, b = _cluster(claim, "colour a", "colour b")
    if claim.parts("clash"):
        clash = claim.named("clash")
        require(clash <= a and any(claim.sees_all(c, clash - {c}) for c in clash), "colour A does not clash")
    elif claim.parts("emptied"):
        emptied = claim.named("emptied")
        if houses := claim.houses("emptied house"):
            whole = claim.places(only("emptied houses", houses), only("digits", digits_of(emptied)))
        else:
            whole = claim.options([only("emptied cells", cells_of(emptied))])
        require(emptied == whole and all(claim.sees_any(c, a) for c in whole), "colour A leaves an option")
    else:
        claim.require_removes(lambda gone: claim.sees_any(gone, a) and claim.sees_any(gone, b))
        return
    require(claim.removed <= a and claim.placed <= b, "it concludes more than that colour A is false")


def simple_colouring(claim: Claim) -> None:
    medusa(claim)
    only("digits", digits_of(claim.named("colour a") | claim.named("colour b")))


def multi_colouring(claim: Claim) -> None:
    """Where colours of two clusters meet, one of their opposites is true."""
    a, b = _cluster(claim, "colour a", "colour b")
    c, d = _cluster(claim, "colour c", "colour d")
    only("digits", digits_of(a | b | c | d))
    exactly(sum(map(len, (a, b, c, d))), "coloured candidates", a | b | c | d)

    def meet(one: _Colour, other: _Colour) -> bool:
        return any(claim.sees_any(each, other) for each in one)

    if claim.removed == a and meet(a, c) and meet(a, d):
        return
    sides = product([(a, b), (b, a)], [(c, d), (d, c)])
    opposites = [(first, second) for (one, first), (two, second) in sides if meet(one, two)]
    claim.require_removes(lambda gone: any(meet({gone}, x) and meet({gone}, y) for x, y in opposites))


def _cluster(claim: Claim, role: str, opposite: str) -> tuple[_Colour, _Colour]:
    """Two colours, once every candidate is reached from one of them by pairs of opposite colours."""
    one, other = claim.named(role), claim.named(opposite)
    require(bool(one and other) and not one & other, "{} and {} are not two colours", role, opposite)
    waiting = [min(one)]
    left = (one | other).difference(waiting)
    for reached in waiting:
        found = left.intersection(_conjugates(claim, reached), other if reached in one else one)
        waiting += found
        left -= found
    require(not left, "no conjugate pairs join all of {} and {}", role, opposite)
    return one, other


def _conjugates(claim: Claim, candidate: Candidate) -> Iterator[Candidate]:
    houses = claim.shared_houses([candidate.cell])
    for whole in (claim.options([candidate.cell]), *(claim.places(h, candidate.digit) for h in houses)):
        if len(whole) == 2 and candidate in whole:
            yield from whole - {candidate}


SHAPES: dict[str, Shape] = {
    "simple-colouring": simple_colouring,
    "multi-colouring": multi_colouring,
    "3d-medusa": medusa,
}
