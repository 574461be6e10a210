"""Locked sets: n things with only n options between them use all those options up.

things                 their options    make
cells of a house       digits           a naked subset
digits                 places           a hidden subset
rows, for one digit    columns          a fish
"""

from math import comb
from typing import Any

import cython

if not cython.compiled:
    from sudokit.core.engine.raw import *
    from sudokit.core.engine.vocabulary import *


class LockedSets:
    def __init__(self, board: Board) -> None:
        self.memory: list[bytes] = []
        self.found: Stack[Any] = Stack[SmallSet[Int]](self.memory, comb(board.size, board.size // 2))
        # Looking a set's size up is quicker than counting it, on ARM by far.
        self.sizes = new_raw(self.memory, 1 << board.size)
        bits: Int
        for bits in range(1 << board.size):
            self.sizes[bits] = count(bits)

    def among(
        self, options: Array[Thing, SmallSet[Option]], things: Range[Thing], size: Int
    ) -> Stack[SmallSet[Thing]]:
        """Each `size` things that have `size` options between them. The list lasts until the next call."""
        self.options: Any = options
        self.size = size
        self.found.clear()
        usable = SmallSet[Thing]()
        for thing in things:
            fits: Bool = options[thing].has_several() & (self.sizes[options[thing].bits] <= size)
            usable |= SmallSet[Thing].of(thing).when(fits)
        if usable.size() >= size:
            self.extend(SmallSet[Thing](), SmallSet[Option](), usable, size)
        return self.found

    def extend(
        self, chosen: SmallSet[Thing], taken: SmallSet[Option], usable: SmallSet[Thing], wanted: Int
    ) -> cython.void:
        """Choose `wanted` more things: the highest first, so that the sets come in ascending order."""
        fitting = SmallSet[Thing]()
        for thing in usable:
            joined = taken | self.options[thing]
            fitting |= SmallSet[Thing].of(thing).when(self.sizes[joined.bits] <= self.size)
        highest = fitting
        for _ in range(wanted - 1):
            highest = highest.rest()
        for thing in highest:
            joined = taken | self.options[thing]
            if wanted > 1:
                self.extend(chosen + thing, joined, fitting.before(thing), wanted - 1)
            elif self.sizes[joined.bits] == self.size:
                self.found.push(chosen + thing)


def union_of(options: Array[Thing, SmallSet[Option]], chosen: SmallSet[Thing]) -> SmallSet[Option]:
    joined = SmallSet[Option]()
    for thing in chosen:
        joined |= options[thing]
    return joined
