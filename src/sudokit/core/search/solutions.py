"""Finds and counts solutions by trial. The order of solutions is the same on every run and machine."""

from __future__ import annotations

import sys
import threading
from collections.abc import Sequence
from functools import lru_cache

import cython

from sudokit.core.geometry import Geometry
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.search.joint_cover import JointCover
from sudokit.core.search.limits import MOST_DEAD_ENDS, SearchLimitError, check_interrupts

if not cython.compiled:
    from sudokit.core.engine.arrays import *
    from sudokit.core.engine.bits import Int, Long, Word
    from sudokit.core.engine.numbers import *
    from sudokit.core.engine.randomness import Random
    from sudokit.core.engine.raw import *
    from sudokit.core.engine.sets import *
    from sudokit.core.search.backtracking import Backtracker
    from sudokit.core.search.bands import Bands
    from sudokit.core.search.clause_search import ClauseSearch
    from sudokit.core.search.cover import Cover

UNDECIDED = 255
# Far more than any proper puzzle needs. A grid that outlasts it is sparse, and there `Cover` does better.
_BAND_PATIENCE = cython.declare(Int, 20_000)


def solutions(puzzle: Puzzle, limit: int = 2) -> list[bytes]:
    """Up to `limit` solutions of the givens and clue marks."""
    return searcher(puzzle.geometry).solutions(puzzle.givens, limit, puzzle.clue_marks)


def count_solutions(puzzle: Puzzle, limit: int) -> int:
    return searcher(puzzle.geometry).count(puzzle.givens, limit, puzzle.clue_marks)


def givens_suffice(geometry: Geometry, givens: bytes) -> bool:
    """Whether the givens alone are shown to have one solution. False too if the search gives up."""
    # Two digits that are never given could trade places.
    if len({*givens, 0}) < geometry.size and not geometry.clauses:
        return False
    try:
        return searcher(geometry).count(givens, 2) == 1
    except SearchLimitError:
        return False


def searcher(geometry: Geometry) -> Searcher:
    """This thread's searcher for the geometry, until it is asked for another with the same houses."""
    found = _searcher(threading.get_ident(), geometry.frame, bool(geometry.clauses))
    found.impose(geometry)
    return found


@lru_cache(maxsize=32)
def _searcher(thread: int, frame: Geometry, for_clauses: bool) -> Searcher:
    return Searcher(frame)


