"""Remembers the parts of a search that gave nothing, so that a finder can skip them until they change."""

import cython

if not cython.compiled:
    from sudokit.core.engine.vocabulary import *


class DeadEnds:
    """The finder numbers its parts, and dates each by `Board.changed` or `Board.touched`.

    For a part that it skips it still spends `work[part]`, since budgets decide ratings.
    """

    def __init__(self, parts: int) -> None:
        self.memory: list[bytes] = []
        self.dates = Ints(self.memory, parts)
        self.work = Ints(self.memory, parts)

    def has(self, part: Int, date: Int) -> Bool:
        return self.dates[part] == date

    def add(self, part: Int, date: Int, work: Int) -> cython.void:
        self.dates[part], self.work[part] = date, work
