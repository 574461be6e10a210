"""An input as runs of numbered puzzles, and the answers to a run."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Self, TypeVar

from sudokit.core.errors import PuzzleError
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.model.results import Failure
from sudokit.formats import Block, Deferred, Item, Unreadable

T = TypeVar("T")
Loose = Puzzle | Unreadable | Deferred

MOST_LOOSE = 256
# A shorter block joins its neighbours: alone it would make a task that isn't worth sending.
LEAST_BLOCK = 16


@dataclass(frozen=True, slots=True)
class Puzzles:
    """Consecutive puzzles of an input, with `before` ahead of them."""

    before: int
    items: Block | list[Loose]

    def __len__(self) -> int:
        return len(self.items)

    def __getitem__(self, part: slice) -> Self:
        start, stop, _ = part.indices(len(self))
        items = self.items
        if isinstance(items, list):
            return type(self)(self.before + start, items[start:stop])
        cells = len(items.geometry.cells)
        block = replace(
            items, data=items.data[start * cells : stop * cells], first_line=items.first_line + start
        )
        return type(self)(self.before + start, block)

    def __iter__(self) -> Iterator[Puzzle | Unreadable]:
        if isinstance(self.items, Block):
            return self.items.puzzles()
        # Reading them all before any is answered keeps each of the two in the processor's cache.
        return iter([item.read() if isinstance(item, Deferred) else item for item in self.items])


def runs_of(items: Iterable[Item | Deferred], may_wait: bool = False) -> Iterator[Puzzles]:
    """Short items are gathered into longer runs, unless the input `may_wait`, as a pipe does."""
    before = 0
    for group in _grouped(items, 1 if may_wait else MOST_LOOSE):
        yield Puzzles(before, group)
        before += len(group)


def attempt(answer: Callable[[Puzzle], T], item: Puzzle | Unreadable) -> T | Failure:
    """The answer, or why this puzzle has none. Errors that aren't the puzzle's end the batch."""
    if isinstance(item, Unreadable):
        return Failure(None, "invalid", item.message)
    try:
        return answer(item)
    except PuzzleError as error:
        return Failure(item, error.status, str(error))


def _grouped(items: Iterable[Item | Deferred], most_loose: int) -> Iterator[Block | list[Loose]]:
    loose: list[Loose] = []
    for item in items:
        if isinstance(item, Block) and len(item) >= LEAST_BLOCK:
            yield from filter(None, (loose, item))
            loose = []
            continue
        loose += item.puzzles() if isinstance(item, Block) else [item]
        if len(loose) >= most_loose:
            yield loose
            loose = []
    if loose:
        yield loose
