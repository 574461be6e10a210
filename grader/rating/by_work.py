"""Grades a puzzle with constraints, for which there are no solving times to fit a model of people to."""

from bisect import bisect_right
from itertools import pairwise
from math import sqrt

from sudokit.core.errors import RulesError
from sudokit.core.model.results import LEVELS
from sudokit.grader.rules import Rules


class WorkScale:
    """*Work* is the cost of all the steps but singles, for each cell of the grid."""

    def __init__(self, rules: Rules) -> None:
        self.starts: list[float] = [0, *(rules.settings["work"][level] for level in LEVELS[1:-1])]
        if any(high - low < 0.001 for low, high in pairwise(self.starts)):
            raise RulesError("work must be above 0 and rise from each level to the next")

    def difficulty(self, work: float, least_level: int) -> float:
        """The whole part counts the levels from 1. Work alone makes no puzzle extreme."""
        level = max(bisect_right(self.starts, work) - 1, least_level)
        if level + 1 < len(self.starts):
            share = work / self.starts[level + 1]
        else:
            share = 1 - 1 / sqrt(1 + work / self.starts[-1])
        room = 400 if level == len(LEVELS) - 1 else 100
        return (100 * (level + 1) + min(int(room * share), room - 1)) / 100
