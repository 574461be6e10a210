"""The pages that flow, and the cover, as plain data for Typst. Nothing here is ever taken for markup."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict, replace
from itertools import accumulate

from sudokit.core.model.alphabets import spelled
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.model.results import LEVELS
from sudokit.core.words import language_code
from sudokit.reports.book import pictures
from sudokit.reports.book.layout import Frame, Layout
from sudokit.reports.book.lessons import Lessons
from sudokit.reports.book.model import COLOURS, Book, Chapter, Entry, OwnPage, Picture
from sudokit.reports.book.press import Data
from sudokit.reports.book.printer import BLEED, LEAST_LINE, Wrap
from sudokit.reports.book.wording import back, chapters, front, names
from sudokit.reports.book.wording import cover as cover_wording

PLAIN_ACCENT = "#ffd25e"
# A design may draw the puzzle this much smaller, and its lines must still print.
LEAST_COVER_SCALE = 0.75


def basics(book: Book, families: list[str]) -> Data:
    """What every template reads."""
    design = book.design
    return {
        "title": book.imprint.title,
        "author": book.imprint.author,
        "trim": design.trim._asdict(),
        "large": design.large_print,
        "least": design.least_type,
        "line": LEAST_LINE,
        "families": families,
        "chosen-font": bool(design.font),
        "language": language_code(),
        "words": names.shared(book),
        "times": design.times,
    }


def summary(book: Book) -> Data:
    """What the interior and the cover both say."""
    firsts = accumulate((len(chapter.entries) for chapter in book.chapters), initial=1)
    return asdict(book.imprint) | {
        "omit": sorted(book.design.omit),
        "span": _span(book.entries),
        "count": len(book.entries),
        "chapters": [
            {
                "title": chapter.title,
                "text": chapter.text,
                "count": len(chapter.entries),
                "span": _span(chapter.entries),
                "words": chapters.chapter(chapter, place, first, book.design.for_children),
            }
            for place, (chapter, first) in enumerate(zip(book.chapters, firsts, strict=False), 1)
        ],
    }


def cover(book: Book, wrap: Wrap) -> Data:
    trim, least = book.design.trim, book.design.least_type
    side = min(0.62 * trim.width, 0.39 * trim.height)
    shown = next(each for each in _cover_choices(book) if _suits_a_cover(each, side, least))
    ground, accent = COLOURS.get(book.design.colour, (book.design.colour, PLAIN_ACCENT))
    return wrap._asdict() | {
        "design": book.design.cover,
        "cover-words": cover_wording.cover(book),
        "cover-image": _picture(book.own.cover_image),
        "logo": _picture(book.own.logo),
        "bleed": BLEED,
        "ground": ground,
        "accent": accent,
        "grid": {
            "size": shown.geometry.side,
            "side": side,
            "givens": pictures.in_squares(shown.givens, shown),
            "margin": pictures.margin(shown.geometry),
            "ruling": pictures.ruling(shown, _cover_cell(shown, side), least_type=least),
        },
    }


def _cover_choices(book: Book) -> Iterator[Puzzle]:
    """The first puzzle, then its cages without their sums or a samurai's empty board, then a plain grid."""
    first, start = book.entries[0].puzzle, book.sample.position
    shape = first.geometry
    yield first
    if shape.grids:
        yield Puzzle(shape, bytes(len(shape.cells)))
    bare = [replace(each, value=None) if each.tiles else each for each in shape.constraints]
    yield replace(first, geometry=shape.with_constraints(bare))
    yield Puzzle(start.geometry.frame, start.givens)


def _suits_a_cover(puzzle: Puzzle, side: float, least_type: float) -> bool:
    """Not if its digits or sums would be too small, or its digits too few."""
    shape = puzzle.geometry
    is_plain = not shape.clauses and not (shape.grids and any(puzzle.givens))
    is_legible = is_plain or _cover_cell(puzzle, side) >= pictures.least_cell(shape, least_type)
    return is_legible and puzzle.size <= 9 and not puzzle.clue_marks


def _cover_cell(puzzle: Puzzle, side: float) -> float:
    return LEAST_COVER_SCALE * side / pictures.across(puzzle.geometry)


def outline(book: Book, layout: Layout, answer_pages: int) -> Data:
    """The interior, less its pages of grids, for which it leaves so many empty."""
    lessons, own = Lessons(book.design, layout.frame), book.own
    return {
        "frame": layout.frame._asdict(),
        "online": book.design.qr,
        "logo": _picture(own.grey_logo),
        "front-pages": list(map(_own_page, own.front_pages)),
        "back-pages": list(map(_own_page, own.back_pages)),
        "front-words": front.front_matter(book),
        "back-words": back.back_matter(book),
        "sample": lessons.first_move(book.sample),
        "lessons": list(map(lessons.lesson, book.chapters)),
        "rule-pictures": [_rule_picture(book, chapter, layout.frame) for chapter in book.chapters],
        "puzzle-pages": [
            sheet.pages(len(chapter.entries))
            for chapter, sheet in zip(book.chapters, layout.puzzles, strict=True)
        ],
        "answer-pages": answer_pages,
        "hints": [
            [str(number), entry.hint.lines] for number, entry in enumerate(book.entries, 1) if entry.hint
        ],
    }


def _rule_picture(book: Book, chapter: Chapter, frame: Frame) -> Data | None:
    """A variant's empty grid, with every symbol in one of its own houses. None where it has no room."""
    puzzle = pictures.without_clues(chapter.entries[0].puzzle)
    shape, size = puzzle.geometry, puzzle.size
    house = next((each for each in shape.houses if each.kind not in ("row", "column", "box")), None)
    cell = max(1.45 * book.design.least_type, 0.38 * frame.width / size)
    if house is None or cell * size > 0.45 * frame.width:
        return None
    filled = bytes(house.cells.index(each) + 1 if each in house.cells else 0 for each in shape.cells)
    return {
        "size": size,
        "cell": cell,
        "givens": spelled(filled, puzzle.alphabet),
        "ruling": pictures.ruling(puzzle, cell, shaded=house),
    }


def _own_page(page: OwnPage) -> Data:
    return {"title": page.title, "text": page.text, "picture": _picture(page.picture), "pages": page.pages}


def _picture(picture: Picture | None) -> Data | None:
    return picture._asdict() if picture else None


def _span(entries: Iterable[Entry]) -> list[int]:
    levels = [LEVELS.index(entry.rating.level) for entry in entries]
    return [min(levels), max(levels)]
