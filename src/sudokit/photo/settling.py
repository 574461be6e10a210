"""Lets the rules settle doubtful givens. A player's digit is never changed."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import numpy as np

from sudokit.core.geometry import Geometry
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.search.solutions import count_solutions
from sudokit.photo.arrays import Array

# Costs are log-odds against the first reading.
_DOUBTFUL = 2.2
_MOST_FOR_ONE, _MOST_IN_ALL = 7, 11
_MOST_CHANGES, _MOST_OPTIONS, _MOST_TRIES = 5, 16, 1500
_SUSPECTS = 3


class Settled(NamedTuple):
    givens: bytes
    entries: bytes
    doubtful: set[int]


class _Change(NamedTuple):
    cost: float
    cell: int
    given: int
    entry: int


def is_proper(geometry: Geometry, givens: Array) -> bool:
    return count_solutions(Puzzle(geometry, bytes(givens.tolist())), 2) == 1


def settle(geometry: Geometry, odds: Array, entry_odds: Array) -> Settled:
    """`odds` has the log-probabilities of nothing and of each digit; `entry_odds` says whose it is."""
    digits = odds.argmax(1)
    givens, entries = np.where(entry_odds > 0, 0, digits), np.where(entry_odds > 0, digits, 0)
    ranked = np.sort(odds, axis=1)
    margins = np.minimum(ranked[:, -1] - ranked[:, -2], np.where(digits > 0, np.abs(entry_odds), np.inf))
    doubtful = set(np.flatnonzero(margins < _DOUBTFUL).tolist())
    if not is_proper(geometry, givens):
        for changes in _cheapest_first(sorted(_options(odds, entry_odds))[:_MOST_OPTIONS]):
            tried = givens.copy()
            tried[[change.cell for change in changes]] = [change.given for change in changes]
            if is_proper(geometry, tried):
                for _, cell, given, entry in changes:
                    givens[cell], entries[cell] = given, entry
                    doubtful.add(cell)
                break
        else:
            doubtful |= clashing(geometry, givens) or set(np.argsort(margins)[:_SUSPECTS].tolist())
    # A repeated entry is the player's slip or ours, so it takes less doubt to be listed.
    doubtful |= {
        cell
        for cell in clashing(geometry, givens + entries)
        if entries[cell] and margins[cell] < _MOST_FOR_ONE
    }
    return Settled(bytes(givens.tolist()), bytes(entries.tolist()), doubtful)


def _options(odds: Array, entry_odds: Array) -> Iterator[_Change]:
    for cell, (row, entry_odd) in enumerate(zip(odds, entry_odds, strict=True)):
        digit = int(row.argmax())
        if digit and abs(entry_odd) < _MOST_FOR_ONE:
            yield _Change(abs(entry_odd), cell, *((digit, 0) if entry_odd > 0 else (0, digit)))
        if not digit or entry_odd <= 0:
            for other, cost in enumerate(row[digit] - row):
                if other != digit and cost < _MOST_FOR_ONE:
                    yield _Change(cost, cell, other, 0)


def _cheapest_first(options: list[_Change]) -> list[tuple[_Change, ...]]:
    def cost(changes: tuple[_Change, ...]) -> float:
        return sum(change.cost for change in changes)

    sets = (changes for count in range(1, _MOST_CHANGES + 1) for changes in combinations(options, count))
    fit = [
        each for each in sets if cost(each) < _MOST_IN_ALL and len({one.cell for one in each}) == len(each)
    ]
    return sorted(fit, key=cost)[:_MOST_TRIES]


def clashing(geometry: Geometry, givens: Array, kinds: tuple[str, ...] | None = None) -> set[int]:
    """The givens that are repeated in a house, or in a house of these kinds."""
    houses = (house for house in geometry.houses if kinds is None or house.kind in kinds)
    pairs = (pair for house in houses for pair in combinations(map(geometry.index, house.cells), 2))
    return {cell for one, other in pairs if givens[one] == givens[other] != 0 for cell in (one, other)}
