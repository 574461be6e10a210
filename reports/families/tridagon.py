"""The tridagon and its guardians, for the forcing chains that use them."""

from itertools import combinations

from sudokit.core.geometry import Cell, House
from sudokit.core.model.step import Part
from sudokit.core.words import N_, _
from sudokit.messages.phrases import cells, digits, house, in_cells
from sudokit.reports.facts import Facts, Sentences

LESSON = N_(
    "Take four boxes in a rectangle, and in each a diagonal: three cells in different rows and columns, "
    "wrapping round the box if need be. If one diagonal slants the other way from the rest, three digits "
    "can't fill the twelve cells: their order, carried round the rectangle, would come back reversed. So one "
    "of the other candidates in those cells, the guardians, is true, and chains can build on that."
)


def patterns(s: Facts) -> Sentences:
    for pattern in s.parts("tridagon"):
        yield _(
            "{cells} form a tridagon: three cells on a diagonal in each of four boxes, slanting the other "
            "way in {box}. So {digits} alone can't fill them.",
            cells=cells(pattern.cells),
            box=house(_odd_box(s, pattern)),
            digits=digits(pattern.digits),
        )


def guardians(s: Facts) -> Sentences:
    for part in s.parts("guardian"):
        text = N_("One of their other candidates, the guardians, must be true: {guardians}.")
        if len(part.candidates) == 1:
            text = N_("Their only other candidate, the guardian, is {guardians}.")
        yield _(text, guardians=in_cells(part.candidates, "or"))


def _odd_box(s: Facts, pattern: Part) -> House:
    diagonals: dict[House, list[Cell]] = {}
    for cell in pattern.cells:
        diagonals.setdefault(s.shared([cell])[0], []).append(cell)
    rising = {
        box: sum(upper.column > lower.column for upper, lower in combinations(diagonal, 2)) % 2
        for box, diagonal in diagonals.items()
    }
    return min(rising, key=lambda box: list(rising.values()).count(rising[box]))
