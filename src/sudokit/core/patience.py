"""How long a search may go on. This module is never compiled: `breathe` depends on that."""

from sudokit.core.errors import PuzzleError

MOST_DEAD_ENDS = 2_000_000


class SearchLimitError(PuzzleError):
    """The search could not tell how many solutions there are."""

    def __init__(self, message: str = "") -> None:
        limit = f"the search met its limit of {MOST_DEAD_ENDS:,} dead ends in a row"
        super().__init__(message or f"{limit}: the grid has too few clues to settle")


def breathe() -> None:
    """Entering the interpreter lets it raise KeyboardInterrupt and give other threads a turn."""
