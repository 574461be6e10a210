"""All the ways to meet a rule, as a graph in which each path from the root to the end spells one."""

from collections.abc import Hashable
from functools import cache, lru_cache

from sudokit.core.constraints.clauses import Rule
from sudokit.core.errors import PuzzleError

DEAD, END = 0, 1
# Enough for any cage of a 16x16.
MOST_STATES = 70_000


@lru_cache(maxsize=1024)
def graph_of(rule: Rule, length: int, size: int) -> tuple[int, tuple[tuple[int, ...], ...]]:
    """The root, and for each node the one that each digit leads to. Nodes with the same future are one."""
    numbers = {(DEAD,) * size: DEAD, (): END}
    read, distinct, digits = rule.read, rule.distinct, range(1, size + 1)
    states = 0

    @cache
    def node(seen: Hashable, used: int, left: int) -> int:
        nonlocal states
        if (states := states + 1) > MOST_STATES:
            raise PuzzleError(f"a rule on {length} cells has over {MOST_STATES:,} states, the limit for one")
        moves = [DEAD] * size
        for digit in digits:
            if not used >> digit & 1 and (after := read(seen, digit, left)) is not None:
                moves[digit - 1] = node(after, used | distinct << digit, left - 1) if left else END
        return numbers.setdefault(tuple(moves), len(numbers))

    return node(rule.start, 0, length - 1), tuple(numbers)
