"""The help that a book gives with each puzzle: its printed hint, and its page in the HTML edition."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from sudokit.batch.ordered import ordered_map
from sudokit.core.model.puzzle import Puzzle
from sudokit.grader.help.walkthrough import explain
from sudokit.grader.rules import Rules
from sudokit.grader.solving.pool import solver_for
from sudokit.messages.languages import in_this_language
from sudokit.output_folder import OutputFolder
from sudokit.publishing.settings import Settings
from sudokit.publishing.stalls import stalls
from sudokit.reports.book.edition import page_name, puzzle_html
from sudokit.reports.book.model import Chapter, Hint
from sudokit.reports.book.wording.hints import hint_of

EDITION = "html"


class _Help(NamedTuple):
    hint: Hint | None
    page: bytes


def with_help(
    chosen: Sequence[tuple[Chapter, Rules]], settings: Settings, files: OutputFolder, jobs: int | None
) -> list[Chapter]:
    """The chapters with their hints. Walkthroughs go to their files as they come, and are not kept."""
    chapters = [chapter for chapter, _ in chosen]
    if not settings.design.hints and not settings.html:
        return chapters
    # A worker is handed the rules once, and not with each puzzle.
    help_with = in_this_language(partial(_help, settings, [rules for _, rules in chosen]))
    puzzles = (
        (place, each.puzzle, each.solution)
        for place, chapter in enumerate(chapters)
        for each in chapter.entries
    )
    hints = []
    with closing(ordered_map(help_with, enumerate(puzzles, 1), jobs, eager=True)) as results:
        for number, (hint, page) in enumerate(results, 1):
            hints.append(hint)
            if settings.html:
                files.add(f"{EDITION}/{page_name(number)}", page)
    in_turn = iter(hints)
    return [
        replace(chapter, entries=tuple(replace(entry, hint=next(in_turn)) for entry in chapter.entries))
        for chapter in chapters
    ]


def _help(
    settings: Settings, by_chapter: Sequence[Rules], work: tuple[int, tuple[int, Puzzle, bytes]]
) -> _Help:
    number, (place, puzzle, solution) = work
    design, rules, hint, page = settings.design, by_chapter[place], None, ""
    if design.hints:
        lessons = {
            each.id: getattr(each, "lesson", "") for each in solver_for(puzzle.geometry, rules).techniques
        }
        hint = hint_of(stalls(puzzle, solution, rules), lessons, design.for_children)
    if settings.html:
        page = puzzle_html(explain(puzzle, rules), number, settings.imprint, design)
    return _Help(hint, page.encode())
