"""Finds the slips in pencil marks, by the likeliest account of which cells hold cell notes.

The other cells hold box notes. An account is likely if it needs few slips and shows regular habits: say,
that every cell with two candidates is noted, and every digit with two places in a box, and nothing else.
"""

from collections import defaultdict
from functools import cache, lru_cache
from math import lgamma
from typing import NamedTuple

from sudokit.core.geometry import Candidate, House
from sudokit.core.model.position import Position, digits_in

# What an account pays, as minus the log of a chance: for each slip, and more for there being any.
SLIP, ANY_SLIP = 3.5, 2.5
# And for box notes, for both styles at once, and for box notes where just one cell lacks its digit;
# that counts three times over in a grid that is marked throughout.
BOX_NOTES, MIXING, EXCUSE = 2.0, 3.5, 4.0
# An account with no slip casts doubt on the likeliest if it pays less than this more.
DOUBT = 15.0
# Habits are told apart for one to this many candidates of a cell, or places of a digit.
MOST_OPTIONS = 4
# The tallies, each a count of no and of yes: cells noted, digits noted, and false marks rubbed out.
_CELLS, _DIGITS, _RUBBED = 0, 2 * MOST_OPTIONS, 4 * MOST_OPTIONS
# A beta prior for each. Habits are nearly always or nearly never kept. By cell notes, box notes are pairs.
_FIRM, _SOME, _SELDOM, _HARDLY = (0.3, 0.3), (3.0, 1.0), (5.0, 0.1), (20.0, 0.05)
_BOX_NOTES_ONLY = [*[_FIRM] * 2 * MOST_OPTIONS, _SOME]
_WITH_CELL_NOTES = [*[_FIRM] * MOST_OPTIONS, _HARDLY, _FIRM, _SELDOM, _HARDLY, _SOME]


class Slips(NamedTuple):
    """The true candidates that the marks rule out; `doubtful` if the marks may well be sound box notes."""

    lost: tuple[Candidate, ...]
    doubtful: bool


class _Account(NamedTuple):
    """Of one box. A slip is a cell's index."""

    tallies: list[int]
    slips: set[int]


def box_of(position: Position, index: int) -> House:
    """Or the region; a Latin square has only its row."""
    return position.geometry.houses_of[position.geometry.cells[index]][0]


def slips(plain: Position, marks: tuple[int, ...], solution: bytes) -> Slips:
    """`plain` has all the candidates that the digits leave."""
    notes = _Notes(plain, marks, solution)
    marked, sound = notes.marked, notes.sound
    whole = frozenset(index for index in sound if not plain.masks[index] & ~marks[index])
    best = min(map(notes.improved, dict.fromkeys((marked, frozenset[int](), whole, sound))), key=notes.cost)
    lost = sorted(index for account in notes.accounts(best) for index in account.slips)
    has_excuse = not any(account.slips for account in notes.accounts(sound))
    return Slips(
        tuple(Candidate(*plain.geometry.cells[index], solution[index]) for index in lost),
        has_excuse and notes.cost(sound) < notes.cost(best) + DOUBT,
    )


class _Notes:
    """`noted` is always the cells that are taken to hold cell notes."""

    def __init__(self, plain: Position, marks: tuple[int, ...], solution: bytes) -> None:
        self.masks, self.marks, self.solution = plain.masks, marks, solution
        self.marked = frozenset(index for index, mask in enumerate(marks) if mask and not plain.digits[index])
        self.sound = frozenset(index for index in self.marked if marks[index] >> solution[index] - 1 & 1)
        boxes = defaultdict(list)
        for index, digit in enumerate(plain.digits):
            if not digit:
                boxes[box_of(plain, index)].append(index)
        self.boxes = [frozenset(cells) for cells in boxes.values()]
        is_full = len(self.marked) == plain.digits.count(0)
        self.excuse = EXCUSE * (1 + 2 * is_full) if len(self.marked - self.sound) == 1 else 0
        self.account = cache(self._account)
        self.cost = cache(self._cost)

    def improved(self, noted: frozenset[int]) -> frozenset[int]:
        for index in sorted(self.marked):
            noted = min(noted, noted ^ {index}, key=self.cost)
        return noted

    def accounts(self, noted: frozenset[int]) -> list[_Account]:
        return [self.account(box, box & noted) for box in self.boxes]

    def _cost(self, noted: frozenset[int]) -> float:
        accounts = self.accounts(noted)
        tallies = list(map(sum, zip(*(account.tallies for account in accounts), strict=True)))
        priors = _WITH_CELL_NOTES if noted else _BOX_NOTES_ONLY
        habits: float = sum(map(_surprise, tallies[::2], tallies[1::2], priors))
        slip_count = sum(len(account.slips) for account in accounts)
        cost = habits + SLIP * slip_count + ANY_SLIP * bool(slip_count)
        if noted == self.marked:
            return cost
        return cost + BOX_NOTES + MIXING * bool(noted) + self.excuse

    def _account(self, box: frozenset[int], noted: frozenset[int]) -> _Account:
        masks, marks = self.masks, self.marks
        tallies, lost = [0] * (_RUBBED + 2), set()
        visible = claimed = 0
        for index in box - noted:
            visible |= masks[index]
            claimed |= masks[index] & marks[index]
        for digit in digits_in(visible):
            places = sum(masks[index] >> digit - 1 & 1 for index in box)
            tallies[_DIGITS + 2 * min(places, MOST_OPTIONS) - 2 + (claimed >> digit - 1 & 1)] += 1
        for index in box:
            tallies[_CELLS + 2 * min(masks[index].bit_count(), MOST_OPTIONS) - 2 + (index in noted)] += 1
            due, true = masks[index] & (-1 if index in noted else claimed), 1 << self.solution[index] - 1
            tallies[_RUBBED] += (due & ~true & marks[index]).bit_count()
            tallies[_RUBBED + 1] += (due & ~true & ~marks[index]).bit_count()
            if due & true & ~marks[index]:
                lost.add(index)
        return _Account(tallies, lost)


@lru_cache(maxsize=4096)
def _surprise(noes: int, yeses: int, prior: tuple[float, float]) -> float:
    """Minus the log of the chance of these choices, by someone whose habit is not known."""
    return _log_beta(*prior) - _log_beta(prior[0] + noes, prior[1] + yeses)


def _log_beta(first: float, second: float) -> float:
    return lgamma(first) + lgamma(second) - lgamma(first + second)
