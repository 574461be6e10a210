"""Aligned exclusion."""

from sudokit.core.words import N_, _
from sudokit.messages.phrases import cells, in_cells
from sudokit.reports.facts import Facts, Lessons, Sentences

LESSONS: Lessons = {
    "aligned-pair-exclusion": N_(
        "Take two cells and list every combination of their candidates. Strike out those that repeat a "
        "digit in cells that see each other, and those that would use up all the candidates of a cell that "
        "sees both. A candidate that is in no combination left is false."
    ),
    "aligned-triple-exclusion": N_(
        "Take three cells and list every combination of their candidates. Strike out those that repeat a "
        "digit in cells that see each other, and those that would use up all the candidates of a cell that "
        "sees all three. A candidate that is in no combination left is false."
    ),
}


def pattern(s: Facts) -> Sentences:
    yield _("List the ways to fill {cells} together.", cells=s.with_options(s.part("base")))
    if excluders := s.with_options(s.part("excluder")):
        pair = len(s.parts("base")) == 2
        yield _(N_("They both see {cells}.") if pair else N_("They all see {cells}."), cells=excluders)


def reason(s: Facts) -> Sentences:
    text = N_("Every way that has {removed} either repeats a digit in cells that see each other.")
    if excluders := s.part("excluder"):
        text = N_(
            "Every way that has {removed} either repeats a digit in cells that see each other or leaves "
            "{cells} with no candidate."
        )
    yield _(text, removed=in_cells(s.eliminations, "or"), cells=cells(excluders, "or"))
