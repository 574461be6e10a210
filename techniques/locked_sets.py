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
    from sudokit.core.engine.vocabulary import *


class LockedSets:
    def __init__(self, board: Board) -> None:
        self.memory: list[bytes] = []
        self.found: Stack[Any] = Stack[SmallSet[Int]](self.memory, comb(board.size, board.size // 2))

    def among(
        self, options: Array[Thing, SmallSet[Option]], things: Range[Thing], size: Int
    ) -> Stack[SmallSet[Thing]]:
        """Each `size` things that have `size` options between them. The list lasts until the next call."""
        self.options: Any = options
        self.size = size
        self.found.clear()
        usable = SmallSet[Thing]()
        for thing in things:
            if options[thing].has_several():
                usable |= SmallSet[Thing].of(thing).when(options[thing].size() <= size)
        if usable.size() >= size:
            self.extend(SmallSet[Thing](), SmallSet[Option](), usable, size)
        return self.found

    def extend(
        self, chosen: SmallSet[Thing], taken: SmallSet[Option], usable: SmallSet[Thing], wanted: Int
    ) -> cython.void:
        """Choose `wanted` more things: the highest first, so that the sets come in ascending order."""
        passed: Int = 0
        for thing in usable:
            joined = taken | self.options[thing]
            if passed >= wanted - 1 and joined.size() <= self.size:
                if wanted > 1:
                    self.extend(chosen + thing, joined, usable.before(thing), wanted - 1)
                elif joined.size() == self.size:
                    self.found.push(chosen + thing)
            passed += 1


def union_of(options: Array[Thing, SmallSet[Option]], chosen: SmallSet[Thing]) -> SmallSet[Option]:
    joined = SmallSet[Option]()
    for thing in chosen:
        joined |= options[thing]
    return joined
