"""The HTML edition: an index of the book's puzzles, each leading to its walkthrough."""

from dataclasses import replace
from itertools import count

from sudokit.core.model.alphabets import USUAL
from sudokit.core.model.results import Walkthrough
from sudokit.core.words import _
from sudokit.reports.book.model import Book, Design, Imprint
from sudokit.reports.svg import puzzle_svg
from sudokit.reports.templating import page
from sudokit.reports.walkthrough import walkthrough_html

INDEX = "index.html"


def page_name(number: int) -> str:
    """Printed QR codes hold these names, so they must never change."""
    return f"{number}.html"


def puzzle_html(walkthrough: Walkthrough, number: int, imprint: Imprint, design: Design) -> str:
    puzzle = walkthrough.puzzle
    # The page ends with the puzzle on one line, which reads back only in digits.
    plain = replace(walkthrough, puzzle=replace(puzzle, alphabet=USUAL)) if puzzle.size <= 9 else walkthrough
    name = _("{title}, puzzle {number}", title=imprint.title, number=number)
    index = f"{INDEX}#puzzle-{number}"
    return walkthrough_html(plain, name, index=index, times=design.times, credit="credit" not in design.omit)


def index_html(book: Book) -> str:
    numbers = count(1)
    chapters = [(chapter, [(next(numbers), entry) for entry in chapter.entries]) for chapter in book.chapters]
    return page(
        "edition",
        imprint=book.imprint,
        times=book.design.times,
        chapters=chapters,
        total=len(book.entries),
        picture=puzzle_svg,
        page_name=page_name,
    )
