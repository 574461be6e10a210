"""Fish: a digit's places in some houses, the bases, lie in as many others, the covers, except for fins."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from sudokit.checker.claim import LINES, Claim, Shape, digits_of, exactly, houses_of, inside, members_of, only
from sudokit.checker.proof import require
from sudokit.core.geometry import Candidate, House
from sudokit.core.proof.lines import Count

NAMES = ("x-wing", "swordfish", "jellyfish", "squirmbag", "whale", "leviathan")


class Fish:
    def __init__(self, claim: Claim, digit: int, bases: Sequence[House], covers: Sequence[House]) -> None:
        exactly(2 * len(bases), "bases and covers", {*bases, *exactly(len(bases), "covers", covers)})
        self.claim, self.digit, self.bases, self.covers = claim, digit, bases, covers
        in_bases = Counter(place for base in bases for place in claim.places(base, digit))
        self.in_covers = Counter(place for cover in covers for place in claim.places(cover, digit))
        self.endo_fins = {place for place, times in in_bases.items() if times > 1}
        self.fins = self.endo_fins | (in_bases.keys() - self.in_covers.keys())
        self.body = in_bases.keys() - self.fins

    @classmethod
    def counted(cls, claim: Claim, count: Count) -> "Fish":
        require(digits_of(members_of(count.truths)) == {claim.digit()}, "it is not on one digit")
        bases = exactly(len(count.truths), "bases", houses_of(count.truths))
        return cls(claim, claim.digit(), bases, houses_of(count.links))

    @property
    def forms(self) -> set[str]:
        """Basic is rows against columns, Franken adds other houses, and mutant mixes rows with columns.

        A fish with no line on one side is called Franken by some and mutant by others.
        """
        sides = {house.kind for house in self.bases}, {house.kind for house in self.covers}
        if sides in (({"row"}, {"column"}), ({"column"}, {"row"})):
            return {"basic"}
        apart = any("column" not in one and "row" not in other for one, other in (sides, sides[::-1]))
        if not apart:
            return {"mutant"}
        return {"franken"} if all(side & LINES for side in sides) else {"franken", "mutant"}

    @property
    def finning(self) -> str:
        """In a sashimi fish, some base has only one place besides its fins."""
        if not self.fins:
            return "none"
        return "sashimi" if any(len(inside(base, self.body)) < 2 for base in self.bases) else "finned"

    def rules_out(self, gone: Candidate) -> bool:
        """It is in a cover, or in two if it is of the body, and it sees every fin."""
        covered = self.in_covers[gone] > (gone in self.body)
        return covered and (not self.fins or self.claim.sees_all(gone, self.fins))

    def require_named(self) -> None:
        self.claim.require_houses("base", self.bases)
        self.claim.require_houses("cover", self.covers)
        self.claim.require_part("body", self.body)
        self.claim.require_part("fin", self.fins - self.endo_fins)
        self.claim.require_part("endo fin", self.endo_fins)


def basic_fish(claim: Claim, *, size: int) -> None:
    fish = Fish.counted(claim, only("lines", claim.counts()))
    exactly(size, "bases", fish.bases)
    require("basic" in fish.forms and not fish.fins, "it is not plain rows against columns")
    claim.require_removes(fish.rules_out)


def complex_fish(claim: Claim, *, size: int, form: str, finnings: Sequence[str]) -> None:
    school = _school(claim)
    exactly(size, "bases", school[0].bases)
    require(any(form in fish.forms for fish in school), "its houses are of another kind")
    require(any(fish.finning in finnings for fish in school), "its fins are of another kind")


def siamese_fish(claim: Claim) -> None:
    exactly(2, "fish", _school(claim))


def kraken_fish(claim: Claim) -> None:
    """The victim would rule out the fins and all of one cover, by sight or along a chain."""
    victim, digit = only("eliminations", claim.removed), only("digits", digits_of(claim.named("body")))
    fish = Fish(claim, digit, claim.houses("base"), claim.houses("cover"))
    fish.require_named()
    chains = claim.chains()
    require(bool(chains), "it has no chain")
    started = all(not chain.loop and claim.sees_all(victim, chain.links[0].start) for chain in chains)
    require(started, "a chain does not start from {}", victim)
    ends = [chain.links[-1].end for chain in chains]

    def falls(place: Candidate) -> bool:
        return claim.sees_all(place, [victim]) or any(claim.sees_all(place, end) for end in ends)

    tentacles: set[Candidate] = set()
    if claim.parts("kraken cover"):
        cover = only("kraken covers", claim.houses("kraken cover"))
        require(cover in fish.covers, "{} is no cover", cover)
        tentacles = inside(cover, fish.body | fish.endo_fins)
    else:
        require(fish.in_covers[victim] > 0, "{} uses up no cover", victim)
    claim.require_part("tentacle", tentacles)
    claim.require_removes(lambda _: all(map(falls, fish.fins | tentacles)))


def _school(claim: Claim) -> list[Fish]:
    """One fish, or one and its twin on the same bases."""
    fish, *twins = school = [Fish.counted(claim, count) for count in claim.counts()]
    fish.require_named()
    if twins:
        twin = only("twins", twins)
        require(set(twin.bases) == set(fish.bases), "the twin has other bases")
        claim.require_houses("twin cover", set(twin.covers).difference(fish.covers))
        claim.require_part("twin fin", twin.fins)
    claim.require_part("cannibal", claim.removed & (fish.body | fish.fins))
    claim.require_removes(lambda gone: any(each.rules_out(gone) for each in school))
    return school


_FORMS = {
    "finned": ("basic", ["finned"]),
    "sashimi": ("basic", ["sashimi"]),
    "franken": ("franken", ["none"]),
    "finned-franken": ("franken", ["finned", "sashimi"]),
    "mutant": ("mutant", ["none"]),
    "finned-mutant": ("mutant", ["finned", "sashimi"]),
}
SHAPES: dict[str, Shape] = {
    "siamese-fish": siamese_fish,
    "kraken-fish": kraken_fish,
    **{name: partial(basic_fish, size=size) for size, name in enumerate(NAMES, 2)},
    **{
        f"{prefix}-{name}": partial(complex_fish, size=size, form=form, finnings=finnings)
        for size, name in enumerate(NAMES, 2)
        for prefix, (form, finnings) in _FORMS.items()
    },
}
