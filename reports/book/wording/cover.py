"""The words on the cover."""

from itertools import pairwise

from sudokit.core.words import _, ngettext
from sudokit.messages.phrases import paragraph
from sudokit.reports.book.model import Book
from sudokit.reports.book.wording.names import Words, level_range, puzzle_count
from sudokit.reports.book.wording.rules import may_need_sums


def cover(book: Book) -> Words:
    design, entries = book.design, book.entries
    features = {
        _("Every puzzle has exactly one solution"): True,
        _("Lessons with worked diagrams"): any(chapter.example for chapter in book.chapters),
        _("Hints for when you are stuck"): any(entry.hint for entry in entries),
        _("Step-by-step solutions online"): design.qr,
        _("Large print throughout"): design.large_print,
        _("All the answers at the back"): "answers" not in design.omit,
    }
    levels = level_range(entries, capitals=False)
    return {
        "under-the-count": ngettext("puzzle", "puzzles", len(entries)),
        "large-print": _("Large print"),
        "headline": _("{puzzles}, {levels}", puzzles=puzzle_count(book), levels=levels),
        "blurb": _blurb(book),
        "features": [feature for feature, applies in features.items() if applies],
    }


def _blurb(book: Book) -> str:
    if book.design.for_children and may_need_sums(book.puzzles):
        return _("Grab a pencil and be a puzzle detective! Follow the clues: look, think and find.")
    if book.design.for_children:
        return _(
            "Grab a pencil and be a puzzle detective! There are no sums to do: just look, think and find."
        )
    grades = [entry.rating.difficulty for entry in book.entries]
    grows = len({entry.rating.level for entry in book.entries}) > 1 and all(
        a <= b for a, b in pairwise(grades)
    )
    opening = _("Sharpen a pencil and settle in. Each puzzle is graded by how hard people find it.")
    if any(entry.rating.minutes is None for entry in book.entries):
        opening = _("Sharpen a pencil and settle in. Each puzzle is graded by the reasoning that it takes.")
    return paragraph(
        [
            opening,
            _("The challenge grows with you from the first page to the last.") if grows else "",
        ]
    )
