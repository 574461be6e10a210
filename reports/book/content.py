"""A book as the plain data that the Typst templates read. Nothing here is ever taken for markup."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict
from itertools import accumulate, count
from typing import Any

from sudokit.core.geometry import geometry
from sudokit.core.model.alphabets import spelled
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.model.results import LEVELS
from sudokit.core.words import language_code
from sudokit.reports.book import pictures, wording
from sudokit.reports.book.edition import page_name
from sudokit.reports.book.layout import QR_SIDE, Layout, Sheet, least_marked_cell, too_small
from sudokit.reports.book.model import COLOURS, Book, Chapter, Entry, Example
from sudokit.reports.book.printer import BLEED, LEAST_LINE, LEAST_PAGES, Wrap
from sudokit.reports.pictures.legend import meaning, symbols_in
from sudokit.reports.pictures.lettering import DIGIT_SIZE
from sudokit.reports.pictures.scene import Scene, scenes
from sudokit.reports.pictures.shapes import CELL
from sudokit.reports.reading.cross_hatching import needs_marks
from sudokit.reports.wording import explanation

Data = dict[str, Any]
MOST_NAMED_TECHNIQUES = 6
PLAIN_ACCENT = "#ffd25e"


def shared(book: Book, families: list[str]) -> Data:
    """What the interior and the cover both say."""
    design, entries = book.design, book.entries
    firsts = accumulate((len(chapter.entries) for chapter in book.chapters), initial=1)
    return asdict(book.imprint) | {
        "trim": design.trim._asdict(),
        "large": design.large_print,
        "least": design.least_type,
        "line": LEAST_LINE,
        "families": families,
        "chosen-font": bool(design.font),
        "language": language_code(),
        "words": wording.shared(book),
        "span": _span(entries),
        "count": len(entries),
        "hints": any(entry.key for entry in entries),
        "times": design.times,
        "online": design.qr,
        "chapters": list(map(_summary, book.chapters, count(1), firsts)),
    }


def cover(book: Book, wrap: Wrap) -> Data:
    """The front shows the book's first puzzle, unless its digits would be too small or too few."""
    first, start = book.entries[0].puzzle, book.sample.position
    shown = first if first.size <= 9 and not first.clue_marks else Puzzle(start.geometry, start.givens)
    trim = book.design.trim
    side = min(0.62 * trim.width, 0.39 * trim.height)
    ground, accent = COLOURS.get(book.design.colour, (book.design.colour, PLAIN_ACCENT))
    return wrap._asdict() | {
        "cover-words": wording.cover(book),
        "bleed": BLEED,
        "ground": ground,
        "accent": accent,
        "grid": {
            "size": shown.size,
            "side": side,
            "givens": spelled(shown.givens, shown.alphabet),
            "ruling": pictures.ruling(shown, side / shown.size),
        },
    }


