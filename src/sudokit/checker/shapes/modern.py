"""Locked sets that span several houses, fireworks, and the Junior Exocet."""

from collections.abc import Collection
from itertools import product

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
    truths_in,
)
from sudokit.checker.proof import require
from sudokit.core.geometry import Cell, House
from sudokit.core.proof.lines import Count, Suppose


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
        box, *lines = _box_and_lines(claim, corner)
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
    confined = set()
    for hub in hubs:
        box, *lines = _box_and_lines(claim, only("cells of a hub", hub.cells))
        for line, digit in product(lines, hub.digits):
            wing = only("wings in a line", wings.intersection(line.cells).difference(box.cells))
            require(cells_of(claim.places(line, digit)) <= {wing, *box.cells}, "{} has another place", line)
            confined.add((line, digit))
    count = only("counts", claim.counts())
    require({(truth.house, truth.digit) for truth in count.truths} == confined, "it counts other lines")
    claim.require_removes(members_of(count.links).__contains__)


def junior_exocet(claim: Claim) -> None:
    """Two base cells, a target in each other box of their band, and three cross lines for the proof."""
    base = only("bases", claim.whole_cells("exocet base"))
    digits, targets = digits_of(base), exactly(2, "targets", cells_of(claim.named("target")))
    require(len(digits) in (3, 4), "the base has {} digits", len(digits))
    claim.require_part("target", (each for each in claim.options(targets) if each.digit in digits))
    shared = claim.shared_houses(exactly(2, "base cells", cells_of(base)))
    box, line = exactly(2, "houses of the base", [house for house in shared if house.kind in {"box", *LINES}])
    beside = only("cells beside the base", (set(box.cells) & set(line.cells)) - cells_of(base))
    boxes, cross_lines = set(), []
    for cell in (beside, *targets):
        home, *lines = _box_and_lines(claim, cell)
        boxes.add(home)
        cross_lines.append(only("cross lines", [each for each in lines if each.kind != line.kind]))
        require(not set(home.cells).isdisjoint(line.cells), "a target is outside the band")
        if cell != beside:
            companion = only(
                "companions", (set(home.cells) & set(cross_lines[-1].cells)) - {cell, *line.cells}
            )
            held = {claim.position.digit(companion), *digits_of(claim.options([companion]))}
            require(not held & digits, "{} can be a base digit", companion)
    exactly(3, "boxes", boxes)
    claim.require_houses("cross line", cross_lines)
    require(set(houses_of(truths_in(claim.step.proof))) <= set(cross_lines), "it counts other lines")
    require(all(isinstance(each, Count | Suppose) for each in claim.step.proof), "it splits into cases")
    homeless = digits - digits_of(claim.named("target"))
    claim.require_removes(
        lambda gone: (
            gone.digit in homeless if gone in base else gone.cell in targets and gone.digit not in digits
        )
    )


def _box_and_lines(claim: Claim, cell: Cell) -> list[House]:
    houses = [house for house in claim.shared_houses([cell]) if house.kind in {"box", "region", *LINES}]
    return exactly(3, "houses", houses)


def _crossings(cells: Collection[Cell]) -> set[Cell]:
    return {Cell(one.row, other.column) for one, other in product(cells, cells)}


SHAPES: dict[str, Shape] = {
    "fireworks": fireworks,
    "sk-loop": sk_loop,
    "junior-exocet": junior_exocet,
    "msls": msls,
}
