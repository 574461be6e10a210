"""What kinds of puzzle, levels, counts and days are called, wherever in a book they stand."""

from collections.abc import Iterable
from datetime import date
from typing import Any

from sudokit.core.model.puzzle import Puzzle
from sudokit.core.model.results import LEVELS
from sudokit.core.words import N_, _, ngettext, pgettext, with_commas
from sudokit.messages.phrases import level_name, sentence, side_by_side
from sudokit.messages.variants import variant_names
from sudokit.reports.book.model import Book, Entry

Words = dict[str, Any]
PAGE = "{page}"

# Whole dates, since a month's name may change its form in one.
_DATES = (
    N_("{day} January {year}"),
    N_("{day} February {year}"),
    N_("{day} March {year}"),
    N_("{day} April {year}"),
    N_("{day} May {year}"),
    N_("{day} June {year}"),
    N_("{day} July {year}"),
    N_("{day} August {year}"),
    N_("{day} September {year}"),
    N_("{day} October {year}"),
    N_("{day} November {year}"),
    N_("{day} December {year}"),
)


def kind_name(puzzle: Puzzle, sized: bool = True) -> str:
    """Such as `6×6` or `9×9 Jigsaw`."""
    kinds = [*variant_names(puzzle.geometry), *[_("Sukaku")] * bool(puzzle.clue_marks)]
    return side_by_side(
        filter(None, [dimensions(puzzle.size) * (sized and not puzzle.geometry.grids), with_commas(kinds)])
    )


def chapter_title(puzzle: Puzzle, subject: str | None) -> str:
    """For puzzles like this one, perhaps of one level or technique. The usual size goes without saying."""
    if subject:
        kind = kind_name(puzzle, sized=puzzle.size != 9)
        title = pgettext("chapter title", "{subject} {kind}", subject=subject, kind=kind) if kind else subject
        return sentence(title)
    if kind_name(puzzle, sized=False):
        return kind_name(puzzle)
    return _("{size} Sudoku", size=dimensions(puzzle.size))


def shared(book: Book) -> Words:
    volume = book.imprint.volume
    return {
        "levels": level_labels(),
        "level-range": level_range(book.entries),
        "count": puzzle_count(book),
        "volume": _("Volume {number}", number="{number}") if volume else None,
    }


def level_labels() -> list[str]:
    return [sentence(level_name(level)) for level in LEVELS]


def dated(day: date, caption: str) -> str:
    written = _(_DATES[day.month - 1], day=day.day, year=day.year)
    return (
        pgettext("over a puzzle", "{date}: {caption}", date=written, caption=caption) if caption else written
    )


def run_in(technique: str) -> str:
    return pgettext("a name that opens a paragraph", "{technique}.", technique=technique)


def dimensions(size: int) -> str:
    return f"{size}×{size}"


def puzzle_count(book: Book) -> str:
    return ngettext("{count} puzzle", "{count} puzzles", len(book.entries))


def minutes_of(entry: Entry) -> int | None:
    """None for a kind of puzzle that nobody has been timed on."""
    return None if entry.rating.minutes is None else max(1, round(entry.rating.minutes))


def from_to(first: str, last: str) -> str:
    return first if first == last else _("{first} to {last}", first=first, last=last)


def level_range(entries: Iterable[Entry], capitals: bool = True) -> str:
    levels = sorted((entry.rating.level for entry in entries), key=LEVELS.index)
    ends = map(level_name, (levels[0], levels[-1]))
    return from_to(*(map(sentence, ends) if capitals else ends))
