"""The pages of puzzles, answers and spare grids, as data for Typst.

They are set in parts, apart from the rest: with every page number known, each part takes one pass, shares
the cores with the others, and needs little memory.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, islice
from math import ceil
from typing import Any

from sudokit.core.geometry import geometry
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.model.results import LEVELS
from sudokit.reports.book import pictures
from sudokit.reports.book.edition import page_name
from sudokit.reports.book.layout import QR_SIDE, Layout, Sheet
from sudokit.reports.book.model import Book, Entry
from sudokit.reports.book.press import Data
from sudokit.reports.book.wording import back, chapters

# The entries of one page, with their numbers.
Batch = Sequence[tuple[int, Entry]]
# Typst remembers its last ten runs, and each part embeds its fonts again: this weighs memory against size.
CELLS_IN_A_PART = 2800


def answer_batches(book: Book, layout: Layout) -> list[Batch]:
    """Neighbouring chapters share pages while their grids are of one size."""
    runs = groupby(enumerate(book.entries, 1), lambda pair: pair[1].puzzle.geometry.side)
    kept = () if "answers" in book.design.omit else runs
    return [batch for size, run in kept for batch in _chunks(list(run), layout.answers[size].capacity)]


class GridPages:
    """`marks` has the page on which the outline put each chapter's puzzles, the answers and each hint."""

    def __init__(self, book: Book, layout: Layout, marks: Mapping[str, int]) -> None:
        self.book, self.layout, self.marks = book, layout, marks
        numbered = enumerate(book.entries, 1)
        self.puzzles = [
            list(
                enumerate(
                    _chunks(list(islice(numbered, len(chapter.entries))), sheet.capacity),
                    marks[f"puzzles-{place}"],
                )
            )
            for place, (chapter, sheet) in enumerate(zip(book.chapters, layout.puzzles, strict=True), 1)
        ]
        self.answers = list(enumerate(answer_batches(book, layout), marks.get("answer-grids", 0)))
        self.puzzle_pages = {
            number: page for run in self.puzzles for page, batch in run for number, _ in batch
        }
        self.answer_pages = {number: page for page, batch in self.answers for number, _ in batch}

    def parts(self, end_pages: range) -> Iterator[Data]:
        """Each is of consecutive pages."""
        book, layout = self.book, self.layout
        for place, (chapter, sheet, run) in enumerate(
            zip(book.chapters, layout.puzzles, self.puzzles, strict=True), 1
        ):
            heads = [chapter.title, chapters.chapter_name(place)]
            # Some rules don't show in the grid, so every page must name them.
            is_usual = chapter.entries[0].puzzle.geometry.is_usual
            for pages in _in_parts(run):
                part = _Part(layout, sheet, book.design.least_type)
                for page, batch in pages:
                    titled = [book.imprint.title] * (is_usual and page % 2 == 0) + heads
                    part.add(page, "puzzles", titled, [self._puzzle(part, *each) for each in batch])
                yield part.data
        for size, alike in groupby(self.answers, lambda page: page[1][0][1].puzzle.geometry.side):
            sheet = layout.answers[size]
            for pages in _in_parts(list(alike)):
                part = _Part(layout, sheet)
                for page, batch in pages:
                    head = back.answers_head(batch[0][0], batch[-1][0])
                    part.add(page, "answers", [head], [self._answer(part, *each) for each in batch])
                yield part.data
        if end_pages:
            yield self._end(end_pages)

    def _puzzle(self, part: "_Part", number: int, entry: Entry) -> Data:
        qr, hint_page = self.book.design.qr, self.marks.get(f"hint-{number}")
        return part.slot(number, entry, entry.puzzle, clue_marks=True) | {
            "caption": entry.caption,
            "time": chapters.expected_time(entry, roomy=part.sheet.panel > 0),
            "references": chapters.references(hint_page, self.answer_pages.get(number)),
            "qr": pictures.qr_code(f"{qr}/{page_name(number)}") if qr else None,
        }

    def _answer(self, part: "_Part", number: int, entry: Entry) -> Data:
        return part.slot(number, entry, pictures.without_clues(entry.puzzle)) | {
            "solution": pictures.in_squares(entry.solution, entry.puzzle),
            "page": back.over_an_answer(self.puzzle_pages[number]),
        }

    def _end(self, pages: range) -> Data:
        """Empty grids for a fresh try, then lines for notes."""
        first, sheet = self.book.entries[0].puzzle.geometry, self.layout.puzzles[0]
        shape = first if first.grids else geometry(first.size)
        part, heads = _Part(self.layout, sheet), back.end_heads()
        spare = {
            "size": shape.side,
            "margin": 0,
            "ruling": part.ruling(Puzzle(shape, bytes(len(shape.cells)))),
        }
        for page in pages:
            if "notes" in self.book.design.omit:
                part.add(page, "blank", [], [])
            elif pages.stop - page > max(2, len(pages) / 3):
                part.add(page, "spare", [heads["spare"]], [spare] * sheet.capacity)
            else:
                part.add(page, "notes", [heads["notes"]], [])
        return part.data


class _Part:
    """Grids that look alike share one picture of their ruling."""

    def __init__(self, layout: Layout, sheet: Sheet, least_type: float = 0) -> None:
        self.sheet, self.least_type = sheet, least_type
        self.rulings: dict[tuple[object, ...], int] = {}
        self.data: Data = {
            "frame": layout.frame._asdict(),
            "sheet": sheet._asdict(),
            "qr-side": QR_SIDE,
            "own-time": chapters.own_time(),
            "pictures": [],
            "pages": [],
        }

    def add(self, number: int, kind: str, heads: list[str], slots: list[Data]) -> None:
        self.data["pages"].append({"number": number, "kind": kind, "heads": heads, "slots": slots})

    def slot(self, number: int, entry: Entry, puzzle: Puzzle, clue_marks: bool = False) -> Data:
        return {
            "number": str(number),
            "size": puzzle.geometry.side,
            "margin": pictures.margin(puzzle.geometry),
            "givens": pictures.in_squares(puzzle.givens, puzzle),
            "level": LEVELS.index(entry.rating.level),
            "ruling": self.ruling(puzzle, clue_marks),
        }

    def ruling(self, puzzle: Puzzle, clue_marks: bool = False) -> int:
        look = (puzzle.geometry, puzzle if clue_marks and puzzle.clue_marks else None)
        if look not in self.rulings:
            self.rulings[look] = len(self.rulings)
            cell = self.sheet.side / pictures.across(puzzle.geometry)
            self.data["pictures"].append(
                pictures.ruling(puzzle, cell, clue_marks, least_type=self.least_type)
            )
        return self.rulings[look]


def _in_parts(pages: Sequence[tuple[int, Batch]]) -> list[Sequence[tuple[int, Batch]]]:
    cells = sum(len(entry.solution) for _, batch in pages for _, entry in batch)
    return _chunks(pages, ceil(len(pages) / max(1, round(cells / CELLS_IN_A_PART))))


def _chunks(items: Sequence[Any], length: int) -> list[Sequence[Any]]:
    return [items[start : start + length] for start in range(0, len(items), length)]
