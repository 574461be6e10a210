"""What a book takes from a walkthrough: the key step as a hint, and a step to show."""

from sudokit.core.model.results import Walkthrough
from sudokit.core.words import _, listed, ngettext
from sudokit.messages.phrases import houses, paragraph
from sudokit.reports.book.model import Example, KeyStep
from sudokit.reports.facts import Facts
from sudokit.reports.reading.cross_hatching import lone_truth
from sudokit.reports.reading.outline import Moment, Outline
from sudokit.reports.wording import clue

# A longer description of a pattern is no longer a hint.
LONGEST_CLUE = 170


def key_step(walkthrough: Walkthrough) -> KeyStep | None:
    """Where the hardest technique is first needed, and its pattern, but never what it yields.

    Where hidden singles do it all, it is the first that has no alternative, or else the opening move.
    """
    outline = Outline(walkthrough)
    if outline.key is None:
        return None
    key = _first_use(outline, outline.key.step.technique)
    if key.house:
        alike = (moment for moment in outline.moments if moment.name == key.name)
        key = next(filter(_is_bottleneck, alike), key)
    pattern = clue(key.position, key.step)
    text = paragraph([_when_and_where(outline, key), pattern if len(pattern) < LONGEST_CLUE else ""])
    return KeyStep(key.name, key.step.cost, key.lesson, text)


def example_of(walkthrough: Walkthrough, technique: str | None = None) -> Example:
    """The technique's first use, or else the first step."""
    outline = Outline(walkthrough)
    moment = _first_use(outline, technique) if technique else outline.moments[0]
    return Example(moment.position, moment.step, moment.lesson)


def _first_use(outline: Outline, technique: str) -> Moment:
    return next(moment for moment in outline.moments if moment.step.technique == technique)


def _is_bottleneck(moment: Moment) -> bool:
    """Whether just one digit has a last place anywhere, so that every solver must pass this way."""
    position, open_cells = moment.position, set()
    if position.digits.count(0) < len(position.digits) // 4:
        return False
    for house in position.geometry.houses:
        masks = [position.masks[position.geometry.index(cell)] for cell in house.cells]
        seen = repeated = 0
        for mask in masks:
            seen, repeated = seen | mask, repeated | seen & mask
        open_cells |= {cell for cell, mask in zip(house.cells, masks, strict=True) if mask & ~repeated}
        if len(open_cells) > 1:
            return False
    return True


def _when_and_where(outline: Outline, key: Moment) -> str:
    where = houses(Facts(key.position, key.step).whereabouts)
    if key.number == 1:
        return _("At the start, look at {houses}.", houses=where)
    earlier, blanks = outline.moments[: key.number - 1], key.position.digits.count(0)
    names = dict.fromkeys(moment.name for moment in earlier if not lone_truth(moment.step))
    if not names:
        return ngettext(
            "With {count} cell to go, look at {houses}.",
            "With {count} cells to go, look at {houses}.",
            blanks,
            houses=where,
        )
    return ngettext(
        "With {count} cell to go, after {techniques}, look at {houses}.",
        "With {count} cells to go, after {techniques}, look at {houses}.",
        blanks,
        techniques=listed(names) if len(names) < 3 else _("other techniques"),
        houses=where,
    )
