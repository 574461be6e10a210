"""The tridagon, whose guardians a step may use on their own or within a net."""

from collections import Counter
from itertools import combinations

from sudokit.checker.claim import Claim, cells_of, digits_of, exactly, truths_in
from sudokit.checker.proof import require
from sudokit.core.geometry import Candidate, Cell
from sudokit.core.proof.lines import Cases, all_lines


def require_tridagons(claim: Claim) -> None:
    """Each pattern shown is one, with its guardians, and the proof knows no other guardians."""
    patterns = [set(part.candidates) for part in claim.parts("tridagon")]
    guardians = [claim.options(cells_of(pattern)) - pattern for pattern in patterns]
    claim.require_parts("guardian", guardians)
    for pattern, others in zip(patterns, guardians, strict=True):
        digits = exactly(3, "digits", digits_of(pattern))
        require(not digits_of(others).intersection(digits), "a guardian has a digit of the pattern")
        _require_diagonals(claim, pattern)
    splits = [line.truth for line in all_lines(claim.step.proof) if isinstance(line, Cases) and line.truth]
    for truth in truths_in(claim.step.proof) + splits:
        shown = (set(truth.guarded), set(truth.members)) in zip(
            map(cells_of, patterns), guardians, strict=True
        )
        require(bool(truth.cell or truth.house) or shown, "it uses guardians that it does not show")


def _require_diagonals(claim: Claim, pattern: set[Candidate]) -> None:
    """Four boxes in a rectangle, with three cells each in different lines. An odd number of them rise."""
    boxes: dict[object, list[Cell]] = {}
    for cell in sorted(cells_of(pattern)):
        boxes.setdefault(claim.shared_houses([cell])[0], []).append(cell)
    crossings = 0
    for diagonal in exactly(4, "boxes", boxes.values()):
        for upper, lower in combinations(exactly(3, "cells in a box", diagonal), 2):
            require(upper.row != lower.row and upper.column != lower.column, "two cells are in line")
            crossings += upper.column > lower.column
    for axis in (0, 1):
        lines = Counter(cell[axis] for cell in cells_of(pattern))
        require(set(lines.values()) == {2}, "the boxes are no rectangle")
    require(crossings % 2 == 1, "three digits can fill its diagonals")
