"""The words of chapter openers, lessons and the captions of grids."""

from collections import Counter

from sudokit.core.words import N_, _, by_count, ngettext, number, pgettext
from sudokit.reports.book.model import Chapter, Entry, Example
from sudokit.reports.book.wording.names import Words, from_to, kind_name, level_range, minutes_of, run_in
from sudokit.reports.book.wording.rules import added_rules
from sudokit.reports.book.wording.spotting import how_to_spot

MOST_NAMED_TECHNIQUES = 6
# Any of these may open the first chapter, so none compares with what went before.
_OPENINGS = {
    "beginner": N_(
        "A gentle start. There is always a digit to be found by looking along the rows and columns."
    ),
    "easy": N_(
        "These need only a sharp eye. Take one digit at a time and look for its last place in a box, row or"
        " column. If none shows, pick a cell and ask what could go in it."
    ),
    "medium": N_(
        "Expect to pause and search. A few pencil marks will help you to see where a digit is confined."
    ),
    "hard": N_(
        "The easy moves run out, or hide well. Keep your pencil marks tidy, and look for the patterns that"
        " they make."
    ),
    "expert": N_(
        "These call for full pencil marks and patience. One hard-won elimination may be all that opens the"
        " grid."
    ),
    "extreme": N_(
        "The hardest of all. Be ready to follow a long line of reasoning across the grid, and then to do it"
        " again."
    ),
}
_WITH_CAGES = N_(
    "Start with the cages that have the fewest ways to make their sums. Every row, column and box has the"
    " same total, so the cages that nearly fill one can give away a cell."
)
_WITH_CLUES = N_(
    "The usual rules alone won’t finish these. Start where the added rule leaves the least choice, and come"
    " back to it after each digit that you place."
)
_CHILDRENS_OPENINGS = {
    "beginner": N_("Ready? Look along each row and down each column, and find what is missing."),
    "easy": N_("Look closely! Pick an empty square, and work out everything that can’t go in it."),
}
_CHILDRENS_CHALLENGE = N_(
    "These are real brain-stretchers. Take your time, and make tiny notes in the squares."
)


def chapter(chapter: Chapter, place: int, first: int, for_children: bool) -> Words:
    """`first` is the number of its first puzzle."""
    entries, count = chapter.entries, len(chapter.entries)
    numbers = f"{first}–{first + count - 1}" if count > 1 else str(first)
    minutes = sorted(filter(None, map(minutes_of, entries)))
    return {
        "name": chapter_name(place),
        "in-contents": ngettext("Puzzle {numbers}", "Puzzles {numbers}", count, numbers=numbers),
        "opening": _opening(chapter, for_children),
        "rules": added_rules([entry.puzzle for entry in entries], for_children),
        "puzzles": [_("Puzzles"), numbers],
        "grid": [_("Grid"), kind_name(entries[0].puzzle)],
        "level": [_("Level"), level_range(entries)],
        "minutes": [_("Minutes"), from_to(number(minutes[0]), number(minutes[-1]))] if minutes else None,
        "key-steps": [_("Key steps"), _key_steps(chapter)],
        "comma": pgettext("between the items of a list", ", "),
    }


def chapter_name(place: int) -> str:
    return _("Chapter {number}", number=place)


def lesson(chapter: Chapter, example: Example) -> Words:
    return {
        "name": example.name,
        "how-it-works": _("How it works"),
        "lesson": example.lesson,
        "how-to-spot": _("How to spot it"),
        "spotting": how_to_spot(example.step.technique, example.step.family),
        "in-the-diagram": _("In the diagram"),
        "worked": _("{technique}: a worked example", technique=example.name),
        "also-needed": _("You will also need"),
        "also": [[run_in(term.name), term.lesson] for term in chapter.also],
    }


def expected_time(entry: Entry, roomy: bool) -> str | None:
    if (minutes := minutes_of(entry)) is None:
        return None
    return by_count("About {count}\xa0min", minutes) if roomy else by_count("{count}\xa0min", minutes)


def references(hint_page: int | None, answer_page: int | None) -> list[str]:
    hint = [_("Hint p.\xa0{page}", page=hint_page)] if hint_page else []
    return hint + ([_("Answer p.\xa0{page}", page=answer_page)] if answer_page else [])


def own_time() -> str:
    return _("My time")


def _opening(chapter: Chapter, for_children: bool) -> str | None:
    if chapter.example:
        return _(
            "Each of these puzzles needs {technique} at least once, and no technique that the book has not"
            " taught by then. The lesson comes first.",
            technique=chapter.example.name,
        )
    if clues := chapter.entries[0].puzzle.geometry.clauses.values():
        return _(_WITH_CAGES if any(clue.tiles for clue in clues) else _WITH_CLUES)
    level, *others = {entry.rating.level for entry in chapter.entries}
    if others:
        return None
    return _(_CHILDRENS_OPENINGS.get(level, _CHILDRENS_CHALLENGE) if for_children else _OPENINGS[level])


def _key_steps(chapter: Chapter) -> list[str]:
    """The commonest of the puzzles' hardest techniques, easiest first."""
    keys = Counter(entry.hint.terms[-1] for entry in chapter.entries if entry.hint and entry.hint.terms)
    return list(dict.fromkeys(term.name for term, _times in sorted(keys.most_common(MOST_NAMED_TECHNIQUES))))
