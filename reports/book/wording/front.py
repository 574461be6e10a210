"""The words of the pages before the first chapter."""

from sudokit.core.model.alphabets import SHAPES
from sudokit.core.words import _
from sudokit.messages.phrases import house, paragraph
from sudokit.messages.technique_names import technique_name
from sudokit.reports.book.model import Book, Example
from sudokit.reports.book.teaching import BASICS
from sudokit.reports.book.wording.names import Words, run_in
from sudokit.reports.book.wording.rules import houses_and_sight, numbering, rules_of
from sudokit.reports.reading.cross_hatching import single_of
from sudokit.reports.wording import Explanation, explanation, lesson


def front_matter(book: Book) -> Words:
    return {
        "copyright": _("Copyright © {year} {owner}", year="{year}", owner="{owner}"),
        "rights": _(
            "All rights reserved. You may copy these pages to solve the puzzles yourself. Any other copying"
            " needs the publisher’s permission."
        ),
        "published-by": _("Published by {publisher}", publisher="{publisher}"),
        "isbn": _("ISBN {isbn}", isbn="{isbn}"),
        "colophon": _(
            "Graded and typeset with Sudokit. Every puzzle has been checked to have exactly one solution."
        ),
        "contents": _("Contents"),
        "introduction": _("Introduction"),
        **_how_to_play(book),
    }


def first_move(sample: Example, for_children: bool) -> Explanation:
    single = single_of(sample.position, sample.step)
    if not for_children or not single or not single.house:
        return explanation(sample.position, sample.step)
    symbol = sample.position.symbols[single.placed.digit - 1]
    return Explanation(
        _("The shaded part, {house}, still needs its {symbol}.", house=house(single.house), symbol=symbol),
        reason=_(
            "It can’t go in a square with a cross, because that square is in line with a circled {symbol}.",
            symbol=symbol,
        ),
        result=_("Only the square with a frame is left, so the {symbol} goes there!", symbol=symbol),
    )


def _how_to_play(book: Book) -> Words:
    design, puzzles = book.design, book.puzzles
    teaches, for_children = any(chapter.example for chapter in book.chapters), design.for_children
    names_cells = teaches or any(entry.hint for entry in book.entries) or not for_children
    basics = [[run_in(technique_name(each)), lesson(each, "singles")] for each in BASICS]
    return {
        "how-to-play": _("How to play"),
        "rules": rules_of(puzzles, for_children) + _stand_ins(book),
        "finding-your-way": _("Finding your way"),
        "numbering": numbering({puzzle.geometry for puzzle in puzzles}, for_children)
        if names_cells
        else None,
        "houses": houses_and_sight(puzzles) if teaches else None,
        "basic-moves": _("Three basic moves"),
        "basics": basics if teaches else [],
        "when-stuck": _("When you are stuck"),
        "advice": _advice(book),
        "online": _(
            "To see a puzzle solved one step at a time, scan its code, or go to {address}",
            address="{address}",
        ),
        "about-levels": _("Levels and times") if book.gives_times else _("Levels"),
        "meter": _meter(book),
        "first-move": _("A first move"),
        "first-lesson": _("Let’s do one together.") if for_children else book.sample.lesson,
    }


def _stand_ins(book: Book) -> list[str]:
    """Lessons and the glossary speak of digits, whatever the puzzles show."""
    speaks_of_digits = any(chapter.example for chapter in book.chapters) or any(
        entry.hint and entry.hint.terms for entry in book.entries
    )
    has_others = any(entry.puzzle.alphabet in (SHAPES, "A-P") for entry in book.entries)
    if has_others and (speaks_of_digits or not book.design.for_children):
        return [_("Where this book says <em>digit</em>, it means whichever symbols the puzzle uses.")]
    return []


def _advice(book: Book) -> str:
    if book.design.for_children:
        marks = _(
            "You never have to guess. Find a row or a column that is nearly full, and ask what is missing."
            " Use a pencil, so that you can rub out. If one part is tricky, try another and come back."
        )
        hints = _("Still stuck? There is a hint for every puzzle, from page\xa0{hints}.", hints="{hints}")
    else:
        marks = _(
            "In each empty cell, pencil in the digits that could still go there. These are its"
            " <em>candidates</em>. Rub them out as you place digits: when a cell has only one left, write"
            " it in."
        )
        hints = _(
            "If that is not enough, turn to the hints on page\xa0{hints}. They say where to look and what to"
            " look for, and leave the finding to you.",
            hints="{hints}",
        )
    answers = _("The answers start on page\xa0{answers}.", answers="{answers}")
    has_hints, has_answers = any(entry.hint for entry in book.entries), "answers" not in book.design.omit
    return paragraph([marks, hints * has_hints, answers * has_answers])


def _meter(book: Book) -> str:
    if book.design.for_children:
        scale = _("Each puzzle has a little bar like these. A longer black bar means a trickier puzzle.")
    else:
        scale = _(
            "A puzzle’s level is shown by its name and by a bar: the longer the black part, the harder."
        )
    rising = _("Within a chapter, the puzzles get harder as you go.")
    guide = _("The time given is what a regular solver might take. It is a guide, and not a target.")
    is_rising = all(chapter.is_rising for chapter in book.chapters)
    return paragraph([scale, rising * is_rising, guide * book.gives_times])
