"""From what a solve takes to a level, a difficulty and minutes, by the `difficulty` section of the rules.

Only whole numbers and the operations that IEEE 754 fixes exactly are used, so no machine differs.
"""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from math import sqrt
from operator import mul
from typing import TYPE_CHECKING, Any, TypeVar

from sudokit.core.errors import RulesError
from sudokit.core.model.results import LEVELS
from sudokit.grader.rules import Rules

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

PEOPLE = 64
SCANNING = ("cells", "even-cells", "scans", "narrow-turns", "stalls", "stall-looks")
PENCILLING = ("penciller-rounds", "penciller-looks", "searching-rounds", "stuck-looks")
FEATURES = (*SCANNING, *PENCILLING, "hardest-cost", "total-cost")
LIGHT, HEAVY = FEATURES[:4], FEATURES[4:]
_PRECISION = 1_000_000
# A number or, in a fit, an array of them.
Work = TypeVar("Work", float, "NDArray[np.float64]")


class Model:
    """A puzzle's *effort* is its `LIGHT` work, plus its `HEAVY` work for the share who need a pencil.

    Each is a weighted sum of features, which are given as totals over `PEOPLE`.
    """

    def __init__(self, settings: Mapping[str, Any]) -> None:
        _check(settings)
        self.players: str = settings["players"]
        self.chances: Mapping[str, Any] = settings["chances"]
        self.factors = {int(size.split("x")[0]): factor for size, factor in settings["sizes"].items()}
        self.light = [round(settings["weights"][name] * _PRECISION) for name in LIGHT]
        self.heavy = [round(settings["weights"][name] * _PRECISION) for name in HEAVY]
        self.patience: float = settings["patience"]
        self.efforts: list[float] = [0, *(settings["levels"][level]["effort"] for level in LEVELS[1:])]
        self.times: list[float] = [0, *(settings["levels"][level]["minutes"] for level in LEVELS[1:])]

    def effort(self, features: Sequence[int], size: int = 9) -> float:
        light: float = sum(map(mul, self.light, features)) / (_PRECISION * PEOPLE)
        heavy: float = sum(map(mul, self.heavy, features[len(LIGHT) :])) / (_PRECISION * PEOPLE)
        return combined(light, heavy, self.patience / self.factors[size])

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
        return (100 * (level + 1) + hundredths) / 100, round(self.minutes(effort) / scale, 1)

    def minutes(self, effort: float) -> float:
        level = bisect_right(self.efforts, effort) - 1
        if level == 0:
            return self.times[1] * sqrt(effort / self.efforts[1])
        if level == len(LEVELS) - 1:
            return self.times[level] * sqrt(effort / self.efforts[level])
        low, high = self.times[level], self.times[level + 1]
        return low + (high - low) * self._way_through(level, effort)

    def _way_through(self, level: int, effort: float) -> float:
        low, high = self.efforts[level], self.efforts[level + 1]
        if level == 1:
            # Effort soars through `easy`, as people take up their pencils, while times rise little.
            low, high, effort = sqrt(sqrt(low)), sqrt(sqrt(high)), sqrt(sqrt(effort))
        return (effort - low) / (high - low)


def combined(light: Work, heavy: Work, patience: float) -> Work:
    """Half of the people need a pencil when light work equals their patience; at twice that, nearly all."""
    strain = light / patience
    fourth_power = strain * strain * strain * strain
    return light + heavy * (1 - 1 / (1 + fourth_power * fourth_power))


@lru_cache(maxsize=32)
def model_of(rules: Rules) -> Model:
    return Model(rules.settings["difficulty"])


def _check(settings: Mapping[str, Any]) -> None:
    """The rules have seen to the keys and their types."""
    _check_chances("difficulty.chances", settings["chances"])
    if settings["patience"] < 1:
        raise RulesError("difficulty.patience must be at least 1")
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
    if isinstance(given, dict):
        for key, part in given.items():
            _check_chances(f"{name}.{key}", part)
        return
    chances = given if isinstance(given, list) else [given]
    if not chances or any(type(chance) is not int or not 0 < chance <= PEOPLE for chance in chances):
        raise RulesError(f"{name} takes whole numbers from 1 to {PEOPLE}")
