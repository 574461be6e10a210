"""The words of a worksheet, and of the index of a set of pictures."""

from collections.abc import Sequence
from datetime import date

from sudokit.core.words import N_, _, pgettext
from sudokit.messages.phrases import level_name, sentence
from sudokit.reports.book.model import Entry
from sudokit.reports.book.wording.names import Words, chapter_title
from sudokit.reports.book.wording.rules import rules_of

_WEEKDAYS = (
    N_("Monday"), N_("Tuesday"), N_("Wednesday"), N_("Thursday"), N_("Friday"), N_("Saturday"), N_("Sunday"),
)  # fmt: skip


def worksheet(entries: Sequence[Entry]) -> Words:
    return {
        "name": pgettext("before a line for a pupil to write on", "Name"),
        "date": pgettext("before a line for a pupil to write on", "Date"),
        "rules": rules_of([entry.puzzle for entry in entries]),
        "answers": _("Answers"),
    }


def level_label(entry: Entry) -> str:
    return sentence(level_name(entry.rating.level))


def caption(entry: Entry) -> str:
    """Such as `Easy` or `Hard 6×6 Jigsaw`."""
    return chapter_title(entry.puzzle, level_name(entry.rating.level))


def weekday(day: date) -> str:
    return _(_WEEKDAYS[day.weekday()])
