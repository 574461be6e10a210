"""The solve loop of a samurai. Each technique looks at one grid at a time, and only trials cross them."""

from collections.abc import Sequence
from typing import Any

import cython

from sudokit.core.geometry import Candidate as Named
from sudokit.core.geometry import Geometry, geometry
from sudokit.core.model.step import SEARCH
from sudokit.core.proof.witness import named
from sudokit.grader.rules import Entry, Rules
from sudokit.grader.solving.conclusions import number_of

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.grader.samurai.board import JointBoard
    from sudokit.grader.samurai.search import JointSearch
    from sudokit.grader.solving.solver import Solver

# Where no grid has one of its own, this technique goes on across them.
CROSSING = "dynamic-forcing-chain"
_ACROSS = cython.declare(Int, -1)


@cython.final
@cython.cclass
class JointSolver:
    """It stands in for a `Solver`. `grid` is that of the latest step, and the first to be asked for the next.

    `barren[grid][index]` is the grid's `clock` when that technique last found nothing in it.
    """

    board = cython.declare(JointBoard, visibility="readonly")
    out = cython.declare(Findings, visibility="readonly")
    techniques = cython.declare(list[Any], visibility="readonly")
    entries = cython.declare(tuple[Entry, ...], visibility="readonly")
    length = cython.declare(Int, visibility="readonly")
    hardest = cython.declare(Int, visibility="readonly")
    peak = cython.declare(Int, visibility="readonly")
    memory: list[bytes]
    solvers: list[Solver]
    search: JointSearch
    barren: IntTable
    uses: Ints
    budget: Long
    grid: Int
    found_in: Int

    def __init__(self, shape: Geometry, rules: Rules, entries: Sequence[Entry] | None = None) -> None:
        self.solvers = [Solver(geometry(), rules, entries) for _ in shape.grids]
        first: Solver = self.solvers[0]
        self.techniques, self.entries, self.length = first.techniques, first.entries, first.length
        self.budget = first.budget
        self.board = JointBoard(shape, [solver.board for solver in self.solvers])
        self.out = Findings(first.board)
        self.search = JointSearch(self.board, self.out)
        self.memory = []
        self.barren = IntTable(self.memory, len(self.solvers), self.length)
        self.uses = Ints(self.memory, self.length)
        self.restart()

    def restart(self) -> None:
        self.uses.clear(self.length)
        self.hardest, self.peak, self.grid = -1, 0, 0
        self.out.budget, self.out.searched = self.budget, 0
        self.out.over_budget = self.out.gave_up = False

    @cython.ccall
    @cython.exceptval(-1, check=False)
    def attempt(self, index: Int) -> Bool:
        out, technique = self.out, self.entries[index].id
        out.reset()
        for turn in range(0 if technique == SEARCH else len(self.solvers)):
            if self.ask((self.grid + turn) % len(self.solvers), index):
                return True
        if out.exhaustive and out.collected:
            return False
        if technique in (SEARCH, CROSSING) and self.board.empty and self.search.find(technique == SEARCH):
            out.found, self.found_in = True, _ACROSS
            if out.exhaustive:
                gone: Named = named(self.board.geometry, self.search.weakest)
                out.collected[frozenset([number_of(self.board.geometry, gone, False)])] = 0, 0, out.witness
        return out.found

    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def ask(self, grid: Int, index: Int) -> Bool:
        """True if no other grid need be asked."""
        solver: Solver = self.solvers[grid]
        out, own, window = self.out, solver.out, self.board.windows[grid]
        if not solver.board.empty or self.barren[grid][index] == solver.board.clock:
            return False
        own.proving, own.exhaustive, own.most = out.proving, out.exhaustive, out.most
        own.budget, own.over_budget, solver.board.unique = out.budget, False, self.board.unique
        solver.attempt(index)
        out.budget, out.over_budget = own.budget, out.over_budget or own.over_budget
        if out.exhaustive:
            for conclusions, (rank, surcharge, notes) in own.collected.items():
                offer = rank, surcharge, window.framed(notes)
                out.collected.setdefault(frozenset(map(window.lifted, conclusions)), offer)
            return len(out.collected) >= out.most
        if not own.found:
            self.barren[grid][index] = solver.board.clock
            return False
        out.found, out.surcharge, self.found_in = True, own.surcharge, grid
        if out.proving:
            out.witness = window.framed(own.witness)
        return True

    def find(self, limit: Int) -> Int:
        for index in range(limit):
            if self.attempt(index):
                return index
        return -1

    def apply(self, index: Int) -> None:
        solver: Solver = self.solvers[max(self.found_in, 0)]
        self.uses[index] += 1
        self.hardest = max(self.hardest, index)
        self.peak = max(self.peak, solver.costs[index] + self.out.surcharge)
        if self.found_in == _ACROSS:
            self.board.eliminate(cell_of(self.search.weakest), digit_of(self.search.weakest))
        else:
            self.grid = self.found_in
            solver.out.apply()
            self.board.share()

    def run(self, limit: Int) -> bool:
        while self.board.empty and (index := self.find(limit)) >= 0:
            self.apply(index)
        return not self.board.empty

    def counts(self) -> dict[str, int]:
        return {self.entries[i].id: self.uses[i] for i in range(self.length) if self.uses[i]}

    def work(self) -> int:
        return self.budget - self.out.budget
