"""What a book takes from a walkthrough: a step to show."""

from sudokit.core.model.results import Walkthrough
from sudokit.reports.book.model import Example
from sudokit.reports.reading.outline import Outline

# How to play teaches these.
BASICS = ("full-house", "hidden-single", "naked-single")


def example_of(walkthrough: Walkthrough, technique: str) -> Example:
    """The technique's first use."""
    moments = Outline(walkthrough).moments
    moment = next(each for each in moments if each.step.technique == technique)
    return Example(moment.position, moment.step, moment.lesson)