class Interior:
    """Gathers the pages' data. Grids that look alike share one picture of their ruling."""

    def __init__(self, book: Book, layout: Layout) -> None:
        self.book, self.layout, self.design, self.frame = book, layout, book.design, layout.frame
        self.rulings: dict[tuple[object, ...], int] = {}
        self.pictures: list[str] = []

    def data(self) -> Data:
        book, layout = self.book, self.layout
        placed = [
            (entry, sheet)
            for chapter, sheet in zip(book.chapters, layout.puzzles, strict=True)
            for entry in chapter.entries
        ]
        keys = sorted({(key.cost, key.name, key.lesson) for entry in book.entries if (key := entry.key)})
        glossary = {wording.run_in(name): lesson for _, name, lesson in keys if lesson}
        spare = Puzzle(geometry(placed[0][0].puzzle.size), bytes(len(placed[0][0].solution)))
        return {
            "frame": self.frame._asdict(),
            "least-pages": LEAST_PAGES,
            "qr-side": QR_SIDE,
            "sheets": [sheet._asdict() for sheet in layout.puzzles],
            "answer-sheets": {str(size): sheet._asdict() for size, sheet in layout.answers.items()},
            "puzzles": [self._puzzle(number, *each) for number, each in enumerate(placed, 1)],
            "lessons": [each.example and self._lesson(each.example) for each in book.chapters],
            "sample": self._sample(),
            "sample-lesson": book.sample.lesson,
            "front-words": wording.front_matter(book),
            "caption-words": wording.captions(),
            "back-words": wording.back_matter(bool(glossary)),
            "glossary": list(glossary.items()),
            "spare": self._ruling(spare, layout.puzzles[0]),
            "pictures": self.pictures,
        }

    def _puzzle(self, number: int, entry: Entry, sheet: Sheet) -> Data:
        puzzle, qr = entry.puzzle, self.design.qr
        return {
            "number": number,
            "size": puzzle.size,
            "givens": spelled(puzzle.givens, puzzle.alphabet),
            "solution": spelled(entry.solution, puzzle.alphabet),
            "level": LEVELS.index(entry.rating.level),
            "time": wording.expected_time(entry, roomy=sheet.panel > 0),
            "ruling": self._ruling(puzzle, sheet, clue_marks=True),
            "answer-ruling": self._ruling(puzzle, self.layout.answers[puzzle.size]),
            "hint": entry.key and [wording.run_in(entry.key.name), entry.key.text],
            "qr": pictures.qr_code(f"{qr}/{page_name(number)}") if qr else None,
        }

    def _ruling(self, puzzle: Puzzle, sheet: Sheet, clue_marks: bool = False) -> int:
        look = (puzzle.geometry, sheet.side, puzzle if clue_marks and puzzle.clue_marks else None)
        if look not in self.rulings:
            self.rulings[look] = len(self.pictures)
            self.pictures.append(pictures.ruling(puzzle, sheet.side / puzzle.size, clue_marks))
        return self.rulings[look]

    def _sample(self) -> Data | None:
        """Left out where the page has no room for it at a printable size."""
        needed, most = self._cells(self.book.sample)
        usual = 24 * self.frame.body / max(self.book.sample.position.geometry.size, 6)
        return self._worked(self.book.sample, min(max(needed, usual), most)) if needed <= most else None

    def _lesson(self, example: Example) -> Data:
        needed, most = self._cells(example)
        if needed > most:
            remedy = "a larger trim, smaller grids or ordinary print"
            raise too_small(self.design, f"the worked diagram for {example.name}", most, needed, remedy)
        return self._worked(example, max(needed, min(most, 46)))

    def _cells(self, example: Example) -> tuple[float, float]:
        """The smallest cell that keeps the diagram's type printable, and the largest that fits."""
        size, frame = example.position.geometry.size, self.frame
        if needs_marks(example.position, example.step):
            needed = least_marked_cell(self.design, size)
        else:
            needed = self.design.least_type * CELL / DIGIT_SIZE
        room = min(frame.width - 1.7 * frame.small, frame.height - 9 * frame.body)
        return needed + 0.01, room / size

    def _worked(self, example: Example, cell: float) -> Data:
        position, step = example.position, example.step
        words, views = explanation(position, step), scenes(position, step)
        return {
            "lesson": example.lesson,
            "size": position.geometry.size,
            "cell": cell,
            "pictures": [self._picture(example, scene, cell) for scene in views],
            "words": asdict(words),
        }

    def _picture(self, example: Example, scene: Scene, cell: float) -> Data:
        side = 1.5 * self.frame.small
        return {
            "svg": pictures.diagram(example.position, scene, cell, needs_marks(*example[:2])),
            "icon-side": side,
            "key": [
                [pictures.key_icon(name, side), meaning(role)] for name, role in symbols_in(scene).items()
            ],
        }


def _span(entries: Iterable[Entry]) -> list[int]:
    levels = [LEVELS.index(entry.rating.level) for entry in entries]
    return [min(levels), max(levels)]


def _summary(chapter: Chapter, place: int, first: int) -> Data:
    entries = chapter.entries
    keys = Counter((entry.key.cost, entry.key.name) for entry in entries if entry.key)
    commonest = sorted(key for key, _ in keys.most_common(MOST_NAMED_TECHNIQUES))
    return {
        "title": chapter.title,
        "text": chapter.text,
        "first": first,
        "last": first + len(entries) - 1,
        "span": _span(entries),
        "words": wording.chapter(chapter, place, first, list(dict.fromkeys(name for _, name in commonest))),
    }
