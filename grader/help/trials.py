"""The short searches by which a diagnosis tries changes to a puzzle."""

from sudokit.core.model.puzzle import Puzzle
from sudokit.core.search.limits import SearchLimitError
from sudokit.core.search.solutions import Searcher

# A diagnosis tries so many changes.
MOST_TRIALS = 400
# Each of its searches may meet so many dead ends in a row, and so many searches may give up.
PATIENCE = 3000
MOST_GIVE_UPS = 10


class Trials:
    """Searches that give up early, and then count as having found nothing."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.searcher = Searcher(puzzle.geometry, PATIENCE)
        self.give_ups = 0

    def solutions(self, puzzle: Puzzle, limit: int) -> list[bytes]:
        """The puzzle may have other clues than the first, but has the same houses."""
        if self.give_ups < MOST_GIVE_UPS:
            if self.searcher.geometry is not puzzle.geometry:
                self.searcher.impose(puzzle.geometry)
            try:
                return self.searcher.solutions(puzzle.givens, limit, puzzle.clue_marks)
            except SearchLimitError:
                self.give_ups += 1
        return []
