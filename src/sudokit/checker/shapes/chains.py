"""Alternating chains and loops, which differ in what their links may run on."""

from collections.abc import Set
from functools import partial

from sudokit.checker.chains import require_conclusive
from sudokit.checker.claim import Claim, Shape, cells_of, digits_of, only
from sudokit.checker.proof import require
from sudokit.core.geometry import Candidate
from sudokit.core.model.step import StrongLink

PLAIN = frozenset({"house", "cell"})
GROUPED = PLAIN | {"group"}
WITH_SETS = GROUPED | {"set"}


def alternating(claim: Claim, *, links: Set[str], loop: bool = False) -> None:
    """One that may use groups or sets must do so, or it would be the plainer technique."""
    chain = only("chains", claim.chains())
    used = set(map(_kind, chain.links))
    require(chain.loop == loop, "it is a loop" if chain.loop else "it is no loop")
    require(used <= links and (used <= PLAIN) == (links <= PLAIN), "its links are of another kind")
    require_conclusive(claim, [chain])


def x_chain(claim: Claim) -> None:
    alternating(claim, links={"house"})
    only("digits", {link.start[0].digit for link in claim.chains()[0].links})


def xy_chain(claim: Claim) -> None:
    alternating(claim, links={"cell"})
    links = claim.chains()[0].links
    only("digits at its ends", digits_of(links[0].start + links[-1].end))


def discontinuous_loop(claim: Claim, *, links: Set[str]) -> None:
    """A chain that is read as a loop through the one cell that it decides."""
    alternating(claim, links=links)
    only("cells decided", cells_of(claim.placed | claim.removed))


def static_forcing_chain(claim: Claim) -> None:
    alternating(claim, links=PLAIN, loop=only("chains", claim.chains()).loop)


def remote_pair(claim: Claim) -> None:
    """Four or more cells on the same two digits, which alternate along them."""
    chain = only("chains", claim.chains())
    cells = [only("cells of a link", link.cells) for link in chain.links]
    pair = only("pairs", set(map(claim.position.candidates, cells)))
    require(len(set(cells)) == len(cells) >= 4 and not chain.loop, "it is not four or more cells in a row")

    def sees_both_kinds(gone: Candidate) -> bool:
        kinds = cells[::2], cells[1::2]
        return gone.digit in pair and all(claim.grid.neighbours[gone.cell] & set(kind) for kind in kinds)

    claim.require_removes(sees_both_kinds)


def _kind(link: StrongLink) -> str:
    if link.house:
        return "house" if len(link.start + link.end) == 2 else "group"
    return "cell" if len(link.cells) == 1 else "set"


SHAPES: dict[str, Shape] = {
    "remote-pair": remote_pair,
    "x-chain": x_chain,
    "xy-chain": xy_chain,
    "aic": partial(alternating, links=PLAIN),
    "grouped-aic": partial(alternating, links=GROUPED),
    "als-aic": partial(alternating, links=WITH_SETS),
    "continuous-nice-loop": partial(alternating, links=PLAIN, loop=True),
    "grouped-continuous-nice-loop": partial(alternating, links=WITH_SETS, loop=True),
    "discontinuous-nice-loop": partial(discontinuous_loop, links=PLAIN),
    "grouped-discontinuous-nice-loop": partial(discontinuous_loop, links=WITH_SETS),
    "static-forcing-chain": static_forcing_chain,
}
