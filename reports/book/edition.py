"""The HTML edition: an index of the book's puzzles, each leading to its walkthrough."""

from itertools import count

from sudokit.reports.book.model import Book
from sudokit.reports.svg import puzzle_svg
from sudokit.reports.templating import page

INDEX = "index.html"


def page_name(number: int) -> str:
    """Printed QR codes hold these names, so they must never change."""
    return f"{number}.html"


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
