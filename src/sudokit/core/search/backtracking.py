"""The loop that searches share: guess, follow the guess, and rule it out if it leads nowhere.

It starts afresh now and then, so that a bad early guess can't hold it for long.
"""

import cython

from sudokit.core.geometry import Geometry
from sudokit.core.search.limits import check_interrupts

if not cython.compiled:
    from sudokit.core.engine.randomness import Random
    from sudokit.core.engine.raw import *
    from sudokit.core.engine.vocabulary import *


class Backtracker:
    """A subclass says what a frame holds, and numbers its guesses. Its steps give False at a dead end.

    frames[depth]  what is left open under so many `guesses`
    digits[cell]   the digit last placed there, which a guess prefers
    """

    def __init__(self, geometry: Geometry, chance: Random, frame_length: Int) -> None:
        self.chance = chance
        self.size = geometry.size
        self.cell_count = len(geometry.cells)
        self.memory: list[bytes] = []
        self.frames = IntTable(self.memory, self.cell_count + 1, frame_length)
        self.guesses = Ints(self.memory, self.cell_count + 1)
        self.digits = new_raw(self.memory, self.cell_count)

    def run(self, limit: Long, patience: Int, store: Raw, keep: Int) -> Long:
        """Count up to `limit` and store the first `keep`; -1 after `patience` dead ends in a row."""
        found: Long = 0
        depth: Int = 0
        # No solution has been counted under the guesses from this depth on, so they can be taken back.
        anchor: Int = 0
        dead_ends: Int = 0
        restart: Int = 32
        turn: Int = 0
        alive = self.settle(self.frames[0])
        while True:
            if alive:
                guess = self.choose(self.frames[depth])
                if guess >= 0:
                    self.guesses[depth] = guess
                    alive = self.suppose(depth, guess)
                    depth += 1
                    continue
                if found < keep:
                    copy_raw(skip(store, found * self.cell_count), self.digits, self.cell_count)
                found += 1
                anchor, dead_ends, restart = depth, 0, 32
            else:
                dead_ends += 1
            if depth == 0 or found >= limit:
                return found
            if dead_ends >= patience:
                return -1
            turn = (turn + 1) & 1023
            if not turn:
                check_interrupts()
            depth -= 1
            anchor = min(anchor, depth)
            alive = self.rule_out(depth, self.guesses[depth])
            if alive and dead_ends >= restart:
                depth, restart = anchor, self.next_restart(dead_ends, depth - anchor)
                alive = self.start_afresh(depth, dead_ends)

    def impose(self, geometry: Geometry) -> None:
        """Take on that geometry's clauses, for what is loaded next."""
        raise NotImplementedError

    def load(self, givens: Raw, banned: Stack[Candidate]) -> Bool:
        """Fill the first frame."""
        raise NotImplementedError

    def settle(self, options: Ints) -> Bool:
        """Follow up what has changed in the frame."""
        raise NotImplementedError

    def choose(self, options: Ints) -> Int:
        """The next guess, or -1 if the grid is full."""
        raise NotImplementedError

    def suppose(self, depth: Int, guess: Int) -> Bool:
        """Fill the next frame with what follows from the guess."""
        raise NotImplementedError

    def rule_out(self, depth: Int, guess: Int) -> Bool:
        raise NotImplementedError

    def next_restart(self, dead_ends: Int, guesses: Int) -> Int:
        """After how many dead ends to start afresh again, now that so many guesses are taken back."""
        return dead_ends + 32 + dead_ends // 2

    def start_afresh(self, depth: Int, dead_ends: Int) -> Bool:
        """The search goes on from the frame at that depth."""
        raise NotImplementedError
