"""Almost locked sets, and aligned exclusion."""

from functools import partial
from itertools import product

from sudokit.checker.chains import require_conclusive, weak_links
from sudokit.checker.claim import (
    Claim,
    Shape,
    cells_of,
    digits_of,
    exactly,
    inside,
    members_of,
    only,
    truths_in,
    with_digit,
)
from sudokit.checker.proof import require
from sudokit.core.geometry import MAX_SIZE, Candidate


def linked_sets(claim: Claim, *, sizes: range) -> None:
    """Sets in a row, each joined to the next by a digit that only one of them can have. Two may be a ring."""
    chains = claim.chains()
    require_conclusive(claim, chains)
    for chain in chains:
        require(len(chain.links) in sizes, "it has {} sets", len(chain.links))
        require(not chain.loop or len(chain.links) == 2, "it is a ring")
        require(all(link.cells for link in chain.links), "a link is not a set")
        claim.require_parts("als", [claim.options(link.cells) for link in chain.links])
        claim.require_parts("restricted-common", [one.end + other.start for one, other in weak_links(chain)])


def death_blossom(claim: Claim) -> None:
    """Each candidate of the stem would take its digit from a petal, which then needs all its others."""
    stem = only("stems", claim.whole_cells("stem"))
    only("cells of the stem", cells_of(stem))
    petals = exactly(len(stem), "petals", claim.whole_cells("petal"))
    for option, petal in zip(claim.parts("stem")[0].candidates, petals, strict=True):
        require(claim.is_almost_locked(cells_of(petal)), "a petal is not almost locked")
        require(claim.sees_all(option, with_digit(option.digit, petal)), "{} does not see its petal", option)
    claim.require_removes(
        lambda gone: (
            gone.digit not in digits_of(stem)
            and all(claim.sees_all(gone, with_digit(gone.digit, petal)) for petal in petals)
        )
    )


def sue_de_coq(claim: Claim) -> None:
    """A core in two houses and a set in each, with only as many digits as cells."""
    core = only("cores", claim.whole_cells("core"))
    houses, sets = exactly(2, "houses", claim.houses("house")), exactly(2, "sets", claim.whole_cells("set"))
    one, other = map(digits_of, sets)
    require(not one & other & digits_of(core), "a digit of the core is in both sets")
    room = len(one) + len(other) + len(digits_of(core) - one - other)
    exactly(room, "cells", cells_of(core.union(*sets)))
    cleared: set[Candidate] = set()
    for house, own, facing in zip(houses, sets, (other, one), strict=True):
        require(inside(house, core | own) == core | own, "its cells are not in {}", house)
        for digit in digits_of(own) | digits_of(core) - facing:
            cleared |= claim.places(house, digit) - core - own
    claim.require_removes(cleared.__contains__)


def aligned_exclusion(claim: Claim, *, size: int) -> None:
    """Each way to fill the base with the candidate repeats a digit, or empties a cell that sees the base."""
    base = exactly(size, "base cells", {only("cells", part.cells) for part in claim.parts("base")})
    excluders = [only("cells", part.cells) for part in claim.parts("excluder")]
    require(all(claim.grid.neighbours[cell].issuperset(base) for cell in excluders), "an excluder is blind")
    named = claim.named("base") | claim.named("excluder")
    require(members_of(truths_in(claim.step.proof)) | claim.removed <= named, "its cells lack a candidate")

    def fails(way: tuple[Candidate, ...]) -> bool:
        emptied = any(digits_of(way).issuperset(claim.position.candidates(cell)) for cell in excluders)
        return emptied or any(claim.sees_any(each, way) for each in way)

    def excluded(gone: Candidate) -> bool:
        choices = [{gone} if cell == gone.cell else claim.options([cell]) for cell in base]
        return gone.cell in base and all(map(fails, product(*choices)))

    claim.require_removes(excluded)


SHAPES: dict[str, Shape] = {
    "als-xz": partial(linked_sets, sizes=range(2, 3)),
    "als-xy-wing": partial(linked_sets, sizes=range(3, 4)),
    "als-chain": partial(linked_sets, sizes=range(4, MAX_SIZE**2)),
    "death-blossom": death_blossom,
    "sue-de-coq": sue_de_coq,
    "aligned-pair-exclusion": partial(aligned_exclusion, size=2),
    "aligned-triple-exclusion": partial(aligned_exclusion, size=3),
}
