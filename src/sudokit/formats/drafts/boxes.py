"""The shape of the boxes where an input doesn't state it: one for the whole input, from the clues."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from sudokit.core.geometry import box_shapes, geometry
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.search.solutions import solutions
from sudokit.formats.model import Box, Deferred, Item, Unreadable, box_name
from sudokit.formats.option_names import option

# A shape that fits this many more puzzles than any other is the file's, whatever typos follow.
_CLEAR_LEAD = 3
_MOST_HELD = 1000


class Read(NamedTuple):
    """An item and where it stood. `box_is_open` says that its boxes are only the usual ones, so far."""

    line: int
    item: Item | Deferred
    layout: str
    box_is_open: bool = False


def with_box(puzzle: Puzzle, box: Box) -> Puzzle:
    shape = puzzle.geometry
    if box == shape.box:
        return puzzle
    return replace(puzzle, geometry=geometry(shape.size, box, constraints=shape.constraints))


def fitting_boxes(puzzle: Puzzle) -> dict[Box, list[bytes]]:
    """The shapes that the clues allow, each with up to two solutions where it took a search to tell."""
    readings = {box: with_box(puzzle, box) for box in box_shapes(puzzle.size)}
    sound = [box for box, reading in readings.items() if not reading.clash()]
    # A 16x16 has square boxes unless its clues forbid them.
    if len(sound) < 2 or sound[0] == (4, 4):
        return {box: [] for box in sound[:1]}
    return {box: list(found) for box in sound if (found := solutions(readings[box]))}


class _Poll:
    """How well each shape fits the puzzles of one size."""

    def __init__(self, size: int) -> None:
        self.votes = Counter(dict.fromkeys(box_shapes(size), 0))
        self.fits: list[dict[Box, list[bytes]]] = []

    def add(self, puzzle: Puzzle) -> None:
        self.fits.append(fitting_boxes(puzzle))
        self.votes.update(self.fits[-1].keys())

    @property
    def is_clear(self) -> bool:
        (_, first), (_, second) = self.votes.most_common(2)
        return first - second >= _CLEAR_LEAD

    def leaders(self) -> list[Box]:
        """The shapes that fit most puzzles: just one of them, if the choice changes no answer."""
        most = max(self.votes.values())
        first, *others = [box for box, votes in self.votes.items() if votes == most]
        rivals = [box for box in others if any(_differ(fit.get(first), fit.get(box)) for fit in self.fits)]
        return [first, *rivals]


def _differ(one: list[bytes] | None, other: list[bytes] | None) -> bool:
    return one != other or len(one or ()) > 1


class Boxes:
    """Holds back the first puzzles with open boxes until one shape stands out. `chosen` has it, by size."""

    def __init__(self, tie: Box | None) -> None:
        self.chosen: dict[int, Box] = {}
        self._tie = tie
        self._tied: dict[int, list[Box]] = {}
        self._polls: dict[int, _Poll] = {}

    def settled(self, reads: Iterable[Read]) -> Iterator[Read]:
        held: list[Read] = []
        for read in reads:
            puzzle = read.item
            if read.box_is_open and isinstance(puzzle, Puzzle):
                self._poll(puzzle)
            held.append(read)
            if len(held) == _MOST_HELD or all(poll.is_clear for poll in self._polls.values()):
                yield from self._release(held)
                held = []
        yield from self._release(held)

    def _poll(self, puzzle: Puzzle) -> None:
        size = puzzle.size
        if size not in self.chosen and size not in self._tied:
            self._polls.setdefault(size, _Poll(size)).add(puzzle)

    def _release(self, held: list[Read]) -> Iterator[Read]:
        while self._polls:
            size, poll = self._polls.popitem()
            leaders = poll.leaders()
            if self._tie and self._tie in leaders:
                leaders = [self._tie]
            if len(leaders) == 1:
                self.chosen[size] = leaders[0]
            else:
                self._tied[size] = leaders
        return map(self._shaped, held)

    def _shaped(self, read: Read) -> Read:
        puzzle = read.item
        if not read.box_is_open or not isinstance(puzzle, Puzzle):
            return read
        if box := self.chosen.get(puzzle.size):
            return read._replace(item=with_box(puzzle, box))
        choices = " or ".join(option("box", box_name(box)) for box in self._tied[puzzle.size])
        cause = f"the clues fit several shapes of box, with different solutions: choose {choices}"
        return read._replace(item=Unreadable.because(read.line, cause))
