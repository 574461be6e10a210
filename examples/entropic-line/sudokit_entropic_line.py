"""Entropic lines: any three cells in a row on one hold a low, a middle and a high digit."""

from collections.abc import Iterator

from sudokit.core.constraints.clauses import Clause, where
from sudokit.core.constraints.figures import Figure, Line, through
from sudokit.core.constraints.kinds import OnLine
from sudokit.core.geometry import Geometry


def in_different_thirds(one: int, other: int, size: int) -> bool:
    return 3 * (one - 1) // size != 3 * (other - 1) // size


def one_of_each(first: int, second: int, third: int, size: int) -> bool:
    pairs = (first, second), (second, third), (first, third)
    return all(in_different_thirds(*pair, size) for pair in pairs)


class EntropicLine(OnLine):
    id, key, name = "entropic-line", "entropicline", "Entropic lines"
    rule = "Any three cells in a row on a dashed grey line hold a low, a middle and a high digit."
    noun = "the entropic line from {cell}"
    lengths = range(4, 9)

    def clauses(self, grid: Geometry) -> Iterator[Clause]:
        for start in range(len(self.cells) - 2):
            yield where(self.cells[start : start + 3], one_of_each, grid.size)
        # The pairs follow from that, but a clause on two cells also serves as a link in chains.
        for gap in (1, 2):
            for pair in zip(self.cells, self.cells[gap:], strict=False):
                yield where(pair, in_different_thirds, grid.size)

    def flaw(self, grid: Geometry) -> str | None:
        return "needs a grid whose digits fall into three equal groups" if grid.size % 3 else None

    def figures(self, grid: Geometry) -> Iterator[Figure]:
        yield Line(through(self.cells), "grey", 0.2, dashed=True)
