"""Looks for the cheapest series of steps to a goal, within a budget of work.

One greedy pass shows how long the way is. A second shares the rest of the budget among the depths, and at
each goes on from as many of the most promising positions as its share pays for.
"""

from typing import NamedTuple

from sudokit.core.model.position import Position
from sudokit.grader.paths.effort import LEAST_EFFORT
from sudokit.grader.paths.trials import Trial, Trials

# Ways are ranked by their cost so far, plus this many times what their doubt would cost at the known way's
# rate. Above 1, since a position that is further on also has more and shorter steps open.
HASTE = 8


class Taste(NamedTuple):
    """A step costs its effort plus `per_step`. `widest` is the most positions to go on from at one depth.

    Ways that cost up to `slack` more than the best are kept too.
    """

    per_step: int
    budget: int
    widest: int
    slack: int = 0


class Way(NamedTuple):
    cost: int
    doubt: int
    trials: tuple[Trial, ...]


class Beam:
    """Looks for ways that beat a known one, which has `depth` steps and costs `bound`."""

    def __init__(self, trials: Trials, taste: Taste, start: Position, bound: int, depth: int) -> None:
        self.trials, self.taste, self.bound, self.depth = trials, taste, bound, depth
        self.start, self.doubt = trials.settled(start, frozenset())
        self.known: dict[bytes, list[Trial]] = {}
        self.arrivals: dict[tuple[int, ...], Way] = {}

    def ways(self, head_start: int = 0) -> list[Way]:
        """The cheapest first. The greedy pass may go over the budget by `head_start`."""
        if not self.doubt:
            return [Way(0, 0, ())]
        self._sweep(1, self.taste.budget + head_start)
        self._sweep(self.taste.widest, self.taste.budget)
        kept = (way for way in self.arrivals.values() if way.cost <= self.bound + self.taste.slack)
        return sorted(kept, key=lambda way: way.cost)

    def _sweep(self, widest: int, budget: int) -> None:
        ways, depth = [Way(0, self.doubt, ())], 0
        rate = HASTE * self.bound / self.doubt
        while ways and self.trials.work < budget:
            # One share more than there are depths, since each depth overshoots its own a little.
            ends = self.trials.work + (budget - self.trials.work) // max(self.depth - depth + 1, 2)
            further: dict[bytes, Way] = {}
            for way in ways[:widest]:
                if way.cost + self.taste.per_step + LEAST_EFFORT <= self.bound + self.taste.slack:
                    self._extend(way, further)
                if self.trials.work > ends:
                    break
            hopeful = (way for way in further.values() if way.cost + self.taste.per_step < self.bound)
            ways, depth = sorted(hopeful, key=lambda way: way.cost + rate * way.doubt), depth + 1

    def _extend(self, way: Way, further: dict[bytes, Way]) -> None:
        for trial in self._trials_after(way):
            cost = way.cost + trial.effort + self.taste.per_step
            longer = Way(cost, trial.doubt, (*way.trials, trial))
            if trial.doubt:
                if trial.ending not in further or cost < further[trial.ending].cost:
                    further[trial.ending] = longer
            elif cost <= self.bound + self.taste.slack:
                self.arrivals[tuple(map(id, longer.trials))] = longer
                if cost < self.bound:
                    self.bound, self.depth = cost, len(longer.trials)

    def _trials_after(self, way: Way) -> list[Trial]:
        last = way.trials[-1] if way.trials else None
        ending = last.ending if last else b""
        if ending not in self.known:
            position = self.trials.settled(last.move.position, last.conclusions)[0] if last else self.start
            self.known[ending] = self.trials.of(position, self.taste.slack)
        return self.known[ending]
