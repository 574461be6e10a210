"""Naked and hidden pairs, triples and quads."""

from sudokit.core.words import N_, _, by_count, message
from sudokit.messages.phrases import cells, digits, houses, number_word, sentence
from sudokit.reports.facts import Facts, Lessons, Sentences


@message
def _naked(size: int) -> str:
    return by_count(
        "When {many} cells of a row, column or box have only {many} candidates between them, those cells "
        "use all those digits up, so no other cell there can have them.",
        size,
        many=number_word(size),
    )


@message
def _hidden(size: int) -> str:
    return by_count(
        "When {many} digits can only go in the same {many} cells of a row, column or box, they fill those "
        "cells, so every other candidate in those cells can go.",
        size,
        many=number_word(size),
    )


_SPARSE = N_("A cell need not show every one of the digits.")
_LOCKED = N_("Here the cells share both a box and a line, so they clear both.")
_DIRECT = N_("In the direct form, that leaves another digit with one place, and you write it in at once.")
LESSONS: Lessons = {
    "naked-pair": _naked(2),
    "naked-triple": (_naked(3), _SPARSE),
    "naked-quad": (_naked(4), _SPARSE),
    "locked-pair": (_naked(2), _LOCKED),
    "locked-triple": (_naked(3), _SPARSE, _LOCKED),
    "hidden-pair": _hidden(2),
    "hidden-triple": _hidden(3),
    "hidden-quad": _hidden(4),
    "direct-hidden-pair": (_hidden(2), _DIRECT),
    "direct-hidden-triple": (_hidden(3), _DIRECT),
}


def pattern(s: Facts) -> Sentences:
    text = N_("In {houses}, the cells {cells} can only hold {digits}.")
    if s.bases:
        text = N_("In {houses}, the digits {digits} can only go in {cells}.")
    yield _(text, houses=_home(s), cells=cells(s.members), digits=digits(s.members))


def reason(s: Facts) -> Sentences:
    size = len(s.truths)
    names = {"many": number_word(size), "houses": _home(s), "digit": s.digit}
    if s.bases:
        why = by_count(
            "{many} digits fill {many} cells, which leaves no room there for any other.", size, **names
        )
    else:
        why = by_count(
            "{many} cells use up {many} digits, in one order or another, so no other cell of {houses} can "
            "have them.",
            size,
            **names,
        )
    yield sentence(why)
    if s.bases and s.placements:
        yield _("Then {digit} has one place left in {houses}.", **names)


def _home(s: Facts) -> str:
    return houses(s.bases[:1] or s.houses_of(link for count in s.counts for link in count.links))
