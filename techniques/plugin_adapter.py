"""Lets a plain-Python technique take its turn in the compiled solve loop."""

from collections.abc import Callable, Iterator

import cython

from sudokit.core.model.position import Position
from sudokit.core.model.step import Step

if cython.compiled:
    from cython.cimports.sudokit.techniques.base import *
else:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique


@cython.cclass
class Guest(Technique):
    """`steps` must give only steps that the checker has passed."""

    lesson = cython.declare(str, visibility="readonly")
    steps: Callable[[Position], Iterator[Step]]

    def __init__(
        self,
        id: str,
        name: str,
        family: str,
        lesson: str,
        needs_uniqueness: bool,
        steps: Callable[[Position], Iterator[Step]],
    ) -> None:
        Technique.__init__(self, id, name, family)
        self.lesson = lesson
        self.needs_uniqueness = needs_uniqueness
        self.steps = steps

    @cython.ccall
    @cython.exceptval(-1, check=False)
    def find(self, board: Board, out: Findings) -> Bool:
        position = board.position()
        for step in self.steps(position):
            out.begin()
            for placed in step.placements:
                out.place(position.geometry.index(placed), placed.digit - 1)
            for gone in step.eliminations:
                out.eliminate(position.geometry.index(gone), 1 << gone.digit - 1)
            if out.proving:
                out.notes.append(("finished", step))
            # Charging for each step also stops a plug-in that never ends.
            if out.emit() or out.spend(10_000):
                return True
        return False
