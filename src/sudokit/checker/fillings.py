"""Lists the ways to fill some cells, for a `Local` line. It asks only the rules themselves."""

from collections.abc import Hashable, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from sudokit.checker.grid import Grid
from sudokit.core.constraints.clauses import Distinct, Rule, Total
from sudokit.core.geometry import Candidate

_Open = frozenset[Candidate]


class Demand(NamedTuple):
    """One candidate of each of the `choices` is true, and the rule accepts their digits."""

    choices: Sequence[_Open]
    rule: Rule

    @classmethod
    def one_of(cls, members: Iterable[Candidate]) -> "Demand":
        return cls([frozenset(members)], Distinct())


def used(grid: Grid, demands: Sequence[Demand], false: Iterable[Candidate] = ()) -> _Open | None:
    """The candidates in any way to meet all the demands without a conflict; None if there is no way."""
    places = [(demand, place) for demand in demands for place in range(len(demand.choices))]
    # What is still to choose from, from each place on. Forgetting all else lets many ways share their work.
    ahead: list[_Open] = [frozenset()]
    for demand, place in reversed(places):
        ahead.insert(0, ahead[0] | demand.choices[place])
    reaches = [_reach(demand, place + 1) for demand, place in places]

    @cache
    def from_here(index: int, seen: Hashable, left: _Open) -> _Open | None:
        if index == len(places):
            return frozenset()
        (choices, rule), place = places[index]
        seen, reach, found = seen if place else rule.start, reaches[index], set[Candidate]()
        for choice in choices[place] & left:
            after = rule.read(seen, choice.digit, len(choices) - place - 1)
            if after is not None and (reach is None or after in reach):
                rest = from_here(index + 1, after, (left & ahead[index + 1]) - grid.conflicting(choice))
                if rest is not None:
                    found |= rest
                    found.add(choice)
        return frozenset(found) or None

    return from_here(0, (), ahead[0].difference(false))


def _reach(demand: Demand, done: int) -> range | None:
    """For a sum, the running totals that the later cells could still make up."""
    choices, rule = demand
    if not isinstance(rule, Total) or not all(choices):
        return None
    weights = rule.weights or [1] * len(choices)
    terms = [
        [weight * each.digit for each in choice] for weight, choice in zip(weights, choices, strict=True)
    ]
    return range(rule.total - sum(map(max, terms[done:])), rule.total - sum(map(min, terms[done:])) + 1)
