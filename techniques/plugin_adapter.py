"""Lets a plain-Python technique take its turn in the compiled solve loop."""

from collections.abc import Callable, Iterator

import cython

from sudokit.core.model.position import Position
from sudokit.core.model.step import Step
from sudokit.core.proof.witness import Witness, numbered

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique


@cython.cclass
class PluginAdapter(Technique):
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
        Technique.__init__(self, id, family)
        self.name = name
        self.lesson = lesson
        self.needs_uniqueness = needs_uniqueness
        self.steps = steps

    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def take_turn(self) -> Bool:
        out, position = self.out, self.board.position()
        candidate: Candidate
        for step in self.steps(position):
            out.begin()
            for placed in step.placements:
                candidate = numbered(position.geometry, placed)
                out.place(cell_of(candidate), digit_of(candidate))
            for gone in step.eliminations:
                candidate = numbered(position.geometry, gone)
                out.eliminate(cell_of(candidate), Digits.of(digit_of(candidate)))
            if out.proving:
                out.notes.append((Witness.adopt, step))
            # Charging for each step also stops a plug-in that never ends.
            if out.emit() or out.spend(10_000):
                return True
        return False
