"""Two strong links on one digit, and the templates of a digit."""

from collections.abc import Sequence
from functools import partial

from sudokit.checker.chains import require_conclusive
from sudokit.checker.claim import (
    LINES,
    Claim,
    Shape,
    cells_of,
    exactly,
    inside,
    members_of,
    only,
    truths_in,
    with_digit,
)
from sudokit.checker.proof import require
from sudokit.core.geometry import Candidate, House
from sudokit.core.model.step import Chain


def turbot_fish(claim: Claim) -> None:
    _two_pairs(claim, 1)


def skyscraper(claim: Claim) -> None:
    """Two parallel lines, joined by a line across them."""
    ((one, other, _),) = _two_pairs(claim, 1)
    across = {house.kind for house in claim.shared_houses(cells_of(claim.named("link")))}
    require(one.kind == other.kind and one.kind in LINES, "its lines are not parallel")
    require(across | {one.kind} >= LINES, "its ends are not level")


def kite(claim: Claim, *, chains: int) -> None:
    """A row and a column, joined in a box."""
    for one, other, cover in _two_pairs(claim, chains):
        require(
            {one.kind, other.kind} == LINES and cover.kind not in LINES, "it is no row and column in a box"
        )


def empty_rectangle(claim: Claim, *, chains: int) -> None:
    """A line's two places, and a box whose places lie on the cover and on the line that is cleared."""
    box = only("boxes", claim.houses("box"))
    require(box.kind not in LINES, "{} is no box", box)
    claim.require_part("rectangle", claim.places(box, claim.digit()))
    bases, lines = (exactly(chains, role, claim.houses(role)) for role in ("base", "cleared"))
    for (chain, _), base, cleared in zip(_joined(claim, chains), bases, lines, strict=True):
        pair, arms = chain.links
        require({*pair.start, *pair.end} == claim.places(base, claim.digit()), "its pair is not in {}", base)
        require({*arms.start, *arms.end} == claim.named("rectangle"), "its arms are not in {}", box)
        require(
            cleared.kind in LINES and cells_of(arms.end) <= set(cleared.cells), "no arm is on {}", cleared
        )
        require(bool(inside(cleared, claim.removed)), "it removes nothing from {}", cleared)


def templates(claim: Claim, *, placing: bool) -> None:
    """The template has the digit's places that the proof leaves; what it places of other digits is taken."""
    digit, template, known = claim.digit(), claim.named("template"), claim.known
    tried = with_digit(digit, members_of(truths_in(claim.step.proof)))
    require(tried - known.false <= template == with_digit(digit, template), "the template lacks a place")
    template -= _lost_to_clues(claim, template)
    require(template.isdisjoint(known.false), "the template has a place that is ruled out")
    claim.require_part("taken", known.true - with_digit(digit, known.true))
    if placing:
        alone = not any(claim.sees_any(placed, template) for placed in claim.placed)
        require(alone and not claim.removed and claim.placed <= template, "a template does without it")
    else:
        require(bool(template) and not claim.placed, "it has no template, or places a digit")


def _lost_to_clues(claim: Claim, template: set[Candidate]) -> set[Candidate]:
    """Templates know only houses, so they keep a place that what the proof puts in rules out by a clue."""
    return {
        place
        for place in template
        for true in claim.known.true
        if true.cell != place.cell
        and not (true.digit == place.digit and claim.shared_houses([true.cell, place.cell]))
        and claim.sees_any(place, [true])
    }


def _joined(claim: Claim, number: int) -> list[tuple[Chain, House]]:
    """Each chain of two links in houses, with the cover in which they meet."""
    chains, covers = (
        exactly(number, "chains", claim.chains()),
        exactly(number, "covers", claim.houses("cover")),
    )
    require_conclusive(claim, chains)
    joints, ends = [], []
    for chain, cover in zip(chains, covers, strict=True):
        one, other = exactly(2, "links", chain.links)
        require(bool(one.house and other.house) and not chain.loop, "it is not two links in houses")
        require(one.start[0].digit == other.end[0].digit == claim.digit(), "it is not on one digit")
        require(cells_of(one.end + other.start) <= set(cover.cells), "its links don't meet in {}", cover)
        joints.append(one.end + other.start)
        ends += [one.start, other.end]
    claim.require_parts("link", joints)
    claim.require_parts("end", ends)
    return list(zip(chains, covers, strict=True))


def _two_pairs(claim: Claim, number: int) -> list[Sequence[House]]:
    """For each chain, the houses of its two pairs of places, and its cover."""
    bases = exactly(2 * number, "bases", claim.houses("base"))
    found: list[Sequence[House]] = []
    for (chain, cover), *pair in zip(_joined(claim, number), bases[::2], bases[1::2], strict=True):
        places = {frozenset(exactly(2, "places", claim.places(base, claim.digit()))) for base in pair}
        require(places == {frozenset(link.start + link.end) for link in chain.links}, "a base has no link")
        found.append((*pair, cover))
    return found


SHAPES: dict[str, Shape] = {
    "turbot-fish": turbot_fish,
    "skyscraper": skyscraper,
    "two-string-kite": partial(kite, chains=1),
    "dual-two-string-kite": partial(kite, chains=2),
    "empty-rectangle": partial(empty_rectangle, chains=1),
    "dual-empty-rectangle": partial(empty_rectangle, chains=2),
    "template-set": partial(templates, placing=True),
    "template-delete": partial(templates, placing=False),
}
