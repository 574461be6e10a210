"""Verifies a chain as it is told: link by link, and then from its ends to the conclusions."""

from collections.abc import Sequence
from itertools import pairwise

from sudokit.checker.claim import Claim, digits_of, with_digit
from sudokit.checker.proof import require
from sudokit.core.geometry import Candidate
from sudokit.core.model.step import Chain, StrongLink


def weak_links(chain: Chain) -> list[tuple[StrongLink, StrongLink]]:
    """Each strong link with the one that follows it."""
    return list(pairwise(chain.links + chain.links[:1] * chain.loop))


def require_sound(claim: Claim, chain: Chain) -> None:
    require(bool(chain.links), "a chain has no link")
    for link in chain.links:
        for node in (link.start, link.end):
            real = len(digits_of(node)) == 1 and all(map(claim.grid.exists, node))
            require(real, "a node of a chain is not candidates of one digit")
        require(_is_strong(claim, link), "{} and {} are not strongly linked", link.start[0], link.end[0])
    for before, after in weak_links(chain):
        weak = all(claim.sees_all(member, after.start) for member in before.end)
        require(weak, "{} and {} can both be true", before.end[0], after.start[0])


def require_conclusive(claim: Claim, chains: Sequence[Chain]) -> None:
    """Each conclusion follows from one of the chains, and each chain gives some."""
    shown = [_shown_by(claim, chain) for chain in chains]
    require(all(shown), "a chain leads to no conclusion")
    require(set().union(*shown) == claim.placed | claim.removed, "no chain leads to a conclusion")


def _is_strong(claim: Claim, link: StrongLink) -> bool:
    start, end = set(link.start), set(link.end)
    first, last = link.start[0].digit, link.end[0].digit
    if link.house:
        real = link.house in claim.grid.houses and not link.cells
        return real and start != end and start | end == claim.places(link.house, first)
    if first == last or not all(cell in claim.grid.neighbours for cell in link.cells):
        return False
    options = claim.options(link.cells)
    whole = start == with_digit(first, options) and end == with_digit(last, options)
    return whole and claim.is_almost_locked(link.cells)


def _shown_by(claim: Claim, chain: Chain) -> set[Candidate]:
    if chain.loop:
        return {gone for gone in claim.removed if _loop_rules_out(claim, chain, gone)}
    ends = {*chain.links[0].start, *chain.links[-1].end}
    forced = {placed for placed in claim.placed if ends == {placed}}
    return forced | {gone for gone in claim.removed if claim.sees_all(gone, ends)}


def _loop_rules_out(claim: Claim, loop: Chain, gone: Candidate) -> bool:
    """All starts are true or else all ends, and either way each set of cells keeps its other digits."""
    for link in loop.links:
        is_other = gone.digit not in digits_of(link.start + link.end)
        if is_other and claim.sees_all(gone, with_digit(gone.digit, claim.options(link.cells))):
            return True
    by_start = any(claim.sees_all(gone, link.start) for link in loop.links)
    return by_start and any(claim.sees_all(gone, link.end) for link in loop.links)
