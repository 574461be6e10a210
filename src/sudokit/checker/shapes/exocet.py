"""The Junior Exocet."""

from sudokit.checker.claim import LINES, Claim, cells_of, digits_of, exactly, only
from sudokit.checker.proof import require
from sudokit.core.geometry import Candidate, Cell, House


def junior_exocet(claim: Claim) -> None:
    """Two base cells, and in each other box of their band a target that must repeat one of them."""
    base = only("bases", claim.whole_cells("exocet base"))
    digits, targets = digits_of(base), exactly(2, "targets", cells_of(claim.named("target")))
    require(len(digits) in (3, 4), "the base has {} digits", len(digits))
    claim.require_part("target", (each for each in claim.options(targets) if each.digit in digits))
    shared = claim.shared_houses(exactly(2, "base cells", cells_of(base)))
    box, line = exactly(2, "houses of the base", [each for each in shared if each.kind in {"box", *LINES}])
    beside = only("cells beside the base", (set(box.cells) & set(line.cells)) - cells_of(base))
    boxes = {cell: claim.box_and_lines(cell)[0] for cell in (beside, *targets)}
    across = {cell: claim.box_and_lines(cell)[2 if line.kind == "row" else 1] for cell in boxes}
    band = {cell for each in exactly(3, "boxes", set(boxes.values())) for cell in each.cells}
    require(band.issuperset(line.cells), "a target is outside the band")
    claim.require_houses("cross line", across.values())
    _require_scarce(claim, digits, list(across.values()), band)
    mirrors = {}
    for target, other in (targets, targets[::-1]):
        companion = only("companions", band.intersection(across[target].cells) - {target, *line.cells})
        require(not digits & digits_of(_offered(claim, {companion})), "{} can be a base digit", companion)
        left = set(boxes[other].cells) - {*line.cells, *across[other].cells}
        mirrors[target] = {cell for cell in left if cell.row != target.row and cell.column != target.column}
    _require_conclusions(claim, base, mirrors)


def _require_scarce(claim: Claim, digits: set[int], cross_lines: list[House], band: set[Cell]) -> None:
    """Outside the band, a digit's places in the cross lines lie in fewer houses than the lines need."""
    outside = claim.options(cell for line in cross_lines for cell in line.cells if cell not in band)
    claim.require_part("outside", (each for each in outside if each.digit in digits))
    groups = claim.parts("outside")
    require(all(claim.shared_houses(group.cells) for group in groups), "a group is in no one house")
    covered = [only("digits of a group", group.digits) for group in groups]
    for digit in digits:
        needs = sum(not claim.grid.has_placed(line, digit) for line in cross_lines)
        require(covered.count(digit) < needs, "the cross lines can all have their {} outside the band", digit)


def _require_conclusions(claim: Claim, base: set[Candidate], mirrors: dict[Cell, set[Cell]]) -> None:
    """A target's digit is in the base, and in its mirror, which counts only if it is shown."""
    doomed, shown, repeated = set[Candidate](), set[Candidate](), set[int]()
    for target, mirror in mirrors.items():
        options = claim.options([target])
        kept = digits_of(options) & digits_of(base)
        if mirror & cells_of(claim.named("mirror")):
            shown |= (offered := _offered(claim, mirror))
            hosted = {each for each in offered if each.digit in kept}
            kept = digits_of(hosted)
            if len(hosts := cells_of(hosted)) == 1:
                doomed |= claim.options(hosts) - hosted
        doomed |= {each for each in options if each.digit not in kept}
        repeated |= kept
    claim.require_part("mirror", shown)
    claim.require_removes(lambda gone: gone in doomed or (gone in base and gone.digit not in repeated))


def _offered(claim: Claim, cells: set[Cell]) -> set[Candidate]:
    held = {Candidate(*cell, digit) for cell in cells if (digit := claim.position.digit(cell))}
    return held | claim.options(cells)
