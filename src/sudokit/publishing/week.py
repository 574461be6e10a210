"""Which puzzle goes on which day."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from random import Random

from sudokit.core.errors import SudokitError
from sudokit.core.model.results import LEVELS
from sudokit.generator.seeds import seed_from
from sudokit.publishing.book_file import MOST_PUZZLES, checked
from sudokit.reports.book.model import Entry

OFF = "off"
THURSDAY, SUNDAY = 3, 6


def rising_week(levels: Sequence[str]) -> list[str]:
    """Monday to Saturday share the levels, and the easier get any spare days. Sunday has Thursday's."""
    share, spare = divmod(SUNDAY, len(levels))
    week = [level for place, level in enumerate(levels) for _ in range(share + (place < spare))]
    return [*week, week[THURSDAY]]


def read_week(week: str | Sequence[str]) -> list[str]:
    names = [name.strip().lower() for name in (week.split(",") if isinstance(week, str) else week)]
    if len(names) != 7:
        raise SudokitError(
            f"a week has seven levels, Monday first, not {len(names)}: each is {', '.join(LEVELS)} or {OFF}"
        )
    return [name if name == OFF else checked({"levels": [name]})["levels"][0] for name in names]


def dates(start: date | str | None, days: int | None) -> list[date]:
    """From today, and for a year, unless more is said."""
    try:
        first = date.fromisoformat(str(start or date.today()))
    except ValueError:
        raise SudokitError(f"the start must be a date such as 2030-01-31, not {start!r:.40}") from None
    if days is not None and not 1 <= days <= MOST_PUZZLES:
        raise SudokitError(f"the number of days must be from 1 to {MOST_PUZZLES:,}, not {days}")
    try:
        found = [first + timedelta(days=later) for later in range(days or 366)]
    except OverflowError:
        raise SudokitError("the dates run past the year 9999") from None
    is_anniversary = (found[-1].month, found[-1].day) == (first.month, first.day)
    return found[:-1] if days is None and is_anniversary else found


def dealt(levels: Mapping[date, str], entries: Sequence[Entry], seed: int) -> dict[date, Entry]:
    """Weekdays that share a level each get their own band of its difficulty, in the order of the week.

    Within a band the order is random, so December is no harder than January.
    """
    random = Random(seed_from("dailies", seed))
    days = sorted(levels, key=lambda day: (LEVELS.index(levels[day]), day.weekday(), random.random()))
    rising = sorted(entries, key=lambda entry: (LEVELS.index(entry.rating.level), entry.rating.difficulty))
    return dict(sorted(zip(days, rising, strict=True), key=lambda pair: pair[0]))
