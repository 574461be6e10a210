"""Fills the chapters with puzzles, none equivalent to another or to one in the ledger."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from sudokit.batch.ordered import shared_map
from sudokit.core.engine.randomness import seed_from
from sudokit.core.errors import SudokitError
from sudokit.core.geometry import geometry
from sudokit.core.model.results import LEVELS, Failure
from sudokit.generator import Request, Shortfall, feasible, generate
from sudokit.generator.request import request_for
from sudokit.grader.help.walkthrough import explain
from sudokit.grader.rating.human import rate_solved
from sudokit.grader.rules import Rules, load_rules
from sudokit.messages.phrases import level_name
from sudokit.publishing.book_file import MOST_PUZZLES
from sudokit.publishing.settings import Part
from sudokit.publishing.supplied_puzzles import own_entries
from sudokit.reports.book.model import Chapter, Entry, Example
from sudokit.reports.book.teaching import example_of
from sudokit.reports.book.wording import chapter_title
from sudokit.reports.wording import describe

# A worked example is the most briefly told of this many.
EXAMPLE_CHOICES = 3
MOST_NAMED = 20


def request_of(part: Part) -> Request:
    """Small grids have too few symmetrical puzzles to fill a book."""
    request = request_for(
        part.count or 0, level=part.level, technique=part.technique, clues=part.clues, size=part.size,
        box=part.box, variant=part.variant, regions=part.regions,
    )  # fmt: skip
    usual = "rotational" if request.geometry.size > 5 else "none"
    return replace(request, symmetry=part.symmetry or usual)


def first_move(size: int) -> Example:
    """A hidden single for How to play, in a grid like the book's smallest."""
    size, rules = min(max(size, 4), 9), load_rules()
    clues = round(0.4 * size * size)
    request = Request(count=100, geometry=geometry(size), clues=(clues, clues), seed=0)
    moves = (example_of(explain(each.puzzle, rules)) for each in generate(request, rules))
    return next(move for move in moves if move.step.technique == "hidden-single")


class Chooser:
    """`used` maps each form that is taken to where; `forms` lists this book's, and `bad` the unusable."""

    def __init__(
        self, rules: Rules, seed: int, earlier: Iterable[str], jobs: int | None, say: Callable[[str], None]
    ) -> None:
        self.rules, self.seed, self.jobs, self.say = rules, seed, jobs, say
        self.used = dict.fromkeys(earlier, "one in the ledger")
        self.forms: list[str] = []
        self.bad: list[str] = []

    def chapters(self, parts: Iterable[Part], skip_bad: bool) -> list[tuple[Chapter, Rules]]:
        """Each with the rules that solve it. Files are read first, so that no new puzzle displaces theirs."""
        numbered = list(enumerate(parts, 1))
        own = {number: self._own(part) for number, part in numbered if part.file}
        if self.bad and not skip_bad:
            more = [f"and {len(self.bad) - MOST_NAMED:,} more"] * (len(self.bad) > MOST_NAMED)
            heading = "some puzzles can't be printed. Mend them, or leave them out with --skip-bad:"
            raise SudokitError("\n  ".join([heading, *self.bad[:MOST_NAMED], *more]))
        for cause in self.bad:
            self.say(f"Left out {cause}")
        made: list[tuple[Chapter, Rules]] = []
        for number, part in numbered:
            if not part.file:
                made.append(self._generated(number, part))
            elif own[number]:
                made += [(chapter, self.rules) for chapter in _grouped(own[number], part)]
            else:
                raise SudokitError(f"{part.file} has no unused puzzle of the kind asked for")
        return made

    def _take(self, entry: Entry, place: str) -> Entry:
        self.used[entry.form] = place
        self.forms.append(entry.form)
        return entry

    def _own(self, part: Part) -> list[Entry]:
        levels = [part.level] if part.level else part.by_level or LEVELS
        entries: list[Entry] = []
        for number, entry in enumerate(own_entries(part, self.rules, self.jobs), 1):
            place = f"puzzle {number} of {part.file}"
            if isinstance(entry, Failure):
                self.bad.append(f"{place}: {entry.error}")
            elif entry.form in self.used:
                self.say(f"Left out {place}: it is the same as {self.used[entry.form]}")
            elif entry.rating.level in levels:
                entries.append(self._take(entry, place))
            if max(len(self.forms), len(self.bad)) > MOST_PUZZLES:
                what = "bad puzzles" if len(self.bad) > MOST_PUZZLES else "puzzles, the most for a book"
                raise SudokitError(f"{part.file} has over {MOST_PUZZLES:,} {what}")
            if len(entries) == part.count:
                break
        if part.count and 0 < len(entries) < part.count:
            self.say(f"{part.file} has only {len(entries):,} of the {part.count:,} puzzles asked for")
        return entries

    def _generated(self, number: int, part: Part) -> tuple[Chapter, Rules]:
        request = request_of(part)
        rules, spare = feasible.rules_for(request, self.rules), EXAMPLE_CHOICES if part.technique else 0
        request = replace(request, count=request.count + spare, seed=seed_from("book", self.seed, number))
        try:
            entries = self._entries(request, rules)
        except Shortfall as shortfall:
            raise Shortfall(f"chapter {number}: {shortfall}") from shortfall
        example = None
        if part.technique:
            shown = {
                each.form: example_of(explain(each.puzzle, rules), part.technique) for each in entries[:spare]
            }
            form = min(shown, key=lambda form: len(describe(*shown[form][:2])))
            example = shown[form]
            self._take(
                next(each for each in entries if each.form == form), f"the example of chapter {number}"
            )
        kept = _rising(self._take(entry, f"one in chapter {number}") for entry in entries[spare:])
        subject = example.name if example else part.level and level_name(part.level)
        title = part.title or chapter_title(kept[0].puzzle, subject)
        return Chapter(title, kept, part.text, part.per_page, example), rules

    def _entries(self, request: Request, rules: Rules) -> list[Entry]:
        with shared_map(self.jobs) as spread:
            return [
                Entry(
                    each.puzzle,
                    each.solution,
                    each.rating or rate_solved(each.puzzle, each.solution, rules).rating,
                    each.form,
                )
                for each in generate(request, rules, spread, self.used)
            ]


def _rising(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    return tuple(sorted(entries, key=lambda entry: entry.rating.difficulty))


def _grouped(entries: list[Entry], part: Part) -> Iterator[Chapter]:
    """Small grids first, then by variant and perhaps by level."""

    def group(entry: Entry) -> tuple[int, list[str], int]:
        puzzle, level = entry.puzzle, LEVELS.index(entry.rating.level)
        variants = [] if puzzle.geometry.variant == "classic" else [puzzle.geometry.variant]
        return puzzle.size, variants + ["sukaku"] * bool(puzzle.clue_marks), level if part.by_level else 0

    groups = [_rising(members) for _, members in groupby(sorted(entries, key=group), group)]
    for members in groups:
        level = members[0].rating.level if part.by_level else part.level
        subject = part.title or (level and level_name(level))
        title = part.title if part.title and len(groups) == 1 else chapter_title(members[0].puzzle, subject)
        yield Chapter(title, members, part.text, part.per_page)
