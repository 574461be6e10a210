"""The words of the pages after the last chapter."""

from sudokit.core.model.alphabets import SHAPES
from sudokit.core.words import _, pgettext
from sudokit.messages.phrases import paragraph
from sudokit.reports.book.model import Book
from sudokit.reports.book.wording.names import PAGE, Words, run_in
from sudokit.reports.book.wording.rules import houses_and_sight


def back_matter(book: Book) -> Words:
    terms = sorted({term for entry in book.entries if entry.hint for term in entry.hint.terms})
    glossary = {run_in(term.name): term.lesson for term in terms if "glossary" not in book.design.omit}
    see_glossary = _("The techniques are explained from page\xa0{page}.", page=PAGE) if glossary else ""
    has_shapes = any(entry.puzzle.alphabet == SHAPES for entry in book.entries)
    has_givens = any(any(puzzle.givens) for puzzle in book.puzzles)
    clues = _("The clues are the darker ones.") if has_shapes else _("The clues are in bold.")
    return {
        "hints": _("Hints"),
        "about-hints": paragraph([*_about_hints(book), see_glossary]),
        "techniques": _("The techniques"),
        "about-techniques": paragraph(
            [
                _("These are the techniques that the hints name, easiest first."),
                houses_and_sight(book.puzzles),
            ]
        ),
        "glossary": list(glossary.items()),
        "answers": _("Answers"),
        "about-answers": paragraph([clues * has_givens, _("Each answer gives the page of its puzzle.")]),
    }


def answers_head(first: int, last: int) -> str:
    numbers = first if first == last else f"{first}–{last}"
    return _("Answers {numbers}", numbers=numbers)


def over_an_answer(page: int) -> str:
    return pgettext("over an answer", "page\xa0{page}", page=page)


def end_heads() -> dict[str, str]:
    return {"spare": _("Spare grids"), "notes": _("Notes")}


def _about_hints(book: Book) -> list[str]:
    hints = [entry.hint for entry in book.entries if entry.hint]
    if book.design.for_children:
        aim = _(
            "Each hint helps with a tricky moment. Fill in the squares that it starts with, then follow it."
        )
    else:
        aim = _(
            "Each line is for a moment when solvers get stuck. It names the steps to take, each with its"
            " digits and its place. A line that starts with <em>After</em> works once the cells that it"
            " names are filled."
        )
    past_singles = _(
        "A line that starts with <em>For</em> leads to the cell that it names: use the first whose cell is"
        " still empty, and keep the pencil marks that earlier lines gave you."
    )
    by_place = _("A step that works on a cage, a sum or another clue gives only its place.")
    later = _("<em>Later</em> means that the hint skips ahead to the hardest step.")
    return [
        aim,
        by_place * any(puzzle.geometry.clauses for puzzle in book.puzzles),
        past_singles * any(hint.opens_cells for hint in hints),
        later * any(hint.skips for hint in hints),
    ]
