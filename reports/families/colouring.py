"""Colouring. A and B are the colours of one cluster, C and D those of a second."""

from itertools import product

from sudokit.core.geometry import Candidate
from sudokit.core.words import N_, _
from sudokit.messages.phrases import cells, digits, houses, in_cells
from sudokit.reports.facts import Facts, Lessons, Sentences

LESSONS: Lessons = {
    "simple-colouring": N_(
        "Pick a digit. Wherever it has just two places in a row, column or box, give them opposite colours, "
        "and spread on from there. One colour is all true and the other all false. So a colour that appears "
        "twice in a house is false, and so is a candidate that sees both colours."
    ),
    "multi-colouring": N_(
        "Colour two separate clusters of one digit, as in Simple Colouring. If a colour of one sees a "
        "colour of the other, they can't both be true, so one of their opposites is. A colour that sees "
        "both colours of the other cluster is false."
    ),
    "3d-medusa": N_(
        "Colour as in Simple Colouring, but also cross to another digit in any cell with just two "
        "candidates. One colour is all true. A colour that clashes with itself or empties a cell is false, "
        "and so is a candidate that clashes with both colours."
    ),
}
_OPPOSITE = {"A": "B", "B": "A", "C": "D", "D": "C"}


def pattern(s: Facts) -> Sentences:
    text = N_("Wherever {digit} has just two places in a row, column or box, give the two opposite colours.")
    if s.id == "3d-medusa":
        text = N_(
            "Wherever a cell has just two candidates, or a digit has just two places in a row, column or "
            "box, give the two opposite colours."
        )
    yield _(text, digit=s.digit)
    a, b, c, d = map(in_cells, _colours(s).values())
    yield _("Colour A is {a}; colour B is {b}.", a=a, b=b)
    if c:
        yield _("In a second cluster, colour C is {c}; colour D is {d}.", c=c, d=d)


def reason(s: Facts) -> Sentences:
    if s.part("colour c"):
        yield _("In each cluster, one colour is all true.")
        yield from _two_clusters(s)
        return
    yield _("One colour is all true and the other all false.")
    if clash := s.part("clash"):
        yield _(
            "Colour A has {clash}, which can't both be true, so A is the false one.", clash=in_cells(clash)
        )
    elif emptied := s.houses("emptied house"):
        text = N_("Colour A would leave {house} no place for {digit}, so A is the false one.")
        yield _(text, house=houses(emptied), digit=digits(s.part("emptied")))
    elif cell := cells(s.part("emptied")):
        yield _("Colour A would leave {cell} with no candidate, so A is the false one.", cell=cell)
    else:
        yield _("So a candidate that clashes with both colours is false.")


def _colours(s: Facts) -> dict[str, list[Candidate]]:
    return {letter: s.part(f"colour {letter.lower()}") for letter in _OPPOSITE}


def _two_clusters(s: Facts) -> Sentences:
    colours = _colours(s)
    meet = {(one, two): cells(s.clash(colours[one], colours[two])) for one, two in product("AB", "CD")}
    if sorted(colours["A"]) == sorted(s.eliminations) and meet["A", "D"]:
        yield _("Colour A sees both C ({c}) and D ({d}), so A is false.", c=meet["A", "C"], d=meet["A", "D"])
        return
    text = N_(
        "{one} and {two} see each other at {cells}, so {first} or {second} is true, and a cell that sees "
        "both {first} and {second} can't be {digit}."
    )
    for (one, two), at in meet.items():
        if at:
            yield _(
                text, one=one, two=two, cells=at, first=_OPPOSITE[one], second=_OPPOSITE[two], digit=s.digit
            )
