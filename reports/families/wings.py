"""Wings."""

from sudokit.core.words import N_, _
from sudokit.messages.phrases import cells, digits, houses
from sudokit.reports.facts import Facts, Lessons, Sentences

LESSONS: Lessons = {
    "xy-wing": N_(
        "Find a cell with two candidates, X and Y: the pivot. It sees two more cells, the pincers, one with "
        "only X and Z and the other with only Y and Z. Whichever digit the pivot takes, one pincer becomes "
        "Z, so a cell that sees both pincers can't be Z."
    ),
    "xyz-wing": N_(
        "The pivot has three candidates, X, Y and Z, and sees one cell with only X and Z and one with only "
        "Y and Z. One of the three cells must be Z, so a cell that sees all three can't be."
    ),
    "w-wing": N_(
        "Two cells have only the same two candidates, X and Y. Some row, column or box has just two places "
        "for X, and each of the two cells sees one of them. So the cells can't both be X: one is Y, and a "
        "cell that sees both can't be Y."
    ),
    "wxyz-wing": N_(
        "Four cells have four digits between them. Three of the digits can each be used only once, because "
        "all their cells see each other. So the fourth digit, Z, is used too, and a cell that sees every Z "
        "of the four can't be Z."
    ),
}


def pattern(s: Facts) -> Sentences:
    pincers, link = s.part("pincer"), s.part("link")
    if s.id == "w-wing":
        yield _("{cells} can both only be {digits}.", cells=cells(pincers), digits=digits(pincers, "or"))
        text = N_("In {house}, {digit} can only go in {cells}, and each of those sees one of the two.")
        yield _(text, house=houses(s.houses("base")), digit=digits(link), cells=cells(link, "or"))
    elif s.id == "wxyz-wing":
        text = N_("The four cells {cells} have only four digits between them.")
        yield _(text, cells=s.with_options(s.part("als")))
    else:
        text = N_("The pivot {pivot} sees the two pincers, {pincers}.")
        yield _(text, pivot=s.with_options(s.part("pivot")), pincers=s.with_options(pincers))


def reason(s: Facts) -> Sentences:
    z = s.eliminations[0].digit
    if s.id == "w-wing":
        text = N_("Wherever that {digit} goes, it makes one of {cells} {a_digit}.")
        yield _(text, digit=digits(s.part("link")), cells=cells(s.part("pincer")), a_digit=s.a_digit)
        yield _("So a cell that sees both can't be {digit}.", digit=s.digit)
    elif s.id == "wxyz-wing":
        text = N_("Each of {digits} fits in these cells at most once, which fills only three.")
        yield _(text, digits=digits(each for each in s.part("als") if each.digit != z))
        text = N_("So {cells} is {digit}, and a cell that sees all of those can't be.")
        yield _(text, cells=cells((each for each in s.part("als") if each.digit == z), "or"), digit=s.digit)
    else:
        text = N_(
            "If {pivot} is {x}, then {one} is {z}; if it is {y}, then {other} is {z}. Either way, a cell "
            "that sees both pincers can't be {z}."
        )
        if len(s.part("pivot")) == 3:
            text = N_(
                "If {pivot} is {x}, then {one} is {z}; if it is {y}, then {other} is {z}; or else it is {z} "
                "itself. So a cell that sees all three can't be {z}."
            )
        one, other = (cells(pincer.cells) for pincer in s.parts("pincer"))
        x, y = (digits({*pincer.digits} - {z}) for pincer in s.parts("pincer"))
        yield _(text, pivot=cells(s.part("pivot")), x=x, y=y, z=s.digit, one=one, other=other)
