"""How long a search may go on. This module is never compiled: `check_interrupts` depends on that."""

from sudokit.core.errors import PuzzleError

MOST_DEAD_ENDS = 2_000_000


class SearchLimitError(PuzzleError):
    """The search could not tell how many solutions there are."""


def check_interrupts() -> None:
    """Entering the interpreter lets it raise KeyboardInterrupt and give other threads a turn."""
