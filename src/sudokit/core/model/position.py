"""A moment of a solve, with every candidate known. Steps are checked and drawn against one."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from struct import Struct

from sudokit.core.constraints.clauses import Clause
from sudokit.core.geometry import Candidate, Cell, Geometry, House
from sudokit.core.memo import by_geometry
from sudokit.core.model.alphabets import PRINTABLE, USUAL
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.model.step import Step
from sudokit.core.proof.lines import CandidateSet


@cache
def digits_in(mask: int) -> tuple[int, ...]:
    return tuple(digit for digit in range(1, mask.bit_length() + 1) if mask >> (digit - 1) & 1)


@by_geometry
def _rivals(geometry: Geometry, candidate: Candidate) -> dict[Candidate, None]:
    """The cell's other digits, the digit in its peers, then what clauses rule out: an ordered set."""
    cell, digit = candidate.cell, candidate.digit
    in_cell = [Candidate(*cell, other) for other in range(1, geometry.size + 1) if other != digit]
    in_peers = [Candidate(*peer, digit) for peer in geometry.peers[cell]]
    return dict.fromkeys([*in_cell, *in_peers, *_tied(geometry, candidate)])


def _tied(geometry: Geometry, candidate: Candidate) -> Iterator[Candidate]:
    for clause in geometry.clauses_of[candidate.cell]:
        yield from ruled_out_by(clause, candidate, geometry.size)


@by_geometry
def _ones_seen_by(frame: Geometry, cell: Cell) -> int:
    return sum(1 << 16 * frame.index(peer) for peer in frame.peers[cell])


@by_geometry
def _spared_by(geometry: Geometry, candidate: Candidate) -> int:
    """All that stays a candidate once this one is placed, with 16 bits for each cell."""
    struck = _ones_seen_by(geometry.frame)(candidate.cell) << candidate.digit - 1
    for each in _tied(geometry, candidate):
        struck |= 1 << 16 * geometry.index(each) + each.digit - 1
    return ~(struck | 0xFFFF << 16 * geometry.index(candidate))


@cache
def _packing(cells: int) -> Struct:
    return Struct(f"<{cells}H")


def ruled_out_by(clause: Clause, candidate: Candidate, size: int) -> Iterator[Candidate]:
    """What a candidate of one of its cells conflicts with under this clause."""
    (cells, rule), digit = clause, candidate.digit
    others = [cell for cell in cells if cell != candidate.cell]
    if len(cells) == 2:
        order = 1 if cells[0] == candidate.cell else -1
        digits = (other for other in range(1, size + 1) if not rule.allows(*(digit, other)[::order]))
        yield from (Candidate(*others[0], other) for other in digits)
    elif rule.distinct:
        yield from (Candidate(*cell, digit) for cell in others)


# The proofs in one position name the same sets again and again.
@lru_cache(maxsize=1024)
def _in_cell(cell: Cell, digits: tuple[int, ...]) -> CandidateSet:
    return CandidateSet(tuple(Candidate(*cell, digit) for digit in digits), cell=cell)


@lru_cache(maxsize=1024)
def _in_house(house: House, digit: int, places: tuple[Cell, ...]) -> CandidateSet:
    return CandidateSet(tuple(Candidate(*cell, digit) for cell in places), house=house, digit=digit)


@dataclass(frozen=True, slots=True)
class Position:
    """`digits` holds givens and entries; `masks` the candidates of each empty cell (bit 0 is digit 1).

    `unique` says that a search found exactly one solution of the givens, which deadly patterns rest on.
    """

    geometry: Geometry
    givens: bytes
    digits: bytes
    masks: tuple[int, ...]
    unique: bool = False
    alphabet: str = field(default=USUAL, compare=False)

    @classmethod
    def of(cls, puzzle: Puzzle, unique: bool = False) -> "Position":
        """A candidate stands unless it conflicts with a digit, or its cell's marks or clue leave it out."""
        shape, digits = puzzle.geometry, puzzle.digits
        masks = [mark or (1 << shape.size) - 1 for mark in puzzle.marks or bytes(len(digits))]
        blank = cls(shape, puzzle.givens, bytes(len(digits)), tuple(masks), unique, puzzle.alphabet)
        filled = [Candidate(*cell, digit) for cell, digit in zip(shape.cells, digits, strict=True) if digit]
        alone = [(cells[0], rule) for cells, rule in shape.clauses if len(cells) == 1]
        barred = [
            Candidate(*at, d) for at, rule in alone for d in range(1, shape.size + 1) if not rule.allows(d)
        ]
        return blank.after(filled, barred)

    def after(self, placements: Iterable[Candidate], eliminations: Iterable[Candidate]) -> "Position":
        shape, packing = self.geometry, _packing(len(self.masks))
        digits, left = bytearray(self.digits), int.from_bytes(packing.pack(*self.masks), "little")
        for gone in eliminations:
            left &= ~(1 << 16 * shape.index(gone) + gone.digit - 1)
        for placed in placements:
            digits[shape.index(placed)] = placed.digit
            left &= _spared_by(shape)(placed)
        masks = packing.unpack(left.to_bytes(packing.size, "little"))
        return Position(shape, self.givens, bytes(digits), masks, self.unique, self.alphabet)

    def replay(self, steps: Iterable[Step]) -> Iterator[tuple["Position", Step]]:
        """Takes the steps in turn from here, and gives each with the position before it."""
        position, last = self, None
        for step in steps:
            position = position.after(last.placements, last.eliminations) if last else position
            yield position, step
            last = step

    def conflicts(self, one: Candidate, other: Candidate) -> bool:
        """Whether the two can't both be true."""
        return other in _rivals(self.geometry)(one)

    def rivals(self, candidate: Candidate) -> Iterable[Candidate]:
        """All that conflict with it, gone already or not."""
        return _rivals(self.geometry)(candidate)

    @property
    def symbols(self) -> tuple[str, ...]:
        """What the puzzle's owner writes for each digit: `symbols[digit - 1]`."""
        return PRINTABLE[self.alphabet][: self.geometry.size]

    @property
    def solved(self) -> bool:
        return 0 not in self.digits

    def digit(self, cell: Cell) -> int:
        """0 for an empty cell."""
        return self.digits[self.geometry.index(cell)]

    def is_given(self, cell: Cell) -> bool:
        return self.givens[self.geometry.index(cell)] != 0

    def candidates(self, cell: Cell) -> tuple[int, ...]:
        return digits_in(self.masks[self.geometry.index(cell)])

    def has(self, candidate: Candidate) -> bool:
        return self.masks[self.geometry.index(candidate)] >> (candidate.digit - 1) & 1 == 1

    def places(self, house: House, digit: int) -> tuple[Cell, ...]:
        masks, index, bit = self.masks, self.geometry.index, 1 << digit - 1
        return tuple([cell for cell in house.cells if masks[index(cell)] & bit])

    def in_cell(self, cell: Cell) -> CandidateSet:
        """The cell's candidates: exactly one is true, so they serve as a truth or as a link."""
        return _in_cell(cell, self.candidates(cell))

    def in_house(self, house: House, digit: int) -> CandidateSet:
        """The digit's places in the house: a truth or a link, likewise."""
        return _in_house(house, digit, self.places(house, digit))
