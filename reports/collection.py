"""A report on many ratings. It reads them once, in memory that does not grow with their number."""

from collections import Counter
from collections.abc import Iterable, Mapping
from heapq import heappush, heappushpop
from math import floor
from typing import NamedTuple

from sudokit.core.model.results import LEVELS, Failure, Rating
from sudokit.messages.technique_names import NAMES, technique_name
from sudokit.messages.variants import kind_of
from sudokit.reports.templating import page

# The table has this many from the start of the collection, and as many of the hardest among the rest.
TABLE_PART = 1000
MOST_BARS = 30
_BAR_WIDTHS = [width * 10**power for power in range(8) for width in (1, 2, 5)]


class Bar(NamedTuple):
    """Difficulties from `start` up to `end`, counted by level."""

    start: float
    end: float
    levels: dict[str, int]

    @property
    def total(self) -> int:
        return sum(self.levels.values())


class Tally:
    def __init__(self, ratings: Iterable[Rating | Failure]) -> None:
        self.levels: Counter[str] = Counter()
        self.minutes = dict.fromkeys(LEVELS, 0.0)
        self.timed: Counter[str] = Counter()
        self.puzzles_using: Counter[str] = Counter()
        self.uses: Counter[str] = Counter()
        self.hardest: Counter[str | None] = Counter()
        self.failures: Counter[str] = Counter()
        self.failed: list[tuple[int, Failure]] = []
        self.kinds: Counter[str] = Counter()
        self.rules: set[str] = set()
        self.uncalibrated = 0
        self._hundredths: Counter[tuple[int, str]] = Counter()
        self._first: list[tuple[int, Rating]] = []
        self._hardest: list[tuple[float, int, Rating]] = []
        for number, rating in enumerate(ratings, 1):
            if isinstance(rating, Failure):
                self.failures[rating.status] += 1
                if len(self.failed) < TABLE_PART:
                    self.failed.append((number, rating))
            else:
                self._count(rating)
                self._keep(number, rating)

    def _count(self, rating: Rating) -> None:
        self.levels[rating.level] += 1
        self.kinds[kind_of(rating.puzzle)] += 1
        if rating.minutes is not None:
            self.minutes[rating.level] += rating.minutes
            self.timed[rating.level] += 1
            self.uncalibrated += not rating.calibrated
        self.puzzles_using.update(rating.techniques.keys())
        self.uses.update(rating.techniques)
        self.hardest[rating.hardest] += 1
        self.rules.add(rating.rules)
        self._hundredths[floor(round(rating.difficulty * 100, 6)), rating.level] += 1

    def _keep(self, number: int, rating: Rating) -> None:
        if len(self._first) < TABLE_PART:
            self._first.append((number, rating))
        else:
            push = heappush if len(self._hardest) < TABLE_PART else heappushpop
            push(self._hardest, (rating.difficulty, -number, rating))

    def rows(self) -> list[tuple[int, Rating]]:
        """Each rating with its place in the collection."""
        return self._first + sorted((-place, rating) for _, place, rating in self._hardest)

    def bars(self) -> list[Bar]:
        scores = [score for score, _ in self._hundredths]
        if not scores:
            return []
        low, high = min(scores), max(scores)
        width = next((each for each in _BAR_WIDTHS if high // each - low // each < MOST_BARS), high - low)
        starts = range(low - low % width, high + 1, width)
        bars = [Bar(start / 100, (start + width) / 100, dict.fromkeys(LEVELS, 0)) for start in starts]
        for (score, level), count in self._hundredths.items():
            bars[score // width - low // width].levels[level] += count
        return bars


def collection_html(
    ratings: Iterable[Rating | Failure], title: str = "", names: Mapping[str, str] | None = None
) -> str:
    """One self-contained page. `names` has the techniques' names by id, easiest first, as the rules do."""

    def name_of(technique: str) -> str:
        return (names or {}).get(technique) or technique_name(technique)

    ranks = {technique: rank for rank, technique in enumerate(names or NAMES, 1)}
    return page(
        "collection", tally=Tally(ratings), title=title, name_of=name_of, ranks=ranks, part=TABLE_PART
    )
