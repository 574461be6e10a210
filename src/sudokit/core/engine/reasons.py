"""How a finder says why its conclusions hold. It costs next to nothing unless a proof is wanted."""

from typing import Any

import cython

from sudokit.core.proof.witness import Witness

if not cython.compiled:
    from sudokit.core.engine.bits import *
    from sudokit.core.engine.numbers import *
    from sudokit.core.engine.sets import *


class Reasons:
    """While `proving`, each call leaves a note: a method of `Witness`, and its arguments.

    Only the notes of the step that wins are played to a witness, which writes the proof.
    """

    def __init__(self) -> None:
        self.proving = False
        self.notes: list[tuple[Any, ...]] = []

    def truth_cell(self, cell: Cell) -> cython.void:
        """One of the cell's candidates is true."""
        if self.proving:
            self.notes.append((Witness.truth_cell, cell))

    def truth_cells(self, cells: Cells) -> cython.void:
        if self.proving:
            for cell in cells:
                self.truth_cell(cell)

    def truth_house(self, house: House, digit: Digit) -> cython.void:
        """The digit is in one of its places in the house."""
        if self.proving:
            self.notes.append((Witness.truth_house, house, digit))

    def truth_houses(self, houses: Houses, digit: Digit) -> cython.void:
        if self.proving:
            for house in houses:
                self.truth_house(house, digit)

    def truth_guardians(self, cells: Cells, digits: Digits) -> cython.void:
        """The digits alone can't fill the cells, so one of their other candidates is true."""
        if self.proving:
            self.notes.append((Witness.truth_guardians, as_number(cells), digits.bits))

    def link_cell(self, cell: Cell) -> cython.void:
        """The cell holds at most one digit."""
        if self.proving:
            self.notes.append((Witness.link_cell, cell))

    def link_cells(self, cells: Cells) -> cython.void:
        if self.proving:
            for cell in cells:
                self.link_cell(cell)

    def link_house(self, house: House, digit: Digit) -> cython.void:
        """The house holds the digit at most once."""
        if self.proving:
            self.notes.append((Witness.link_house, house, digit))

    def link_houses(self, houses: Houses, digit: Digit) -> cython.void:
        if self.proving:
            for house in houses:
                self.link_house(house, digit)

    def link_digit(self, cells: Cells, digit: Digit) -> cython.void:
        """At most one of the cells holds the digit, since those that could all see each other."""
        if self.proving:
            self.notes.append((Witness.link_digit, as_number(cells), digit))

    def deadly(self, cell: Cell, pair: Digits) -> cython.void:
        """One cell of a deadly pattern, with its two digits."""
        if self.proving:
            self.notes.append((Witness.deadly, cell, pair.bits))

    def truth_escapes(self) -> cython.void:
        """Some cell of the deadly pattern takes another digit."""
        if self.proving:
            self.notes.append((Witness.truth_escapes,))

    def by_counting(self) -> cython.void:
        """Prove the conclusions stated since the last proof, from the truths and links stated since."""
        if self.proving:
            self.notes.append((Witness.by_counting,))

    def by_cases(self) -> cython.void:
        """Likewise, by trying the few ways in which the truths can be met. It needs no links."""
        if self.proving:
            self.notes.append((Witness.by_cases,))

    def clause(self, clause: object) -> cython.void:
        """A ground, which must be met. Look it up only when `proving`."""
        self.notes.append((Witness.clause, clause))

    def sum(self, houses: object, cages: object) -> cython.void:
        """Likewise, what is left of the houses without the cages."""
        self.notes.append((Witness.sum, houses, cages))

    def by_filling(self) -> cython.void:
        """Likewise, by the ways to meet the grounds and truths. With no conclusion, there is no way."""
        if self.proving:
            self.notes.append((Witness.by_filling,))

    def node(self, cells: Cells, digit: Digit) -> cython.void:
        """The next node of a chain. The first and second are strongly linked, the third and fourth, ..."""
        if self.proving:
            self.notes.append((Witness.node, as_number(cells), digit))

    def through(self, cells: Cells) -> cython.void:
        """Between the two nodes of a strong link: it runs through this almost locked set."""
        if self.proving:
            self.notes.append((Witness.through, as_number(cells)))

    def by_chain(self) -> cython.void:
        """Prove the conclusions from the nodes: they conflict with both ends."""
        if self.proving:
            self.notes.append((Witness.by_chain,))

    def by_loop(self) -> cython.void:
        """Likewise where the ends conflict too: the conclusions conflict with all of a weak link."""
        if self.proving:
            self.notes.append((Witness.by_loop,))

    def suppose(self, candidate: Candidate, holds: Bool) -> cython.void:
        """Open a supposition, which `end` closes: a refutation or, after `split`, a branch."""
        if self.proving:
            self.notes.append((Witness.suppose, candidate, holds))

    def implies(self, candidate: Candidate, holds: Bool) -> cython.void:
        """A conclusion that is only a stage of the proof."""
        if self.proving:
            self.notes.append((Witness.implies, candidate, holds))

    def split(self) -> cython.void:
        """Prove the conclusions by the branches up to `end`, over the truth just stated, if any."""
        if self.proving:
            self.notes.append((Witness.split,))

    def end(self) -> cython.void:
        if self.proving:
            self.notes.append((Witness.end,))

    def part(self, role: str, cells: Cells, digits: Digits) -> cython.void:
        """Name those of `digits` that `cells` have or hold, for the prose and the picture."""
        if self.proving:
            self.notes.append((Witness.part, role, as_number(cells), digits.bits))

    def part_house(self, role: str, house: House) -> cython.void:
        if self.proving:
            self.notes.append((Witness.part_house, role, house))

    def part_houses(self, role: str, houses: Houses) -> cython.void:
        if self.proving:
            for house in houses:
                self.part_house(role, house)
