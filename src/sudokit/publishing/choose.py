"""Fills the chapters with puzzles, none equivalent to another or to one in the ledger."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import groupby, islice

from sudokit.batch.ordered import shared_map
from sudokit.checker import check
from sudokit.core.constraints.clauses import Distinct
from sudokit.core.errors import SudokitError
from sudokit.core.geometry import geometry
from sudokit.core.model.alphabets import SHAPES, USUAL
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.model.results import LEVELS, Failure
from sudokit.generator import Request, Shortfall, feasible, generate
from sudokit.generator.request import request_for
from sudokit.generator.seeds import seed_from
from sudokit.grader.help.walkthrough import explain
from sudokit.grader.rating.human import rate_solved
from sudokit.grader.rules import Rules, load_rules
from sudokit.grader.solving.pool import solver_for
from sudokit.grader.solving.single_runs import count_singles, run_of_singles
from sudokit.messages.phrases import level_name
from sudokit.publishing.book_file import MOST_PUZZLES
from sudokit.publishing.clue_counts import usual_clues
from sudokit.publishing.settings import Part
from sudokit.publishing.supplied_puzzles import own_entries
from sudokit.reports.book.model import Chapter, Entry, Example, Term
from sudokit.reports.book.teaching import BASICS, example_of
from sudokit.reports.book.wording.hints import term
from sudokit.reports.book.wording.names import chapter_title, kind_name
from sudokit.reports.wording import describe, lesson
from sudokit.techniques import registry

# A worked example is the most briefly told of this many.
EXAMPLE_CHOICES = 3
MOST_NAMED = 20
# Trials for a puzzle that needs only what has been taught, before the chapter teaches more.
LESSON_BUDGET = 40_000
# A trial with cages or other rules takes far longer.
VARIANT_LESSON_BUDGET = 300


def request_of(part: Part) -> Request:
    """Small grids have too few symmetrical puzzles to fill a book."""
    request = request_for(
        part.count or 0, level=part.level, technique=part.technique, clues=part.clues or None, size=part.size,
        box=part.box, variant=part.variant, regions=part.regions,
    )  # fmt: skip
    usual = "rotational" if request.geometry.size > 5 else "none"
    _require_symbols(part, request.geometry.size)
    return replace(request, symmetry=part.symmetry or usual)


def first_move(like: Puzzle) -> Example:
    """A hidden single for How to play, in a grid of about that puzzle's size, and in its symbols."""
    size, rules = min(max(like.size, 4), 9), load_rules()
    if like.geometry.variant == "killer" and like.size in (6, 9):
        return _first_killer_move(size, rules)
    clues = round(0.4 * size * size)
    request = Request(count=100, geometry=geometry(size), clues=(clues, clues), seed=0)
    solver, alphabet = solver_for(request.geometry, rules), like.alphabet if like.size <= 9 else USUAL
    starts = (Position.of(replace(each.puzzle, alphabet=alphabet)) for each in generate(request, rules))
    limit = count_singles(solver)
    moves = (
        (start, step) for start in starts for step in islice(run_of_singles(solver, start, limit, None), 1)
    )
    start, step = next(move for move in moves if move[1].technique == "hidden-single")
    check(start, step)
    return Example(start, step, lesson(step.technique, step.family))


def _first_killer_move(size: int, rules: Rules) -> Example:
    """A killer has no digits to scan, so its first move is a sum that can be made in only one way."""
    request = request_for(100, size=size, variant="killer", level="easy", seed=0)
    firsts = (
        (each.puzzle, explain(each.puzzle, rules, "rated").steps[0]) for each in generate(request, rules)
    )
    puzzle, step = next(pair for pair in firsts if pair[1].technique == "sole-combination")
    start, cage = Position.of(puzzle), {each.cell for each in step.eliminations}
    # A grid full of marks would hide the point.
    masks = tuple(mask * (cell in cage) for cell, mask in zip(start.geometry.cells, start.masks, strict=True))
    return Example(replace(start, masks=masks), step, lesson(step.technique, step.family))


