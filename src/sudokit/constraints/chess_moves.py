"""Anti-knight and anti-king."""

from collections.abc import Iterator
from typing import ClassVar

from sudokit.core.constraints.clauses import Clause, Distinct
from sudokit.core.constraints.kinds import Everywhere
from sudokit.core.geometry import Geometry
from sudokit.core.words import N_


class ChessMove(Everywhere):
    """`moves` are those down the board, less any along a row or column."""

    moves: ClassVar[tuple[tuple[int, int], ...]]

    def clauses(self, grid: Geometry) -> Iterator[Clause]:
        return (Clause(pair, Distinct()) for move in self.moves for pair in grid.pairs_apart(*move))


class AntiKnight(ChessMove):
    id, key, name = "anti-knight", "antiknight", N_("Anti-knight")
    rule = N_("Cells a knight's move apart hold different digits.")
    noun = N_("the knight's move from {cell}")
    moves = (1, -2), (1, 2), (2, -1), (2, 1)


class AntiKing(ChessMove):
    id, key, name = "anti-king", "antiking", N_("Anti-king")
    rule = N_("Cells that touch, even at a corner, hold different digits.")
    noun = N_("the king's move from {cell}")
    moves = (1, -1), (1, 1)
