"""Which puzzles of a text the rules in its titles, comments and notes are meant for."""

from sudokit.formats.drafts.prose import CLASSIC


class Headings:
    """Words above a puzzle hold for it and for those that follow, until other words name rules."""

    def __init__(self) -> None:
        self._current: set[str] = set()
        self._coming: list[tuple[int, set[str]]] = []

    @property
    def name_a_variant(self) -> bool:
        return bool((self._coming[-1][1] if self._coming else self._current) - {CLASSIC})

    def add(self, line: int, rules: set[str], last_puzzle: int) -> None:
        """Words with no puzzle between them add up."""
        if self._coming and self._coming[-1][0] > last_puzzle:
            rules = rules | self._coming.pop()[1]
        self._coming = [*self._coming[-2:], (line, rules)]

    def take_after(self, line: int) -> set[str]:
        """The rules below that line, which turn out to be a note on the puzzle there."""
        return self._coming.pop()[1] if self._coming and self._coming[-1][0] > line else set()

    def over(self, line: int) -> set[str]:
        """Ask in the order of the text."""
        while self._coming and self._coming[0][0] < line:
            self._current = self._coming.pop(0)[1]
        return self._current