class Chooser:
    """`used` maps each form that is taken to where; `forms` lists this book's, and `bad` the unusable.

    Unless it is `fussy`, a level may have any number of clues and a lesson's puzzles any easier technique.
    """

    def __init__(
        self,
        rules: Rules,
        seed: int,
        earlier: Iterable[str],
        jobs: int | None,
        say: Callable[[str], None],
        fussy: bool = True,
    ) -> None:
        self.fussy = fussy
        self.taught = set(BASICS)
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
                entries.append(self._take(_in_symbols(entry, part), place))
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
            entries = [_in_symbols(entry, part) for entry in self._best_entries(part, request, rules)]
        except Shortfall as shortfall:
            raise Shortfall(f"chapter {number}: {shortfall}") from shortfall
        example, also = None, tuple[Term, ...]()
        if part.technique:
            example = self._example(number, part.technique, entries[:spare], rules)
            self.taught.add(part.technique)
            also = self._teach(entries[spare:], rules)
        kept = _ordered(part, (self._take(entry, f"one in chapter {number}") for entry in entries[spare:]))
        subject = example.name if example else part.level and level_name(part.level)
        title = part.title or chapter_title(kept[0].puzzle, subject)
        return Chapter(title, kept, part.text, part.per_page, example, also), rules

    def _example(self, number: int, technique: str, choices: list[Entry], rules: Rules) -> Example:
        shown = [(example_of(explain(each.puzzle, rules), technique), each) for each in choices]
        example, entry = min(shown, key=lambda pair: len(describe(*pair[0][:2])))
        self._take(entry, f"the example of chapter {number}")
        return example

    def _teach(self, entries: list[Entry], rules: Rules) -> tuple[Term, ...]:
        """Short lessons for what these puzzles need and the book has not yet taught."""
        new = {id for entry in entries for id in entry.rating.techniques} - self.taught
        self.taught |= new
        found = registry.load(sorted(new))
        return tuple(
            term(
                each.id,
                found[each.id].family,
                found[each.id].name,
                each.cost,
                getattr(found[each.id], "lesson", ""),
            )
            for each in rules.techniques
            if each.id in new
        )

    def _best_entries(self, part: Part, request: Request, rules: Rules) -> list[Entry]:
        for wish in self._wishes(part, request, rules) if self.fussy else ():
            with suppress(Shortfall):
                return self._entries(wish, rules)
        return self._entries(request, rules)

    def _wishes(self, part: Part, request: Request, rules: Rules) -> Iterator[Request]:
        """Stricter requests, best first. Some techniques hardly occur without a few easier ones."""
        if part.technique:
            known = frozenset({*self.taught, part.technique})
            easier = {
                each.id for each in rules.techniques if LEVELS.index(each.level) <= LEVELS.index("medium")
            }
            budget = LESSON_BUDGET if request.is_usual else VARIANT_LESSON_BUDGET
            for each in dict.fromkeys((known, known | easier)):
                yield replace(request, known=each, budget=budget)
        elif (
            part.clues is None
            and request.is_usual
            and (clues := usual_clues(part.level, request.geometry.size))
        ):
            yield replace(request, clues=clues)

    def _entries(self, request: Request, rules: Rules) -> list[Entry]:
        with shared_map(self.jobs, eager=True) as spread:
            return [
                Entry(
                    each.puzzle,
                    each.solution,
                    each.rating or rate_solved(each.puzzle, each.solution, rules).rating,
                    each.form,
                )
                for each in generate(request, rules, spread, self.used)
            ]


def _require_symbols(part: Part, size: int) -> None:
    if part.symbols == SHAPES and size > 9:
        raise SudokitError(f"there are pictures for grids up to 9x9, and not for {size}x{size}: use letters")


def _in_symbols(entry: Entry, part: Part) -> Entry:
    """Its rating keeps the puzzle as it was."""
    _require_symbols(part, entry.puzzle.size)
    rules = (clause.rule for clause in entry.puzzle.geometry.clauses)
    if part.symbols not in (None, USUAL) and not all(isinstance(rule, Distinct) for rule in rules):
        raise SudokitError(
            f"{entry.puzzle.geometry.variant} puzzles need digits, and not letters or pictures"
        )
    return replace(entry, puzzle=replace(entry.puzzle, alphabet=part.symbols)) if part.symbols else entry


def _ordered(part: Part, entries: Iterable[Entry]) -> tuple[Entry, ...]:
    return tuple(
        entries if part.order == "given" else sorted(entries, key=lambda entry: entry.rating.difficulty)
    )


def _grouped(entries: list[Entry], part: Part) -> Iterator[Chapter]:
    """By size, variant and perhaps level. In the order given, each change of grid opens a chapter."""
    is_sorted = part.order != "given"
    by_level = is_sorted and part.by_level

    def group(entry: Entry) -> tuple[int, str, int]:
        puzzle, level = entry.puzzle, LEVELS.index(entry.rating.level)
        return puzzle.size, kind_name(puzzle, sized=False), level if by_level else 0

    groups = [
        _ordered(part, members)
        for _, members in groupby(sorted(entries, key=group) if is_sorted else entries, group)
    ]
    for members in groups:
        level = members[0].rating.level if by_level else part.level
        subject = part.title or (level and level_name(level))
        title = part.title if part.title and len(groups) == 1 else chapter_title(members[0].puzzle, subject)
        yield Chapter(title, members, part.text, part.per_page)
