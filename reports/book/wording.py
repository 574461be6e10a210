"""Every word of a book that is not the publisher's or a step's. Typst only lays them out.

A text may stress words with `<em>` or `<strong>`, and may keep a `{slot}` for Typst to fill: a page's number,
or the publisher's own text, which so never passes for markup.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

from sudokit.core.geometry import Geometry
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.model.results import LEVELS
from sudokit.core.words import N_, _, by_count, listed, ngettext, number, pgettext
from sudokit.messages.phrases import level_name, listed_apart, paragraph, sentence
from sudokit.reports.book.model import Book, Chapter, Entry

Words = dict[str, Any]
PAGE = "{page}"

_LEVEL_OPENINGS = {
    "beginner": N_(
        "A gentle start. There is always a digit to be found by looking along the rows and columns."
    ),
    "easy": N_(
        "Fewer moves are open at a time now. When no digit has an obvious place, pick a cell and ask what"
        " could go in it."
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
_VARIANT_NAMES = {"diagonal": N_("Diagonal"), "jigsaw": N_("Jigsaw"), "windoku": N_("Windoku")}
_VARIANT_RULES = {
    "diagonal": N_(
        "<strong>Diagonal.</strong> Each of the two shaded diagonals also holds every digit once."
    ),
    "windoku": N_("<strong>Windoku.</strong> Each shaded window also holds every digit once."),
    "jigsaw": N_("<strong>Jigsaw.</strong> Irregular regions with bold borders take the place of boxes."),
}
_VARIANT_NUMBERING = {
    "jigsaw": N_("Regions count in the order in which you meet them, reading the grid row by row."),
    "windoku": N_("Windows count in the same way."),
    "diagonal": N_("Diagonal\xa01 starts at the top left."),
}


def kind_name(puzzle: Puzzle, sized: bool = True) -> str:
    """Such as `6×6` or `9×9 Jigsaw`."""
    variant = puzzle.geometry.variant
    names = [_dimensions(puzzle.size)] if sized else []
    if variant != "classic":
        names.append(_(_VARIANT_NAMES[variant]))
    if puzzle.clue_marks:
        names.append(_("Sukaku"))
    return pgettext("between a grid's size and its variants", " ").join(names)


def chapter_title(puzzle: Puzzle, subject: str | None) -> str:
    """For puzzles like this one, perhaps of one level or technique. The usual size goes without saying."""
    if subject:
        kind = kind_name(puzzle, sized=puzzle.size != 9)
        title = pgettext("chapter title", "{subject} {kind}", subject=subject, kind=kind) if kind else subject
        return sentence(title)
    if kind_name(puzzle, sized=False):
        return kind_name(puzzle)
    return _("{size} Sudoku", size=_dimensions(puzzle.size))


def shared(book: Book) -> Words:
    return {
        "levels": [sentence(level_name(level)) for level in LEVELS],
        "level-range": _level_range(book.entries),
        "count": _puzzles(book),
    }


def cover(book: Book) -> Words:
    design, entries = book.design, book.entries
    features = {
        _("Every puzzle has exactly one solution"): True,
        _("A worked diagram for each technique"): any(chapter.example for chapter in book.chapters),
        _("Hints that don’t give the answer away"): any(entry.key for entry in entries),
        _("Step-by-step solutions online"): design.qr,
        _("Large print throughout"): design.large_print,
        _("All the answers at the back"): True,
    }
    return {
        "under-the-count": ngettext("puzzle", "puzzles", len(entries)),
        "large-print": _("Large print"),
        "headline": _(
            "{puzzles}, {levels}", puzzles=_puzzles(book), levels=_level_range(entries, capitals=False)
        ),
        "blurb": _(
            "Sharpen a pencil and settle in. Each puzzle is graded by how hard people find it, so the"
            " challenge grows with you from the first page to the last."
        ),
        "features": [feature for feature, applies in features.items() if applies],
    }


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
        "how-to-play": _("How to play"),
        "rules": rules_of([entry.puzzle for entry in book.entries]),
        "finding-your-way": _("Finding your way"),
        "numbering": _numbering({entry.puzzle.geometry for entry in book.entries}),
        "when-stuck": _("When you are stuck"),
        "advice": _advice(book),
        "online": _(
            "To see a puzzle solved one step at a time, scan its code, or go to {address}",
            address="{address}",
        ),
        "about-levels": _("Levels and times") if book.design.times else _("Levels"),
        "meter": _meter(book.design.times),
        "first-move": _("A first move"),
    }


def chapter(chapter: Chapter, place: int, first: int, techniques: Sequence[str]) -> Words:
    """`first` is the number of its first puzzle."""
    entries, count = chapter.entries, len(chapter.entries)
    numbers = f"{first}–{first + count - 1}" if count > 1 else str(first)
    levels, minutes = {entry.rating.level for entry in entries}, sorted(map(_minutes, entries))
    example = chapter.example
    return {
        "name": _("Chapter {number}", number=place),
        "in-contents": ngettext("Puzzle {numbers}", "Puzzles {numbers}", count, numbers=numbers),
        "opening": _(_LEVEL_OPENINGS[levels.pop()]) if len(levels) == 1 else None,
        "worked": example and _("{technique}: a worked example", technique=example.name),
        "puzzles": [_("Puzzles"), numbers],
        "grid": [_("Grid"), kind_name(entries[0].puzzle)],
        "level": [_("Level"), _level_range(entries)],
        "minutes": [_("Minutes"), _from_to(number(minutes[0]), number(minutes[-1]))],
        "key-steps": [_("Key steps"), techniques],
    }


def captions() -> Words:
    return {
        "hint-page": _("Hint p.\xa0{page}", page=PAGE),
        "answer-page": _("Answer p.\xa0{page}", page=PAGE),
        "puzzle-page": pgettext("over an answer", "page\xa0{page}", page=PAGE),
        "my-time": _("My time"),
        "comma": pgettext("between the items of a list", ", "),
    }


def expected_time(entry: Entry, roomy: bool) -> str:
    minutes = _minutes(entry)
    return by_count("About {count}\xa0min", minutes) if roomy else by_count("{count}\xa0min", minutes)


def back_matter(has_glossary: bool) -> Words:
    about_hints = _(
        "Each hint names the key step in a puzzle and says when and where it is needed, without giving its"
        " result. If you have more cells to go than it says, there are simpler moves still to find."
    )
    see_glossary = _("The techniques are explained from page\xa0{page}.", page=PAGE) if has_glossary else ""
    return {
        "hints": _("Hints"),
        "about-hints": paragraph([about_hints, see_glossary]),
        "techniques": _("The techniques"),
        "about-techniques": _(
            "These are the techniques that the hints name, easiest first. A <em>house</em> is any row, column"
            " or other group of cells that holds each digit once. Two cells <em>see</em> each other if they"
            " share a house."
        ),
        "answers": _("Answers"),
        "about-answers": _("The clues are in bold. Each answer gives the page of its puzzle."),
        "answers-head": _("Answers {numbers}", numbers="{numbers}"),
        "spare-grids": _("Spare grids"),
        "notes": _("Notes"),
    }


def run_in(technique: str) -> str:
    return pgettext("a name that opens a paragraph", "{technique}.", technique=technique)


def _dimensions(size: int) -> str:
    return f"{size}×{size}"


def _puzzles(book: Book) -> str:
    return ngettext("{count} puzzle", "{count} puzzles", len(book.entries))


def _minutes(entry: Entry) -> int:
    return max(1, round(entry.rating.minutes))


def _from_to(first: str, last: str) -> str:
    return first if first == last else _("{first} to {last}", first=first, last=last)


def _level_range(entries: Iterable[Entry], capitals: bool = True) -> str:
    levels = sorted((entry.rating.level for entry in entries), key=LEVELS.index)
    ends = map(level_name, (levels[0], levels[-1]))
    return _from_to(*(map(sentence, ends) if capitals else ends))


def _symbols(symbols: Sequence[str]) -> str:
    """Such as `1 to 9 and A to G`."""
    runs = [list(run) for _is_number, run in groupby(symbols, str.isdigit)]
    return listed(_from_to(run[0], run[-1]) for run in runs)


def rules_of(puzzles: Sequence[Puzzle]) -> list[str]:
    """Paragraphs, with only the rules that these puzzles need."""
    shapes = {puzzle.geometry for puzzle in puzzles}
    boxless = sorted({shape.size for shape in shapes if not shape.box and not shape.regions})
    paragraphs = [_aim(puzzles)]
    if boxless and any(shape.box for shape in shapes):
        sizes = listed(map(_dimensions, boxless))
        paragraphs.append(
            _("The {sizes} grids have no boxes, so only their rows and columns count.", sizes=sizes)
        )
    paragraphs += _for_variants(_VARIANT_RULES, shapes)
    if any(puzzle.clue_marks for puzzle in puzzles):
        paragraphs.append(
            _(
                "<strong>Sukaku.</strong> The small digits are clues: each cell takes one of those"
                " printed in it."
            )
        )
    return paragraphs


def _aim(puzzles: Sequence[Puzzle]) -> str:
    shapes = {puzzle.geometry for puzzle in puzzles}
    alphabets = sorted({(puzzle.size, _symbols(puzzle.symbols)) for puzzle in puzzles})
    digits = _("each of {symbols}", symbols=alphabets[0][1]) if len(alphabets) == 1 else _("each digit")
    if any(shape.box or shape.regions for shape in shapes):
        aim = _(
            "Fill the empty cells so that every row, every column and every area with a bold border holds"
            " {digits} exactly once.",
            digits=digits,
        )
    else:
        aim = _(
            "Fill the empty cells so that every row and every column holds {digits} exactly once.",
            digits=digits,
        )
    by_size = _symbols_by_size(alphabets) if len(alphabets) > 1 else ()
    return paragraph(
        [aim, *by_size, _("There is no arithmetic to do, and each puzzle has just one solution.")]
    )


def _symbols_by_size(alphabets: list[tuple[int, str]]) -> Iterator[str]:
    for size in dict(alphabets):
        used = listed_apart([symbols for length, symbols in alphabets if length == size], "or")
        text = (
            N_("An {size} grid uses {symbols}.") if size in (8, 11) else N_("A {size} grid uses {symbols}.")
        )
        yield _(text, size=_dimensions(size), symbols=used)


def _for_variants(texts: dict[str, str], shapes: set[Geometry]) -> list[str]:
    variants = {shape.variant for shape in shapes}
    return [_(text) for variant, text in texts.items() if variant in variants]


def _numbering(shapes: set[Geometry]) -> str:
    sentences = [
        _(
            "Rows count from the top and columns from the left, so r2c3 is the cell"
            " in row\xa02 and column\xa03."
        )
    ]
    if any(shape.box for shape in shapes):
        sentences.append(_("Boxes count as you would read them, from box\xa01 at the top left."))
    return paragraph(sentences + _for_variants(_VARIANT_NUMBERING, shapes))


def _advice(book: Book) -> str:
    marks = _(
        "In each empty cell, pencil in the digits that could still go there. These are its"
        " <em>candidates</em>. Rub them out as you place digits: when a cell has only one left, write it in."
    )
    hints = _(
        "If that is not enough, turn to the hints on page\xa0{hints}. They say where to look and what to look"
        " for, and leave the finding to you.",
        hints="{hints}",
    )
    answers = _("The answers start on page\xa0{answers}.", answers="{answers}")
    return paragraph([marks, hints if any(entry.key for entry in book.entries) else "", answers])


def _meter(times: bool) -> str:
    squares = _(
        "The more squares are filled, the harder the puzzle. Within a chapter, they get harder as you go."
    )
    guide = _("The time given is what a regular solver might take. It is a guide, and not a target.")
    return paragraph([squares, guide if times else ""])
