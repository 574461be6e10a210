"""What a constraint is made of: rules on a few cells. Search, techniques and the checker all work from these.

A clause on one cell limits it from the start. One on two cells is a weak link between candidates, which takes
effect as soon as a digit is placed; so is the ban on repeats in a `distinct` one. The rest needs a step.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from sudokit.core.geometry import Cell

Test = Callable[..., bool]


class Rule:
    """Reads its cells' digits in turn. Make it a frozen dataclass, so that equal rules share their tables."""

    distinct: bool = False
    start: Any = ()

    def read(self, seen: Any, digit: int, left: int) -> Hashable | None:
        """What to remember after this digit, with `left` more to come; None if the rule is broken.

        `seen` begins as `start`. The less a rule remembers, the longer a clause it can serve.
        """
        raise NotImplementedError

    def allows(self, *digits: int) -> bool:
        seen = self.start
        for place, digit in enumerate(digits, 1):
            if (seen := self.read(seen, digit, len(digits) - place)) is None:
                return False
        return not self.distinct or len(set(digits)) == len(digits)


class Clause(NamedTuple):
    cells: tuple[Cell, ...]
    rule: Rule


@dataclass(frozen=True)
class Where(Rule):
    """`test(*digits, *arguments)` holds. It remembers every digit, so it suits up to four cells."""

    test: Test
    arguments: tuple[Hashable, ...] = ()

    def read(self, seen: tuple[int, ...], digit: int, left: int) -> Hashable | None:
        return (*seen, digit) if left or self.test(*seen, digit, *self.arguments) else None


@dataclass(frozen=True)
class Along(Rule):
    """`test(digit, following, *arguments)` holds all along a line."""

    test: Test
    arguments: tuple[Hashable, ...] = ()

    def read(self, seen: tuple[int, ...], digit: int, left: int) -> Hashable | None:
        return (digit,) if not seen or self.test(*seen, digit, *self.arguments) else None


@dataclass(frozen=True)
class Total(Rule):
    """The digits add up to `total`, each times its weight if there are `weights`."""

    total: int
    distinct: bool = False
    weights: tuple[int, ...] = ()
    start = 0

    def read(self, seen: int, digit: int, left: int) -> Hashable | None:
        seen += digit * self.weights[-1 - left] if self.weights else digit
        if left:
            return seen if self.weights or seen + left <= self.total else None
        return seen if seen == self.total else None


@dataclass(frozen=True)
class Distinct(Rule):
    """No digit repeats."""

    distinct = True

    def read(self, seen: Any, digit: int, left: int) -> Hashable | None:
        return ()


def where(cells: Sequence[Cell], test: Test, *arguments: Hashable) -> Clause:
    return Clause(tuple(cells), Where(test, arguments))


def along(line: Sequence[Cell], test: Test, *arguments: Hashable) -> Iterator[Clause]:
    """Each pair of neighbours passes the test. The whole line is a clause too, unless it meets itself."""
    if 2 < len(line) == len(set(line)):
        yield Clause(tuple(line), Along(test, arguments))
    for pair in pairwise(line):
        yield where(pair, test, *arguments)
