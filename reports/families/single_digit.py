"""Two strong links on one digit."""

from sudokit.core.words import N_, _
from sudokit.messages.phrases import as_sentence, cells, first_and_rest, house
from sudokit.reports.facts import Facts, Lessons, Sentences

_ENDS = N_(
    "The joined ends can't both hold the digit, so one of the two far ends does, and a cell that sees both "
    "far ends can't."
)
_SKYSCRAPER = N_(
    "A digit has just two places in each of two rows, and one end of each lies in the same column (or the "
    "other way round)."
)
_KITE = N_(
    "A digit has just two places in a row and just two in a column, and one end of each lies in the same box."
)
_TURBOT = N_(
    "A digit has just two places in each of two rows, columns or boxes, and an end of one pair sees an end "
    "of the other."
)
_RECTANGLE = N_(
    "In one box, a digit's places all lie on one row and one column, which leaves an empty rectangle. Find "
    "a line with just two places for the digit, one of them in line with that cross. Then the digit is "
    "either at the line's far end or on the other arm of the cross, and a cell that sees both loses it."
)
_DUAL = N_(
    "In the dual form the same box serves twice, with row and column swapped, and removes two candidates."
)
LESSONS: Lessons = {
    "skyscraper": (_SKYSCRAPER, _ENDS),
    "two-string-kite": (_KITE, _ENDS),
    "dual-two-string-kite": (_KITE, _ENDS, _DUAL),
    "empty-rectangle": _RECTANGLE,
    "dual-empty-rectangle": (_RECTANGLE, _DUAL),
    "turbot-fish": (_TURBOT, _ENDS),
}


def pattern(s: Facts) -> Sentences:
    # Two places of a line may be all those of a box too, but the pattern is named for its lines.
    places = {}
    for link in (link for chain in s.chains for link in chain.links):
        assert link.house
        ends = link.start + link.end
        whole = (
            home
            for home in s.houses("base")
            if {*s.position.in_house(home, ends[0].digit).members} == {*ends}
        )
        places[next(whole, link.house)] = ends
    texts = first_and_rest(
        N_("In {house}, {digit} can only go in {cells}"), N_("in {house}, only in {cells}")
    )
    yield as_sentence(
        _(next(texts), house=house(home), digit=s.digit, cells=cells(ends, "or"))
        for home, ends in places.items()
    )


def reason(s: Facts) -> Sentences:
    texts = first_and_rest(
        N_("Since {cells} share {house}, at most one of them is {digit}."),
        N_("Likewise, since {cells} share {house}, at most one of them is {digit}."),
    )
    for one, two in (chain.links for chain in s.chains):
        joined = one.end + two.start
        yield _(next(texts), cells=cells(joined), house=house(s.shared(joined)[0]), digit=s.digit)
        text = N_("That puts {a_digit} in {cells}, and a cell that sees all of those can't have it.")
        if len(two.end) == 1:
            text = N_("That puts {a_digit} in {cells}, and a cell that sees both can't have it.")
        yield _(text, a_digit=s.a_digit, cells=cells(one.start + two.end, "or"))
