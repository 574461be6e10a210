"""How much work a step is to follow, judged from its finder's notes, in about the words that it takes."""

from typing import Any

import cython

from sudokit.core.proof.witness import Witness

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *

_ANY_STEP = cython.declare(Int, 30)
_ANY_NOTE = cython.declare(Int, 4)
_BY_NOTE: dict[Any, int] = {
    Witness.conclude: 1,
    Witness.part: 2,
    Witness.part_house: 2,
    Witness.link_cell: 1,
    Witness.deadly: 2,
    Witness.by_chain: 0,
    Witness.end: 0,
    Witness.node: 10,
    Witness.through: 8,
    Witness.by_counting: 9,
    Witness.by_cases: 20,
    Witness.split: 10,
    # A plug-in's step is one note, whatever its size.
    Witness.adopt: 50,
}
_NODE: Any = Witness.node


def effort_of(notes: list[Any]) -> Int:
    total: Int = _ANY_STEP
    cells = None
    for note in notes:
        # A chain that stays in its cell gives the eye nowhere new to go.
        if note[0] is _NODE and note[1] == cells:
            total += _ANY_NOTE
        else:
            total += _BY_NOTE.get(note[0], _ANY_NOTE)
        cells = note[1] if note[0] is _NODE else None
    return total
