"""All the ways to meet a rule, as a graph in which each path from the root to the end spells one."""

from collections.abc import Hashable
from functools import cache, lru_cache

from sudokit.core.constraints.clauses import Rule
from sudokit.core.errors import PuzzleError

DEAD, END = 0, 1
MOST_STATES = 70_000


def too_many_states(length: int) -> PuzzleError:
    return PuzzleError(f"a rule on {length} cells has over {MOST_STATES:,} states, the limit for one")


@lru_cache(maxsize=1024)
def graph_of(rule: Rule, length: int, size: int) -> tuple[int, tuple[tuple[int, ...], ...]]:
    """The root, and for each node the one that each digit leads to. Nodes with the same future are one.

    It leaves out the ban on repeats, which the sieve lays over it.
    """
    numbers = {(DEAD,) * size: DEAD, (): END}
    read, digits = rule.read, range(1, size + 1)
    states = 0

    @cache
    def node(seen: Hashable, left: int) -> int:
        nonlocal states
        if (states := states + 1) > MOST_STATES:
            raise too_many_states(length)
        moves = [DEAD] * size
        for digit in digits:
            if (after := read(seen, digit, left)) is not None:
                moves[digit - 1] = node(after, left - 1) if left else END
        return numbers.setdefault(tuple(moves), len(numbers))

    return node(rule.start, length - 1), tuple(numbers)
