"""Deadly patterns: an outline, such as a rectangle, and a type, which says what follows from its extras."""

from collections.abc import Callable
from functools import partial

from sudokit.checker.claim import Claim, Shape, cells_of, digits_of, exactly, inside, only
from sudokit.checker.proof import require
from sudokit.core.geometry import Candidate
from sudokit.core.proof.lines import Deadly


class Pattern:
    """Floor cells have only the pattern's digits. Roof cells have extras too, of which one is true."""

    def __init__(self, claim: Claim) -> None:
        line = only("deadly patterns", [line for line in claim.step.proof if isinstance(line, Deadly)])
        self.claim, self.pairs, self.extras = claim, set(line.pattern), set(line.escapes)
        self.cells, self.roof = cells_of(self.pairs), cells_of(self.extras)
        self.filled = {pair for pair in self.pairs if claim.position.digit(pair.cell) == pair.digit}
        claim.require_part("floor", self.filled | claim.options(self.cells - self.roof))
        claim.require_part("roof", claim.options(self.roof) - self.extras)
        claim.require_part("extra", self.extras)

    @property
    def roof_in_line(self) -> bool:
        return any(len({cell[axis] for cell in self.roof}) == 1 for axis in (0, 1))

    def conjugates(self, houses: int | None) -> int:
        """The digit that has no place outside the pattern in the named houses."""
        claim, named = self.claim, self.claim.houses("house")
        digit = only("conjugate digits", digits_of(claim.named("conjugate")))
        exactly(houses or len(named), "houses", set(named))
        claim.require_parts("conjugate", [claim.places(house, digit) for house in named])
        require(claim.named("conjugate") <= self.pairs, "the conjugate digit has a place outside")
        return digit


def rectangle(pattern: Pattern, *, avoidable: bool = False) -> None:
    """An avoidable one has corners that the player has filled."""
    loop(pattern)
    exactly(4, "corners", pattern.cells)
    require(
        bool(pattern.filled) == avoidable, "it has a filled corner" if pattern.filled else "none is filled"
    )


def loop(pattern: Pattern) -> None:
    exactly(2, "digits", digits_of(pattern.pairs))


def grave(pattern: Pattern) -> None:
    position = pattern.claim.position
    empty = {cell for cell in position.geometry.cells if not position.digit(cell)}
    require(pattern.cells == empty, "it is not all the empty cells")


def lone_roof(pattern: Pattern) -> None:
    """Type 1: the only roof cell takes an extra."""
    roof = only("roof cells", pattern.roof)
    pattern.claim.require_removes(lambda gone: gone.cell == roof and gone in pattern.pairs)


def lone_extra(pattern: Pattern, *, in_line: bool | None = None) -> None:
    """Types 2 and 5: the extras are all one digit. In a rectangle of type 2 they share a side."""
    only("extra digits", digits_of(pattern.extras))
    require(len(pattern.roof) > 1 and in_line in (None, pattern.roof_in_line), "its roof is of another type")
    pattern.claim.require_removes(lambda gone: pattern.claim.sees_all(gone, pattern.extras))


def subset(pattern: Pattern) -> None:
    """Type 3: the roof counts as one cell of a naked or hidden subset."""
    claim = pattern.claim
    houses, hidden = claim.houses("house"), bool(claim.parts("hidden-subset"))
    members = claim.named("hidden-subset") if hidden else only("subsets", claim.whole_cells("subset"))
    cells = cells_of(members)
    together = set(houses) <= set(claim.shared_houses(cells | pattern.roof))
    require(bool(houses) and together and not cells & pattern.roof, "the subset is not beside the roof")
    if hidden:
        house = only("houses", houses)
        digits = digits_of(members) | digits_of(inside(house, pattern.pairs))
        places = {place for digit in digits for place in claim.places(house, digit)}
        claim.require_part("hidden-subset", {place for place in places if place.cell not in pattern.roof})
        require(len(digits) == len(cells) + 1 and not places & pattern.extras, "the subset is not hidden")
        claim.require_removes(lambda gone: gone.cell in cells and gone.digit not in digits)
    else:
        digits = set(exactly(len(cells) + 1, "digits of the subset", digits_of(members | pattern.extras)))
        others = {cell for house in houses for cell in house.cells} - cells - pattern.roof
        claim.require_removes(lambda gone: gone.cell in others and gone.digit in digits)


def conjugate_roof(pattern: Pattern) -> None:
    """Type 4: one of the two roof cells takes the conjugate digit, so the other takes an extra."""
    digit, roof = pattern.conjugates(houses=1), exactly(2, "roof cells", pattern.roof)
    pattern.claim.require_part("conjugate", [Candidate(*cell, digit) for cell in roof])
    pattern.claim.require_removes(
        lambda gone: gone.cell in roof and gone in pattern.pairs and gone.digit != digit
    )


def conjugate_sides(pattern: Pattern) -> None:
    """Type 6: the conjugate digit would fill both of two opposite roof cells."""
    digit, roof = pattern.conjugates(houses=None), exactly(2, "roof cells", pattern.roof)
    require(
        not pattern.roof_in_line and len(pattern.claim.houses("house")) > 1, "its roof is of another type"
    )
    pattern.claim.require_removes(lambda gone: gone.cell in roof and gone.digit == digit)


def hidden_corner(pattern: Pattern) -> None:
    """The corner where the two conjugate sides meet, opposite a floor cell, can't take the other digit."""
    claim, digit = pattern.claim, pattern.conjugates(houses=2)
    corner = only("corners", pattern.cells.intersection(*(house.cells for house in claim.houses("house"))))
    opposite = [cell for cell in pattern.cells if cell.row != corner.row and cell.column != corner.column]
    require(pattern.roof.isdisjoint(opposite), "the opposite corner has extras")
    claim.require_removes(lambda gone: gone.cell == corner and gone in pattern.pairs and gone.digit != digit)


def any_type(pattern: Pattern) -> None:
    """Of types 1 to 4, the one that its parts tell of."""
    if pattern.claim.parts("conjugate"):
        conjugate_roof(pattern)
    elif pattern.claim.parts("house"):
        subset(pattern)
    elif len(pattern.roof) > 1:
        lone_extra(pattern)
    else:
        lone_roof(pattern)


def _deadly(outline: Callable[[Pattern], None], kind: Callable[[Pattern], None]) -> Shape:
    def shape(claim: Claim) -> None:
        pattern = Pattern(claim)
        outline(pattern)
        kind(pattern)

    return shape


SHAPES: dict[str, Shape] = {
    "unique-rectangle-1": _deadly(rectangle, lone_roof),
    "unique-rectangle-2": _deadly(rectangle, partial(lone_extra, in_line=True)),
    "unique-rectangle-3": _deadly(rectangle, subset),
    "unique-rectangle-4": _deadly(rectangle, conjugate_roof),
    "unique-rectangle-5": _deadly(rectangle, partial(lone_extra, in_line=False)),
    "unique-rectangle-6": _deadly(rectangle, conjugate_sides),
    "hidden-rectangle": _deadly(rectangle, hidden_corner),
    "avoidable-rectangle-1": _deadly(partial(rectangle, avoidable=True), lone_roof),
    "avoidable-rectangle-2": _deadly(partial(rectangle, avoidable=True), lone_extra),
    "unique-loop": _deadly(loop, any_type),
    "bug": _deadly(grave, any_type),
    "bug-1": _deadly(grave, lone_roof),
    "bug-2": _deadly(grave, lone_extra),
    "bug-3": _deadly(grave, subset),
    "bug-4": _deadly(grave, conjugate_roof),
}
