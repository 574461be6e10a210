"""What every technique is to the solve loop."""

from typing import Any

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *


class Technique:
    """A finder. `hodoku` has the codes of HoDoKu's that it covers. Only a plug-in brings its own `name`.

    An instance serves one `board` and hands its steps to one `out`, so it may keep working memory.
    """

    def __init__(self, id: str, family: str, hodoku: tuple[str, ...] = ()) -> None:
        self.id = id
        self.name = ""
        self.family = family
        self.hodoku = hodoku
        self.needs_uniqueness = self.needs_clauses = False
        self.memory: list[bytes] = []

    def serve(self, out: Findings, pool: dict[Any, Any]) -> object:
        self.board, self.layout, self.out, self.pool = out.board, out.board.layout, out, pool
        self.prepare()
        return None

    def prepare(self) -> None:
        """Set up working memory. Called once, when the technique is first needed."""

    def shared(self, kind: Any) -> Any:
        """The one `kind(board)` that all the techniques of this solver use."""
        if kind not in self.pool:
            self.pool[kind] = kind(self.board)
        return self.pool[kind]

    def take_turn(self) -> Bool:
        """Compiled, `find` can't raise, which spares a test after each call. Override this to raise."""
        return self.find()

    def find(self) -> Bool:
        """Read the board and hand steps to `out`; True if `out` said to stop. Never change the board."""
        raise NotImplementedError
