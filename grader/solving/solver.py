"""The solve loop: take the first technique in the rules' order that finds anything, and start again."""

from collections.abc import Sequence
from typing import Any

import cython

from sudokit.core.geometry import Geometry
from sudokit.grader.rules import Entry, Rules
from sudokit.techniques import registry

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *
    from sudokit.techniques.base import Technique


class Solver:
    """Load `board`, set `board.unique` if a search has shown it, call `restart`, then `run`.

    Techniques go by their index in `entries`; a `limit` allows only those before it. Since the restart,
    `hardest` is the highest index used, or -1, and `peak`, `pearl` and `diamond` are the highest cost, the
    highest up to the first placement, and the first, in tenths. One solver serves one thread.
    """

    def __init__(
        self,
        geometry: Geometry,
        rules: Rules,
        entries: Sequence[Entry] | None = None,
        for_clauses: bool = False,
    ) -> None:
        board = self.board = Board(geometry, for_clauses)
        wanted = [entry for entry in rules.techniques if entry.enabled] if entries is None else entries
        available = registry.load([entry.id for entry in wanted])
        keeps_all = board.has_clauses or entries is not None
        self.entries = tuple(
            [entry for entry in wanted if keeps_all or not available[entry.id].needs_clauses]
        )
        self.techniques = [available[entry.id] for entry in self.entries]
        self.length = len(self.entries)
        self.uniqueness = rules.settings["uniqueness"]
        self.budget = int(rules.settings["budget"])
        self.out = Findings(self.board)
        self.shared: dict[Any, Any] = {}
        self.prepared = 0
        self.memory: list[bytes] = []
        self.costs = Ints(self.memory, self.length)
        self.uses = Ints(self.memory, self.length)
        for index in range(self.length):
            self.costs[index] = round(self.entries[index].cost * 10)
        self.restart()

    def restart(self) -> cython.void:
        self.uses.clear(self.length)
        self.hardest = -1
        self.peak = self.pearl = self.diamond = self.steps = 0
        self.has_placed = False
        self.out.budget = self.budget
        self.out.searched = 0
        self.out.over_budget = self.out.gave_up = False

    def attempt(self, index: Int) -> Bool:
        """Let one technique look; what it finds is in `out`."""
        while self.prepared <= index:
            cython.cast(Technique, self.techniques[self.prepared]).serve(self.out, self.shared)
            self.prepared += 1
        technique = cython.cast(Technique, self.techniques[index])
        self.out.reset()
        if not technique.needs_uniqueness or (self.uniqueness and self.board.unique):
            technique.take_turn()
        return self.out.found

    def find(self, limit: Int) -> Int:
        """The index of the first technique that has a step, or -1."""
        for index in range(limit):
            if self.attempt(index):
                return index
        return -1

    def apply(self, index: Int) -> cython.void:
        """Carry out the step that `find` has just found."""
        cost = self.costs[index] + self.out.surcharge
        self.uses[index] += 1
        self.hardest = max(self.hardest, index)
        self.peak = max(self.peak, cost)
        if not self.steps:
            self.diamond = cost
        if not self.has_placed:
            self.pearl = self.peak
        self.steps += 1
        self.has_placed |= self.out.apply()

    def run(self, limit: Int) -> Bool:
        """Go on until the grid is full (True) or the techniques give out. It may be resumed."""
        while self.board.empty:
            index = self.find(limit)
            if index < 0:
                return False
            self.apply(index)
        return True

    def counts(self) -> dict[str, int]:
        return {self.entries[i].id: self.uses[i] for i in range(self.length) if self.uses[i]}

    def work(self) -> int:
        """What logic has spent of its budget since the restart."""
        return self.budget - self.out.budget
