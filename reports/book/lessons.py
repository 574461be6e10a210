"""Worked examples as data for Typst, with diagrams as large as their smallest type needs."""

from dataclasses import asdict, dataclass
from typing import Any

from sudokit.reports.book import pictures
from sudokit.reports.book.layout import Frame, least_marked_cell, too_small
from sudokit.reports.book.model import Chapter, Design, Example
from sudokit.reports.book.wording import chapters, front
from sudokit.reports.pictures.clues import has_tags
from sudokit.reports.pictures.legend import meaning, symbols_in
from sudokit.reports.pictures.lettering import DIGIT_SIZE
from sudokit.reports.pictures.scene import Scene, scenes
from sudokit.reports.pictures.shapes import CELL
from sudokit.reports.reading.cross_hatching import needs_marks
from sudokit.reports.wording import Explanation, explanation

LARGEST_CELL = 46
# The height of the words around the first move's diagram, in type sizes.
FIRST_MOVE_TEXT = 21


@dataclass(frozen=True)
class Lessons:
    design: Design
    frame: Frame

    def first_move(self, sample: Example) -> dict[str, Any] | None:
        """Left out where the page has no room for it at a printable size."""
        needed, most = self._cells(sample)
        usual = 24 * self.frame.body / max(sample.position.geometry.size, 6)
        usual = min(
            usual, (self.frame.height - FIRST_MOVE_TEXT * self.frame.body) / sample.position.geometry.size
        )
        words = front.first_move(sample, self.design.for_children)
        return self._worked(sample, words, min(max(needed, usual), most)) if needed <= most else None

    def lesson(self, chapter: Chapter) -> dict[str, Any] | None:
        if not (example := chapter.example):
            return None
        needed, most = self._cells(example)
        if needed > most:
            remedy = "a larger trim, smaller grids or ordinary print"
            raise too_small(self.design, f"the worked diagram for {example.name}", most, needed, remedy)
        words = explanation(example.position, example.step)
        return self._worked(example, words, max(needed, min(most, LARGEST_CELL))) | chapters.lesson(
            chapter, example
        )

    def _cells(self, example: Example) -> tuple[float, float]:
        """The smallest cell that keeps the diagram's type printable, and the largest that fits."""
        shape, frame = example.position.geometry, self.frame
        if needs_marks(example.position, example.step):
            needed = least_marked_cell(self.design, shape.size, has_tags(shape))
        else:
            needed = self.design.least_type * CELL / DIGIT_SIZE
        needed = max(needed, pictures.least_cell(shape, self.design.least_type))
        room = min(frame.width - 1.7 * frame.small, frame.height - 9 * frame.body)
        return needed + 0.01, room / pictures.across(shape)

    def _worked(self, example: Example, words: Explanation, cell: float) -> dict[str, Any]:
        return {
            "size": example.position.geometry.side,
            "cell": cell,
            "margin": pictures.margin(example.position.geometry),
            "pictures": [self._picture(example, scene, cell) for scene in scenes(*example[:2])],
            "words": asdict(words),
        }

    def _picture(self, example: Example, scene: Scene, cell: float) -> dict[str, Any]:
        side = 1.5 * self.frame.small
        return {
            "svg": pictures.diagram(
                example.position, scene, cell, needs_marks(*example[:2]), self.design.least_type
            ),
            "icon-side": side,
            "key": [
                [pictures.key_icon(name, side), meaning(role)] for name, role in symbols_in(scene).items()
            ],
        }