class Searcher:
    """Serves one thread. A search gives up after `patience` dead ends without a new solution."""

    def __init__(self, geometry: Geometry, patience: int = MOST_DEAD_ENDS) -> None:
        self.size = geometry.size
        self.cell_count = len(geometry.cells)
        self.patience = patience
        self.chance = Random()
        self.bands: Bands | None = None
        self.cover: Backtracker | None = None
        self.memory: list[bytes] = []
        self.banned = Stack[Candidate](self.memory, self.cell_count * self.size)
        self.store = new_raw(self.memory, 2 * self.cell_count)
        self.stored = 0
        self.impose(geometry)

    def impose(self, geometry: Geometry) -> None:
        """Search under that geometry's clauses from now on. It must have the same houses."""
        self.geometry = geometry
        if geometry.box != (3, 3) or geometry.constraints or geometry.grids:
            self.bands = None
        elif self.bands is None:
            self.bands = Bands(self.chance)

    def count(self, givens: bytes, limit: int, masks: Sequence[int] | None = None) -> int:
        """The number of solutions, up to `limit`. A mask of 0, or on a given, rules nothing out."""
        self.admit(givens, 1)
        self.banned.clear()
        self.stored = 0
        if masks is not None:
            for cell in Range[Cell](0, self.cell_count):
                mask: Int = 0 if givens[cell] else masks[cell]
                for digit in Range[Digit](0, self.size):
                    if mask and not mask >> digit & 1:
                        self.banned.push(candidate_at(cell, digit))
        found = self.search(reading(givens), min(limit, sys.maxsize), self.store, 2) if limit > 0 else 0
        if found < 0:
            raise SearchLimitError(
                f"the search met its limit of {self.patience:,} dead ends in a row, "
                "and can't tell how many solutions the grid has"
            )
        self.stored = min(found, 2)
        return found

    def solution(self, index: int = 0) -> bytes:
        """The first or second solution that `count` has just found."""
        if not 0 <= index < self.stored:
            raise IndexError(f"the search kept {self.stored} solutions")
        return as_bytes(skip(self.store, index * self.cell_count), self.cell_count)

    def solutions(self, givens: bytes, limit: int, masks: Sequence[int] | None = None) -> list[bytes]:
        found = self.count(givens, limit, masks)
        if found <= 2:
            return [self.solution(index) for index in range(found)]
        grids = bytearray(found * self.cell_count)
        self.search(reading(givens), found, writing(grids), found)
        return [bytes(grids[at : at + self.cell_count]) for at in range(0, len(grids), self.cell_count)]

    def solve_block(self, data: bytes) -> tuple[bytes, bytes]:
        """For packed givens: a byte each (0, 1, 2 for several, or UNDECIDED), and packed first solutions.

        A puzzle without a solution gets zeros. For an UNDECIDED one, `count` raises the reason.
        """
        length: Int = len(data) // self.cell_count
        self.admit(data, length)
        self.banned.clear()
        self.stored = 0
        counts, grids = bytearray(length), bytearray(len(data))
        givens, grid, tally = reading(data), writing(grids), writing(counts)
        for index in range(length):
            found = self.search(givens, 2, grid, 1)
            tally[index] = found & 255
            if found < 0:
                clear_raw(grid, self.cell_count)
            if found < 0 or not index & 255:
                check_interrupts()
            givens, grid = skip(givens, self.cell_count), skip(grid, self.cell_count)
        return bytes(counts), bytes(grids)

    def admit(self, data: bytes, grids: Long) -> object:
        """The engines check no bounds, so nothing else may reach them."""
        if data is None or len(data) != grids * self.cell_count:
            raise ValueError(f"a grid has {self.cell_count} cells")
        digits = reading(data)
        top: Byte = 0
        for index in range(len(data)):
            top = max(top, digits[index])
        if top > self.size:
            raise ValueError(f"a grid has digits up to {self.size}")
        return None

    def search(self, givens: Raw, limit: Long, store: Raw, keep: Int) -> Long:
        """Counts without the `banned` candidates, and stores the first `keep`; -1 if it gives up."""
        if self.bands is not None:
            self.bands.load(givens, self.banned)
            found = self.bands.run(limit, min(self.patience, _BAND_PATIENCE), store, keep)
            if found >= 0:
                return found
        self.chance.reseed(0)
        return self.search_cover(givens, limit, self.patience, store, keep, givens)

    def search_cover(self, givens: Raw, limit: Long, patience: Int, store: Raw, keep: Int, near: Raw) -> Long:
        if self.cover is None:
            kind = JointCover if self.geometry.grids else ClauseSearch if self.geometry.clauses else Cover
            self.cover = kind(self.geometry, self.chance)
        if not self.geometry.grids:
            self.cover.impose(self.geometry)
        if not self.cover.load(givens, self.banned):
            return 0
        for cell in range(self.cell_count):
            self.cover.digits[cell] = givens[cell] or near[cell]
        return self.cover.run(limit, patience, store, keep)

    def rival(self, givens: Raw, solution: Raw, cell: Cell, patience: Int) -> Int:
        """1 if another solution differs in this empty cell, 0 if none does, -1 if the search gives up."""
        self.banned.clear()
        self.banned.push(candidate_at(cell, cython.cast(Digit, solution[cell] - 1)))
        if self.bands is not None:
            self.bands.load(givens, self.banned)
            return self.bands.run(1, patience, self.store, 0)
        self.chance.reseed(0)
        return self.search_cover(givens, 1, patience, self.store, 0, solution)

    def complete(self, givens: Raw, seed: Word, patience: Int, grid: Raw) -> Int:
        """1 with a random solution in `grid`, 0 if there is none, -1 if the search gives up."""
        self.banned.clear()
        self.chance.reseed(seed)
        if self.bands is None:
            return self.search_cover(givens, 1, patience, grid, 1, givens)
        self.bands.load(givens, self.banned)
        self.bands.at_random = True
        found = self.bands.run(1, patience, grid, 1)
        self.bands.at_random = False
        return found
