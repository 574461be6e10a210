"""What the length of a chain adds to its cost."""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *


def length_bonus(size: Int) -> Int:
    """In tenths: one for each of 4, 6, 8, 12, 16, 24, ... that the chain's nodes, less two, exceed."""
    bonus: Int = 0
    threshold: Int = 4
    while size - 2 > threshold:
        threshold = threshold * 4 // 3 if bonus % 2 else threshold * 3 // 2
        bonus += 1
    return bonus
