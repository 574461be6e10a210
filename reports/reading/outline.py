"""A walkthrough as its readers meet it: numbered steps, runs of singles, and what the summary says."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from math import ceil
from typing import NamedTuple

from sudokit.core.geometry import House
from sudokit.core.model.position import Position
from sudokit.core.model.results import LEVELS, Walkthrough
from sudokit.core.model.step import Step
from sudokit.core.proof.lines import Cases, Suppose
from sudokit.core.words import Message, in_symbols
from sudokit.messages import ratings
from sudokit.reports.reading.cross_hatching import lone_truth, needs_marks
from sudokit.reports.reading.grounds import local_of
from sudokit.reports.wording import Explanation, explanation, lesson, name_of, summary

SHORTEST_RUN, LONGEST_RUN = 3, 14


@dataclass(frozen=True)
class Moment:
    """`novel` is true at a technique's first use."""

    number: int
    position: Position
    step: Step
    novel: bool
    lesson: str

    @property
    def name(self) -> str:
        return name_of(self.step)

    @property
    def is_intricate(self) -> bool:
        """Whether a text shows the candidates first. The easy steps on clues are as routine as subsets."""
        return self.step.advanced and not (local_of(self.step) and self.step.level in LEVELS[:2])

    @property
    def house(self) -> House | None:
        """Where a single is the digit's last place."""
        truth = lone_truth(self.step)
        return truth.house if truth else None

    @cached_property
    def words(self) -> Explanation:
        return explanation(self.position, self.step)

    @property
    def all_words(self) -> Explanation:
        return explanation(self.position, self.step, with_trials=True)

    @property
    def summary(self) -> str:
        with in_symbols(self.position.symbols):
            return summary(self.step)


class Use(NamedTuple):
    first: Moment
    times: int


class Outline:
    def __init__(self, walkthrough: Walkthrough) -> None:
        self.rating, self.start, self.end = walkthrough.rating, walkthrough.start, walkthrough.start
        self.moments: list[Moment] = []
        lessons: dict[str, str] = {}
        times: Counter[str] = Counter()
        for number, (position, step) in enumerate(walkthrough.moments(), 1):
            times[step.technique] += 1
            if novel := times[step.technique] == 1:
                own = walkthrough.lessons.get(step.technique, "")
                lessons[step.technique] = lesson(step.technique, step.family) or own
            self.moments.append(Moment(number, position, step, novel, lessons[step.technique]))
        if self.moments:
            last = self.moments[-1]
            self.end = last.position.after(last.step.placements, last.step.eliminations)
        firsts = sorted((moment for moment in self.moments if moment.novel), key=_hardness)
        self.uses = [Use(first, times[first.step.technique]) for first in firsts]
        # A long chain may cost more than a step of a harder technique, but it is not what the solve hangs on.
        hardest = [moment for moment in self.moments if moment.step.technique == self.rating.hardest]
        may_go_harder = walkthrough.path == "short"
        self.key = max(
            hardest if hardest and not may_go_harder else self.moments, key=_hardness, default=None
        )

    @cached_property
    def first_marks(self) -> Moment | None:
        """The first step that needs pencil marks."""
        return next((each for each in self.moments if needs_marks(each.position, each.step)), None)

    def has_marks(self, moment: Moment) -> bool:
        return self.first_marks is not None and moment.number >= self.first_marks.number

    @property
    def reason(self) -> str:
        """The grounds for the grade, with this path's `bottleneck`."""
        if not self.bottleneck:
            return self.rating.reason
        return str(self.rating.grounds.maker(**{**self.rating.grounds.data, "bottleneck": self.bottleneck}))

    @cached_property
    def bottleneck(self) -> Message | None:
        """That of the key step: a chosen path may get round the one that the rating met."""
        rated: Message | None = self.rating.grounds.data.get("bottleneck")
        if not (self.key and rated) or rated.code != "bottleneck" or self.key.step.family == "singles":
            return rated
        step = self.key.step
        first = next(use.first for use in self.uses if use.first.step.technique == step.technique)
        return ratings.bottleneck(step.technique, step.name, first.position.digits.count(0))

    @property
    def has_trials(self) -> bool:
        cases = (case for moment in self.moments for case in moment.step.suppositions)
        return any(isinstance(line, Suppose | Cases) for case in cases for line in case.lines)

    def runs(self, longest: int = LONGEST_RUN) -> list[list[Moment]]:
        """The steps in order, with each run of routine singles in one list and any other step alone."""
        runs: list[list[Moment]] = []
        for routine, group in groupby(self.moments, self._is_routine):
            moments = list(group)
            folds = routine and len(moments) >= SHORTEST_RUN
            length = ceil(len(moments) / ceil(len(moments) / longest)) if folds else 1
            runs += [moments[start : start + length] for start in range(0, len(moments), length)]
        return runs

    def _is_routine(self, moment: Moment) -> bool:
        """A single that teaches nothing new, and isn't the digit that a harder step has just opened."""
        opened = moment.number > 1 and not self.moments[moment.number - 2].step.placements
        special = moment.novel or opened or moment is self.key
        return not special and (moment.step.family == "singles" or lone_truth(moment.step) is not None)


def _hardness(moment: Moment) -> tuple[int, float]:
    step = moment.step
    return LEVELS.index(step.level) if step.level in LEVELS else 0, step.cost
