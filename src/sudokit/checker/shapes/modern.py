"""Locked sets that span several houses, fireworks, and the Junior Exocet."""

from collections.abc import Collection
from itertools import product

from sudokit.checker.claim import (
    Claim,
    Shape,
    cells_of,
    digits_of,
    exactly,
    houses_of,
    inside,
    members_of,
    only,
)
from sudokit.checker.proof import require
from sudokit.checker.shapes.exocet import junior_exocet
from sudokit.core.geometry import Cell, House
from sudokit.core.proof.lines import Count


def msls(claim: Claim) -> None:
    """The empty cells where some rows and columns cross."""
    cells = cells_of(only("sets", claim.whole_cells("locked")))
    require(cells == cells_of(claim.options(_crossings(cells))), "it leaves a crossing out")
    require(not claim.shared_houses(cells), "it lies in one house")
    _locked(claim, cells)


def sk_loop(claim: Claim) -> None:
    """Four filled corners in four boxes. The loop is the rest of their lines within those boxes."""
    corners = exactly(4, "corners", [each.cell for each in claim.named("corner")])
    require(
        set(corners) == _crossings(corners) and not claim.options(corners), "the corners are no rectangle"
    )
    houses, loop = set[House](), set[Cell]()
    for corner in corners:
        box, *lines = claim.box_and_lines(corner)
        houses |= {box, *lines}
        for line in lines:
            pair = cells_of(claim.options(set(box.cells) & set(line.cells)))
            require(bool(pair), "the loop is broken in {}", box)
            loop |= pair
    claim.require_parts("loop", [claim.options(loop)])
    covers = houses_of(_locked(claim, loop).links)
    require(set(exactly(8, "houses", houses)).issuperset(covers), "a digit is covered off the loop")


def _locked(claim: Claim, cells: set[Cell]) -> Count:
    """As many pairs of a digit and a house as there are cells take in all their candidates."""
    count = only("counts", claim.counts())
    require({truth.cell for truth in count.truths} == cells, "it counts other cells")
    exactly(len(cells), "covers", houses_of(count.links))
    require(members_of(count.truths) <= members_of(count.links), "a candidate is not covered")
    claim.require_removes(members_of(count.links).__contains__)
    return count


def fireworks(claim: Claim) -> None:
    """One hub with three digits, or two with two each. Outside its box, its lines have them in the wings."""
    hubs, wings = claim.parts("hub"), set(exactly(2, "wings", cells_of(claim.named("wing"))))
    digits = digits_of(claim.named("hub"))
    require(
        ([len(hub.digits) for hub in hubs], len(digits)) in (([3], 3), ([2, 2], 4)), "it has other digits"
    )
    claim.require_part("wing", (each for each in claim.options(wings) if each.digit in digits))
    confined, in_boxes = set(), []
    for hub in hubs:
        box, *lines = claim.box_and_lines(only("cells of a hub", hub.cells))
        for line, digit in product(lines, hub.digits):
            wing = only("wings in a line", wings.intersection(line.cells).difference(box.cells))
            require(cells_of(claim.places(line, digit)) <= {wing, *box.cells}, "{} has another place", line)
            confined.add((line, digit))
            in_boxes += [
                each for each in inside(box, claim.places(line, digit)) if each not in hub.candidates
            ]
    claim.require_part("firework", in_boxes)
    count = only("counts", claim.counts())
    require({(truth.house, truth.digit) for truth in count.truths} == confined, "it counts other lines")
    claim.require_removes(members_of(count.links).__contains__)


def _crossings(cells: Collection[Cell]) -> set[Cell]:
    return {Cell(one.row, other.column) for one, other in product(cells, cells)}


SHAPES: dict[str, Shape] = {
    "fireworks": fireworks,
    "sk-loop": sk_loop,
    "junior-exocet": junior_exocet,
    "msls": msls,
}
