"""What every technique is to the solve loop."""

from typing import Any

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *


class Technique:
    """A named finder. `hodoku` lists, with spaces between, the HoDoKu codes that it covers.

    An instance serves one board, so it may keep working memory from one call to the next.
    """

    def __init__(self, id: str, name: str, family: str, hodoku: str = "") -> None:
        self.id = id
        self.name = name
        self.family = family
        self.hodoku = tuple(hodoku.split())
        self.needs_uniqueness = False
        self.memory: list[bytes] = []

    def prepare(self, board: Board, shared: dict[str, Any]) -> object:
        """Called once before the first `find`. Techniques pool what is costly to build in `shared`."""
        return None

    def find(self, board: Board, out: Findings) -> Bool:
        """Read the board and hand steps to `out`; True if `out` said to stop. Never change the board."""
        raise NotImplementedError
