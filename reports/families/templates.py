"""Templates: every way to place one digit."""

from sudokit.core.words import N_, _
from sudokit.messages.phrases import cells, in_cells
from sudokit.reports.facts import Facts, Lessons, Sentences

_TEMPLATE = N_(
    "A template is one complete way to place a digit: once in every row, column and box. List all the "
    "templates that still fit the grid."
)
LESSONS: Lessons = {
    "template-set": (_TEMPLATE, N_("A cell that is in every one of them takes the digit.")),
    "template-delete": (_TEMPLATE, N_("A cell that is in none of them loses the digit.")),
}


def clue(s: Facts) -> Sentences:
    yield _(
        "List every way to place all the remaining {digit}s, one in each row, column and box.", digit=s.digit
    )


def pattern(s: Facts) -> Sentences:
    yield from clue(s)
    if taken := in_cells(s.part("taken")):
        yield _(
            "The same count for the other digits puts {taken}, so keep clear of those cells.", taken=taken
        )
    yield _("Between them, those ways use only {cells}.", cells=cells(s.part("template")))


def reason(s: Facts) -> Sentences:
    if s.placements:
        yield _("The solution is one of them, and all of them use {cells}.", cells=cells(s.placements))
    else:
        yield _(
            "The solution is one of them, and none of them uses {cells}.", cells=cells(s.eliminations, "or")
        )
