"""An example of every built-in technique, from the project's own positions."""

from functools import cache

from test_techniques import LINES, first_step

from sudokit.core.step import SEARCH
from support import position


@cache
def example(technique):
    """A position and the technique's step there. Search applies anywhere, so it borrows a position."""
    wanted = "dynamic-forcing-chain" if technique == SEARCH else technique
    _, _, grid, *removed = next(line for line in LINES.values() if line[:2] == [wanted, "fires"])
    at = position(grid, " ".join(removed))
    return at, first_step(technique, at)
