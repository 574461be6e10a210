"""Search, which is never passed off as logic."""

from sudokit.core.words import N_, _
from sudokit.reports.facts import Facts, Lessons, Sentences

LESSONS: Lessons = {
    "search": N_(
        "This is trial and error, not a technique. When no technique in use applies, the solver tries a "
        "candidate and plays on, guessing again where it must. If every path fails, that candidate is "
        "removed and logic takes over again."
    ),
}


def pattern(s: Facts) -> Sentences:
    text = N_("No technique in use applies here, so this step is search: trial and error in {cell}.")
    yield _(text, cell=s.with_options(s.eliminations))


def reason(s: Facts) -> Sentences:
    yield _("Every path from that guess fails, so the guess is wrong.")
