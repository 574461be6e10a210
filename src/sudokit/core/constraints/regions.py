"""The groups of houses to which players apply the rule of 45."""

from functools import lru_cache

from sudokit.core.geometry import Geometry, House

# More boxes than this say nothing that the remaining ones of a 9x9 don't.
MOST_BOXES = 4


@lru_cache(maxsize=16)
def regions_of(frame: Geometry) -> list[tuple[House, ...]]:
    """Any one house, a run of rows or of columns, or boxes that touch: those of fewest houses first."""
    regions: list[tuple[House, ...]] = [(house,) for house in frame.houses]
    for kind in ("row", "column"):
        lines = tuple(house for house in frame.houses if house.kind == kind)
        runs = (
            (start, length) for length in range(2, frame.size) for start in range(frame.size - length + 1)
        )
        regions += [lines[start : start + length] for start, length in runs]
    boxes = [house for house in frame.houses if house.kind in ("box", "region")]
    touching = {
        box: {frame.houses_of[other][0] for cell in box.cells for other in frame.beside(cell)}
        for box in boxes
    }
    groups = {frozenset([box]) for box in boxes}
    for _ in range(1, min(MOST_BOXES, frame.size - 1)):
        groups = {group | {new} for group in groups for box in group for new in touching[box] - group}
        regions += sorted(tuple(sorted(group)) for group in groups)
    # A band of boxes is a run of rows as well.
    by_cells: dict[frozenset[object], tuple[House, ...]] = {}
    for region in sorted(regions, key=len):
        by_cells.setdefault(frozenset(cell for house in region for cell in house.cells), region)
    return list(by_cells.values())
