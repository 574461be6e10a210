"""From what a solve takes to a level, a difficulty and minutes, by the `difficulty` section of the rules.

Only whole numbers and the operations that IEEE 754 fixes exactly are used, so no machine differs.
"""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from math import sqrt
from operator import mul
from typing import Any

from sudokit.core.errors import RulesError
from sudokit.core.results import LEVELS
from sudokit.grader.rules import Rules

KINDS = ("scanners", "pencillers")
PER_KIND = 32
PEOPLE = PER_KIND * len(KINDS)
LIGHT = ("cells", "even-cells", "scanner-looks", "narrow-rounds", "searching-rounds")
HEAVY = (
    "penciller-looks",
    "searching-looks",
    "marking-looks",
    "stuck-rounds",
    "stuck-looks",
    "eliminations",
    "hardest-cost",
    "total-cost",
)
FEATURES = LIGHT + HEAVY
_PRECISION = 1_000_000


class Model:
    """A puzzle's *effort* is its `LIGHT` work, plus as much of its `HEAVY` work as exceeds the allowance.

    Each is a weighted sum of features, which are given as totals over `PEOPLE`.
    """

    def __init__(self, settings: Mapping[str, Any]) -> None:
        _check(settings)
        self.players: str = settings["players"]
        self.chances: Mapping[str, Any] = settings["chances"]
        self.factors = {int(size.split("x")[0]): factor for size, factor in settings["sizes"].items()}
        self.light = [round(settings["weights"][name] * _PRECISION) for name in LIGHT]
        self.heavy = [round(settings["weights"][name] * _PRECISION) for name in HEAVY]
        self.allowance: float = settings["allowance"] * _PRECISION * PEOPLE
        self.efforts: list[float] = [0, *(settings["levels"][level]["effort"] for level in LEVELS[1:])]
        self.paces = [_pace(effort) for effort in self.efforts]
        self.times: list[float] = [0, *(settings["levels"][level]["minutes"] for level in LEVELS[1:])]

    def effort(self, features: Sequence[int], size: int = 9) -> float:
        light: int = sum(map(mul, self.light, features))
        heavy: int = sum(map(mul, self.heavy, features[len(LIGHT) :]))
        return (light + max(heavy - self.allowance / self.factors[size], 0)) / (_PRECISION * PEOPLE)

    def grade(self, effort: float, least_level: int = 0, size: int = 9) -> tuple[float, float]:
        """The difficulty, whose whole part counts the levels from 1, and the minutes."""
        scale = self.factors[size]
        effort *= scale
        if effort < self.efforts[least_level]:
            # Its techniques lift the puzzle to the foot of their level; such puzzles keep their order.
            effort = self.efforts[least_level] + effort / 16
        level = bisect_right(self.efforts, effort) - 1
        if level < len(LEVELS) - 1:
            hundredths = min(int(100 * self._way_through(level, effort)), 99)
        else:
            hundredths = int(400 * (1 - sqrt(self.efforts[level] / effort)))
        return (100 * (level + 1) + hundredths) / 100, round(self.minutes(effort / scale), 1)

    def minutes(self, effort: float) -> float:
        level = bisect_right(self.efforts, effort) - 1
        if level == 0:
            return self.times[1] * sqrt(effort / self.efforts[1])
        if level == len(LEVELS) - 1:
            return self.times[level] * _pace(effort / self.efforts[level])
        low, high = self.times[level : level + 2]
        return low + (high - low) * self._way_through(level, effort)

    def _way_through(self, level: int, effort: float) -> float:
        if level == 0:
            return effort / self.efforts[1]
        return (_pace(effort) - self.paces[level]) / (self.paces[level + 1] - self.paces[level])


def _pace(effort: float) -> float:
    """Solving times rise about as the fourth root of effort."""
    return sqrt(sqrt(effort))


@lru_cache(maxsize=32)
def model_of(rules: Rules) -> Model:
    return Model(rules.settings["difficulty"])


def _check(settings: Mapping[str, Any]) -> None:
    """The rules have seen to the keys and their types."""
    for kind in KINDS:
        for mood, moves in settings["chances"][kind].items():
            for move, given in moves.items():
                _check_chances(f"difficulty.chances.{kind}.{mood}.{move}", given)
    if settings["allowance"] < 0:
        raise RulesError("difficulty.allowance must not be negative")
    for name, weight in settings["weights"].items():
        if weight < 0:
            raise RulesError(f"difficulty.weights.{name} must not be negative")
    for key in ("effort", "minutes"):
        values = [0, *(settings["levels"][level][key] for level in LEVELS[1:])]
        if any(high - low < 0.001 for low, high in pairwise(values)):
            raise RulesError(
                f"difficulty.levels: `{key}` must be above 0 and rise from each level to the next"
            )
    for size, factor in settings["sizes"].items():
        if factor < 0.001:
            raise RulesError(f"difficulty.sizes.{size} must be at least 0.001")


def _check_chances(name: str, given: Any) -> None:
    """None may be 0: someone who could never take their one open move would never finish."""
    chances = given if isinstance(given, list) else [given]
    if not chances or any(type(chance) is not int or not 0 < chance <= PER_KIND for chance in chances):
        raise RulesError(f"{name} takes whole numbers from 1 to {PER_KIND}")
