"""Which earlier eliminations a step rests on, read from its proof, and the step without the others."""

from collections import defaultdict
from dataclasses import replace

from sudokit.core.geometry import Candidate, Cell
from sudokit.core.model.position import Position, digits_in
from sudokit.core.model.step import Step
from sudokit.core.proof.lines import CandidateSet, Cases, Count, Deadly, Line, Local, Suppose, all_lines

# The words rest on all that these cells can be, whether or not the proof comes to need it.
SHOWN_WHOLE = ("tridagon", "exocet base", "target", "mirror")


def premises(step: Step, before: Position, loose: Position) -> set[Candidate]:
    """What must be gone for the step, of the candidates that `loose` has and `before` has not."""
    shape = before.geometry
    cells: set[Cell] = set()
    places: dict[int, set[Cell]] = defaultdict(set)
    for line in all_lines(step.proof):
        if isinstance(line, Deadly):
            cells.update(candidate.cell for candidate in line.pattern)
        if isinstance(line, Local):
            cells.update(line.cells)
        for truth in _truths(line):
            if truth.cell:
                cells.add(truth.cell)
            elif truth.house and truth.digit:
                places[truth.digit].update(truth.house.cells)
    # A pattern such as a colouring shows strong links beyond those that its proof uses.
    named = {candidate for part in step.parts for candidate in part.candidates}
    digits = {candidate.digit for candidate in named}
    for part in step.parts:
        if part.role in SHOWN_WHOLE:
            cells.update(part.cells)
        elif part.role == "cross line" and part.house:
            for digit in digits:
                places[digit].update(part.house.cells)

    def spoils_a_pair(cell: Cell, digit: int) -> bool:
        wholes = [[(*cell, other) for other in before.candidates(cell)]]
        for house in shape.houses_of[cell] if digit in digits else ():
            wholes.append([(*place, digit) for place in before.places(house, digit)])
        return any(len(whole) == 2 and named.issuperset(whole) for whole in wholes)

    return {
        Candidate(*cell, digit)
        for cell, had, has, filled in zip(shape.cells, loose.masks, before.masks, before.digits, strict=True)
        if had != has and not filled
        for digit in digits_in(had & ~has)
        if cell in cells or cell in places[digit] or (named and spoils_a_pair(cell, digit))
    }


def refreshed(step: Step, position: Position) -> Step:
    """The step in a position with more candidates: a link on a whole cell or house gains members."""

    def link(old: CandidateSet) -> CandidateSet:
        if old.cell:
            return position.in_cell(old.cell)
        return position.in_house(old.house, old.digit) if old.house and old.digit else old

    def within(supposition: Suppose) -> Suppose:
        return replace(supposition, lines=tuple(map(line, supposition.lines)))

    def line(old: Line) -> Line:
        match old:
            case Count() if old.links:
                return replace(old, links=tuple(map(link, old.links)))
            case Suppose():
                return within(old)
            case Cases():
                return replace(old, branches=tuple(map(within, old.branches)))
        return old

    return replace(step, proof=tuple(map(line, step.proof)))


def _truths(line: Line) -> tuple[CandidateSet, ...]:
    if isinstance(line, Cases) and line.truth:
        return (line.truth,)
    return line.truths if isinstance(line, Count | Local) else ()
