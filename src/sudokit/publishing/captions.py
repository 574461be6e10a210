"""The publisher's dates and captions, dealt to the puzzles in the book's order."""

from collections.abc import Iterator
from datetime import date, timedelta
from itertools import islice, zip_longest

from sudokit.core.errors import SudokitError
from sudokit.publishing.settings import Settings
from sudokit.reports.book.wording.names import dated

_FRIDAY = 4


def captions_for(count: int, settings: Settings) -> list[str]:
    """One for each puzzle, perhaps empty."""
    if settings.captions and len(settings.captions) != count:
        raise SudokitError(
            f"there are {len(settings.captions):,} captions, but the book has {count:,} puzzles"
        )
    texts = list(settings.captions) or [""] * count
    if not settings.first_date:
        return texts
    try:
        days = list(islice(_days(settings.first_date, settings.every), count))
    except OverflowError:
        raise SudokitError("the dates would run past the year 9999") from None
    return [dated(day, text) for day, text in zip_longest(days, texts)]


def _days(day: date, every: str) -> Iterator[date]:
    while True:
        if every != "weekday" or day.weekday() <= _FRIDAY:
            yield day
        day += timedelta(7 if every == "week" else 1)
