"""A jigsaw's map: a label for each cell, the same throughout a region."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import isqrt

from sudokit.core.errors import PuzzleError
from sudokit.core.geometry import Geometry, in_reading_order
from sudokit.core.model.alphabets import ALPHABETS
from sudokit.formats.drafts.cells import cell_at, shown
from sudokit.formats.model import SIZES


def _joins(labels: Sequence[str]) -> Iterator[tuple[int, int]]:
    """The pairs of neighbouring cells that have the same label."""
    size = isqrt(len(labels))
    for cell, label in enumerate(labels):
        if cell % size and labels[cell - 1] == label:
            yield cell - 1, cell
        if cell >= size and labels[cell - size] == label:
            yield cell - size, cell


def looks_like_map(labels: Sequence[str]) -> bool:
    """True even with a slip or two. No puzzle or solution has equal neighbours throughout."""
    size = isqrt(len(labels))
    if size * size != len(labels) or size not in SIZES or labels.count("0") + labels.count(".") > size + 1:
        return False
    counts = Counter(labels)
    if max(counts.values()) > size + 1 or max(map(len, counts)) > len(str(size)):
        return False
    steps = [second - first for first, second in _joins(labels)]
    # One row repeated is a wrong grid, not a jigsaw of columns.
    return 4 * len(steps) >= 3 * size * (size - 1) and len(set(steps)) == 2


def labels_in(text: str) -> tuple[str, ...]:
    """From a map on one line or in rows, with or without separators."""
    words = re.findall(r"[0-9A-Za-z]+", text)
    return tuple(words if isqrt(len(words)) ** 2 == len(words) > 16 else "".join(words))


def _pieces(joins: Iterable[tuple[int, int]], size: int) -> list[set[int]]:
    import networkx

    graph = networkx.empty_graph(size * size)
    graph.add_edges_from(joins)
    return list(networkx.connected_components(graph))


def labels_between(joins: Iterable[tuple[int, int]], size: int) -> tuple[str, ...]:
    """From the pairs of neighbouring cells that have no wall between them."""
    labels = {cell: str(number) for number, piece in enumerate(_pieces(joins, size), 1) for cell in piece}
    return tuple(labels[cell] for cell in range(size * size))


@lru_cache(maxsize=64)
def read_regions(labels: tuple[str, ...]) -> tuple[int, ...]:
    """Numbers the regions from 0, once each is known to be whole."""
    size = isqrt(len(labels))
    if size * size != len(labels) or size not in SIZES:
        raise PuzzleError(f"the map of regions has {len(labels)} cells, which is no grid")
    for label, count in Counter(labels).items():
        if count != size:
            raise PuzzleError(f"region {shown(label)} has {count} cells, {size} expected")
    for piece in sorted(_pieces(_joins(labels), size), key=len):
        if len(piece) < size:
            name, place = shown(labels[min(piece)]), cell_at(min(piece), size)
            raise PuzzleError(f"region {name} is not connected: {place} is cut off from the rest")
    return in_reading_order(labels)


def map_of(geometry: Geometry) -> str:
    """In letters, so that no reader takes it for a puzzle and no spreadsheet for a number."""
    return "".join(ALPHABETS["A-P"][region] for region in geometry.regions or ())


def patches_of(colours: Sequence[str]) -> tuple[str, ...]:
    """A label for each connected patch of one colour."""
    return labels_between(_joins(colours), isqrt(len(colours)))
