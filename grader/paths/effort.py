"""How much work a step is to follow, judged from its finder's notes, in about the words that it takes."""

from typing import Any

import cython

from sudokit.core.proof.witness import Witness

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *

# That of a single: its digit, its truth and its count.
LEAST_EFFORT = 44
_ANY_STEP = cython.declare(Int, 30)
_ANY_NOTE = cython.declare(Int, 4)
_NEW_CELL = cython.declare(Int, 11)
_NEW_GROUP = cython.declare(Int, 17)
_TRUTH_IN_CASES = cython.declare(Int, 4)
_BY_NOTE: dict[Any, int] = {
    Witness.conclude: 1,
    Witness.part: 2,
    Witness.part_house: 2,
    Witness.link_cell: 1,
    Witness.deadly: 2,
    Witness.by_chain: 0,
    Witness.end: 0,
    Witness.through: 8,
    Witness.by_counting: 9,
    Witness.by_cases: 20,
    Witness.split: 10,
    # A plug-in's step is one note, whatever its size.
    Witness.adopt: 50,
}
_NODE: Any = Witness.node
_BY_CASES: Any = Witness.by_cases
_BY_COUNTING: Any = Witness.by_counting
_TRUTHS: set[Any] = {Witness.truth_cell, Witness.truth_house}


def effort_of(notes: list[Any]) -> Int:
    total: Int = _ANY_STEP
    truths: Int = 0
    cells = None
    for note in notes:
        if note[0] is _NODE:
            # A chain that stays in its cell gives the eye nowhere new to go.
            total += _ANY_NOTE if note[1] == cells else _NEW_CELL if note[1].bit_count() == 1 else _NEW_GROUP
            cells = note[1]
        elif note[0] in _TRUTHS:
            total += _ANY_NOTE
            truths += 1
        else:
            total += _BY_NOTE.get(note[0], _ANY_NOTE)
            # A count takes its truths in one breath, but cases, as in a colouring, take them one by one.
            total += _TRUTH_IN_CASES * truths * (note[0] is _BY_CASES)
            truths = 0 if note[0] is _BY_CASES or note[0] is _BY_COUNTING else truths
    return total
