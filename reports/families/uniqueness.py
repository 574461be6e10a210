"""Deadly patterns. The *roof* is the cells that have extra candidates."""

from sudokit.core.words import N_, _, ngettext
from sudokit.messages.phrases import cells, cells_of, digits, houses, in_cells
from sudokit.reports.facts import Facts, Lessons, Sentences

_RECTANGLE = N_(
    "Four cells in two rows, two columns and two boxes can't all end up with the same two digits: the "
    "digits could swap, and a proper puzzle has only one solution."
)
_AVOIDABLE = N_(
    "Four cells in two rows, two columns and two boxes, none of them a given, can't end up with just two "
    "digits, or the digits could swap. That holds even for cells that you have already filled."
)
_LOOP = N_(
    "A ring of four, six or more cells on the same two digits, with two cells in each row, column and box "
    "that it touches, could be filled in two ways. A proper puzzle has one solution, so some cell of the "
    "ring takes another digit."
)
_GRAVE = N_(
    "If every empty cell had two candidates, and every digit two places in each row, column and box, the "
    "puzzle could not have exactly one solution. So one of the extra candidates that prevent this is true."
)
_TYPE_1 = N_("If only one cell has other candidates, it must take one of those.")
_TYPE_2 = N_("If the only extra candidate is one digit, a cell that sees all its places can't have it.")
_TYPE_3 = N_(
    "If the cells with extras share a house, treat their extras as one cell, which can form a naked pair, "
    "triple or quad with other cells there."
)
_TYPE_4 = N_(
    "If the two cells with extras are the only places in a house for one of the pattern's digits, neither "
    "can take its other one."
)
_TYPE_5 = N_("In type 5 the extras lie in opposite corners, or in three.")
_TYPE_6 = N_(
    "If two opposite corners have extras, and one of the two digits has no other place in the rectangle's "
    "rows and columns, that digit can't go in those corners."
)
_HIDDEN = N_(
    "Start from a corner with just the two digits. If one digit has no place outside the rectangle in the "
    "row and column of the opposite corner, that corner can't take the other digit."
)
_FOURTH = N_("With three corners filled, the fourth can't take the digit that completes the pattern.")
LESSONS: Lessons = {
    "unique-rectangle-1": (_RECTANGLE, _TYPE_1),
    "unique-rectangle-2": (_RECTANGLE, _TYPE_2),
    "unique-rectangle-3": (_RECTANGLE, _TYPE_3),
    "unique-rectangle-4": (_RECTANGLE, _TYPE_4),
    "unique-rectangle-5": (_RECTANGLE, _TYPE_2, _TYPE_5),
    "unique-rectangle-6": (_RECTANGLE, _TYPE_6),
    "hidden-rectangle": (_RECTANGLE, _HIDDEN),
    "avoidable-rectangle-1": (_AVOIDABLE, _FOURTH),
    "avoidable-rectangle-2": (_AVOIDABLE, _TYPE_2),
    "unique-loop": _LOOP,
    "bug": _GRAVE,
    "bug-1": (_GRAVE, N_("In BUG+1 there is just one such cell, and it takes its extra.")),
    "bug-2": (_GRAVE, _TYPE_2),
    "bug-3": (_GRAVE, _TYPE_3),
    "bug-4": (_GRAVE, _TYPE_4),
}


def pattern(s: Facts) -> Sentences:
    assert s.deadly
    if s.id.startswith("bug"):
        yield ngettext(
            "Without one extra candidate in {cells}, every empty cell would have two candidates and "
            "every digit two places in each house.",
            "Without a few extra candidates in {cells}, every empty cell would have two candidates and "
            "every digit two places in each house.",
            len(s.deadly.escapes),
            cells=cells(s.deadly.escapes),
        )
        yield _("Such a grid never has exactly one solution.")
    else:
        text = N_(
            "If {cells} held only {digits}, the two digits could swap places and the puzzle would have two "
            "solutions."
        )
        yield _(text, cells=cells(s.deadly.pattern), digits=digits(s.deadly.pattern))


def reason(s: Facts) -> Sentences:
    assert s.deadly
    extras, roof, confined = s.deadly.escapes, cells_of(s.deadly.escapes), s.part("conjugate")
    homes = houses(s.houses("house"))
    if len(roof) == 1:
        text = N_("This puzzle has one solution, so {cells} must be {digits}.")
    elif confined:
        text = N_("This puzzle has one solution, so {cells} must take some other digit.")
    else:
        text = N_("This puzzle has one solution, so there must be {extras}.")
    yield _(text, cells=cells(roof, "or"), digits=digits(extras, "or"), extras=in_cells(extras, "or"))
    if subset := s.part("subset"):
        text = N_("With {cells}, that uses up {digits} in {houses}.")
        yield _(text, cells=s.with_options(subset), digits=digits(subset), houses=homes)
    elif subset := s.part("hidden-subset"):
        text = N_(
            "That takes up one of {roof}. In {houses}, the digits {digits} then need the other one and all "
            "of {cells}, which leaves no room there for anything else."
        )
        hidden = digits(truth.digit for truth in s.truths if truth.house and truth.digit)
        yield _(text, roof=cells(roof), houses=homes, digits=hidden, cells=cells(subset))
    elif confined:
        text = N_("In {houses}, {digit} can only go in {cells}.")
        yield _(text, houses=homes, digit=digits(confined), cells=cells(confined, "or"))
        if len(set(s.houses("house"))) == 1:
            yield _(
                "So one of the two is {digit} and the other takes an extra digit.", digit=digits(confined)
            )
        else:
            text = N_(
                "So {a_digit} in {cells} would force that very pattern of {digits} on all four corners."
            )
            yield _(
                text, a_digit=s.a_digit, cells=cells(s.eliminations, "or"), digits=digits(s.deadly.pattern)
            )
    elif len(roof) == 2:
        yield _("A cell that sees both can't be {digit}.", digit=s.digit)
    elif len(roof) > 2:
        yield _("A cell that sees all of those can't be {digit}.", digit=s.digit)
