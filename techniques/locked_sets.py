"""Locked sets: n things with only n options between them use all those options up.

Cells and digits make a naked subset, digits and places a hidden one, lines and places a fish.
"""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *


def next_locked(options: Ints, length: Int, size: Int, after: Mask) -> Mask:
    """The lowest mask above `after` that chooses `size` things with `size` options between them, or 0."""
    usable: Mask = 0
    available: Int = 0
    for thing in range(length):
        if options[thing] & (options[thing] - 1):
            available += 1
            usable |= (count(options[thing]) <= size) << thing
    return lowest_locked(options, usable, size, size, 0, 0, after) if available >= size else 0


def lowest_locked(
    options: Ints, usable: Mask, wanted: Int, size: Int, chosen: Mask, taken: Mask, after: Mask
) -> Mask:
    """Chooses the highest thing first, so that masks come in ascending order."""
    below: Mask = 0
    passed: Int = 0
    while usable:
        bit: Mask = usable & -usable
        usable ^= bit
        joined: Mask = taken | options[lowest(bit)]
        if passed >= wanted - 1 and count(joined) <= size:
            if wanted > 1:
                found = lowest_locked(options, below, wanted - 1, size, chosen | bit, joined, after)
                if found:
                    return found
            elif chosen | bit > after and count(joined) == size:
                return chosen | bit
        below |= bit
        passed += 1
    return 0


def union_of(options: Ints, chosen: Mask) -> Mask:
    joined: Mask = 0
    while chosen:
        joined |= options[lowest(chosen)]
        chosen &= chosen - 1
    return joined
