"""The forums' notation for chains: `=` is a strong link and `-` a weak one."""

from collections.abc import Iterable

from sudokit.core.geometry import Candidate, Cell
from sudokit.core.model.step import Chain, StrongLink
from sudokit.core.words import pgettext
from sudokit.messages.phrases import cells_of, symbol


def eureka(chain: Chain) -> str:
    """Such as `(5)r1c2 = (5)r1c7 - (5=4)r3c7`."""
    return " - ".join([*map(_strong_link, chain.links), *[pgettext("Eureka notation", "loop")] * chain.loop])


def _strong_link(link: StrongLink) -> str:
    start, end = symbol(link.start[0].digit), symbol(link.end[0].digit)
    if link.cells and start != end:
        return f"({start}={end}){_compact(link.cells)}"
    return f"({start}){_compact(link.start)} = ({end}){_compact(link.end)}"


def _compact(members: Iterable[Candidate | Cell]) -> str:
    """Such as `r1c23`, where every number is one character."""
    named = cells_of(members)
    rows, columns = sorted({row for row, _ in named}), sorted({column for _, column in named})
    if len(rows) * len(columns) == len(named) and max(*rows, *columns) < 10:
        return f"r{''.join(map(str, rows))}c{''.join(map(str, columns))}"
    if len(rows) > 1:
        return ",".join(_compact(cell for cell in named if cell.row == row) for row in rows)
    return ",".join(map(str, named))
