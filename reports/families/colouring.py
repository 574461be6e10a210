"""Colouring. A and B are the colours of one cluster, C and D those of a second."""

from itertools import product

from sudokit.core.geometry import Candidate
from sudokit.core.words import N_, _, ngettext
from sudokit.messages.phrases import as_sentence, cells, digits, house, houses, in_cells, symbol
from sudokit.reports.facts import Facts, Lessons, Sentences
from sudokit.reports.families.passages import Passage
from sudokit.reports.reading.colours import Colouring, Tie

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


def links(s: Facts) -> list[Passage]:
    """A Medusa's colours change digit as they spread, so it tells the links that its result rests on."""
    if s.id != "3d-medusa":
        return []
    colouring = Colouring(s.position, s.step)
    ends = s.part("clash")[:2] or [coloured for coloured, _victim in colouring.clashes()]
    lines = [_tie(tie, colouring.letters) for tie in colouring.joining(ends)]
    heading = _("Start from {candidate}.", candidate=in_cells(ends[:1]))
    return [Passage(heading, tuple(enumerate(lines, 1)))] if lines else []


def reason(s: Facts) -> Sentences:
    if s.part("colour c"):
        yield _("In each cluster, one colour is all true.")
        yield from _two_clusters(s)
        return
    yield _("One colour is all true and the other all false.")
    colouring = Colouring(s.position, s.step)
    if clash := s.part("clash"):
        text = N_("Colour A has {clash}, which can't both be true, so A is the false one.")
        homes = s.shared(clash)[:1]
        if homes and digits(clash) == digits(clash[:1]):
            text = N_("Colour A has {clash}, both in {house}, so A is the false one.")
        yield _(text, clash=in_cells(clash), house=houses(homes))
    elif emptied := s.part("emptied"):
        text = N_("Colour A has {causes}, which would leave {cell} with no candidate, so A is the false one.")
        if homes := s.houses("emptied house"):
            text = N_("Colour A has {causes}, which would leave {house} no place for {digit}, so A is false.")
        causes = in_cells(coloured for coloured, _victim in colouring.clashes())
        yield _(text, cell=cells(emptied), house=houses(homes), digit=digits(emptied), causes=causes)
    else:
        yield _("So a candidate that clashes with both colours is false.")
        yield as_sentence(_traps(colouring))


def _tie(tie: Tie, letters: dict[Candidate, str]) -> str:
    start, end = tie.start, tie.end
    text = N_("{cell} is only {digit} ({one}) or {other_digit} ({other}).")
    if tie.house:
        text = N_("In {house}, {digit} is only in {cell} ({one}) or {other_cell} ({other}).")
    return _(
        text, house=tie.house and house(tie.house), cell=start.cell, digit=symbol(start.digit),
        one=letters[start], other_cell=end.cell, other_digit=symbol(end.digit), other=letters[end],
    )  # fmt: skip


def _traps(colouring: Colouring) -> Sentences:
    """One clause for all that the same two candidates rule out."""
    caught: dict[tuple[Candidate | None, ...], list[Candidate]] = {}
    for gone in colouring.step.eliminations:
        caught.setdefault(tuple(colouring.rival(gone, letter) for letter in "AB"), []).append(gone)
    for pair, victims in caught.items():
        a, b = (in_cells(filter(None, [each])) for each in pair)
        yield ngettext(
            "{removed} clashes with {a} (A) and {b} (B)", "{removed} clash with {a} (A) and {b} (B)",
            len(victims), removed=in_cells(victims), a=a, b=b,
        )  # fmt: skip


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
