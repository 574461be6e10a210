"""Pointing and claiming."""

from sudokit.core.words import N_, _
from sudokit.messages.phrases import cells, house, houses
from sudokit.reports.facts import Facts, Lessons, Sentences

_POINTING = N_(
    "When a digit's places in a box all lie in one row or column, the box will put that digit in that line, "
    "so it can't be anywhere else in the line."
)
_CLAIMING = N_(
    "When a digit's places in a row or column all lie in one box, the line will put that digit in that box, "
    "so it can't be anywhere else in the box."
)
_DIRECT = N_(
    "In the direct form, that leaves the digit one place in a third row, column or box, and you write it in "
    "at once."
)
LESSONS: Lessons = {
    "pointing": _POINTING,
    "claiming": _CLAIMING,
    "direct-pointing": (_POINTING, _DIRECT),
    "direct-claiming": (_CLAIMING, _DIRECT),
}


def pattern(s: Facts) -> Sentences:
    text = N_("In {base}, {digit} can only go in {cells}, which all lie in {cover}.")
    if len(s.members) == 2:
        text = N_("In {base}, {digit} can only go in {cells}, which both lie in {cover}.")
    yield _(
        text, base=house(s.bases[0]), digit=s.digit, cells=cells(s.members, "or"), cover=house(s.covers[0])
    )


def reason(s: Facts) -> Sentences:
    text = N_("Whichever it is, that is the {digit} of {cover}, so no other cell there can be {digit}.")
    yield _(text, digit=s.digit, cover=house(s.covers[0]))
    if s.placements:
        text = N_("That rules out {cells} and leaves {digit} one place in {house}.")
        third = s.houses_of(s.counts[-1].truths)
        yield _(text, cells=cells(s.counts[0].eliminations), digit=s.digit, house=houses(third))
