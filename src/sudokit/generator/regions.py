"""Random connected regions for a jigsaw."""

from itertools import count

from sudokit.core.engine.randomness import Random
from sudokit.core.errors import SudokitError
from sudokit.core.geometry import Geometry, geometry
from sudokit.core.search.limits import SearchLimitError
from sudokit.core.search.solutions import Searcher, searcher
from sudokit.generator.filler import fill_grids

_PATIENCE = 3000
_FILLS = 10


def random_jigsaw(size: int, chance: Random) -> Geometry:
    """Regions that are known to have a solution. After any that baffle the search, the next bend less."""
    trades = 2 * size * size
    while True:
        regions = _bent(size, chance, trades)
        shape = geometry(size, regions=regions)
        first_row = bytes(range(1, size + 1)).ljust(size * size, b"\0")
        try:
            if Searcher(shape, _PATIENCE).count(first_row, 1):
                return shape
        except SearchLimitError:
            trades = max(size // 2, trades // 2)


def fitted_jigsaw(rules: Geometry, chance: Random) -> Geometry:
    """Few random regions have a solution under further rules, so these are bent around one."""
    for _ in range(_FILLS):
        if grid := fill_grids(searcher(rules), chance, 1):
            regions = _bent(rules.size, chance, rules.size**2, grid)
            return geometry(rules.size, regions=regions, constraints=rules.constraints)
    raise SudokitError(f"the search could not fill a {rules.size}x{rules.size} {rules.variant} grid")


def _bent(size: int, chance: Random, trades: int, grid: bytes | None = None) -> list[int]:
    """Start from boxes, or from rows where there are none, and let neighbours trade cells.

    With a `grid`, they trade only cells of one digit. There may be none to trade, so the tries are limited.
    """
    high, wide = geometry(size).box or (1, size)
    regions = [row // high * high + column // wide for row in range(size) for column in range(size)]
    neighbours = _neighbours(size)
    tries = count() if grid is None else range(20 * trades)
    for _ in tries:
        if not trades:
            break
        cell = chance.below(size * size)
        giver, taker = regions[cell], regions[neighbours[cell][chance.below(len(neighbours[cell]))]]
        if giver == taker:
            continue
        border = [
            other
            for other, region in enumerate(regions)
            if region == taker
            and (grid is None or grid[other] == grid[cell])
            and any(regions[near] == giver for near in neighbours[other] if near != cell)
        ]
        if border:
            returned = border[chance.below(len(border))]
            regions[cell], regions[returned] = taker, giver
            if _connected(regions, neighbours, cell) and _connected(regions, neighbours, returned):
                trades -= 1
            else:
                regions[cell], regions[returned] = giver, taker
    return regions


def _neighbours(size: int) -> list[list[int]]:
    lines = range(size)
    steps = ((-1, 0), (0, -1), (0, 1), (1, 0))
    return [
        [
            (row + down) * size + column + right
            for down, right in steps
            if row + down in lines and column + right in lines
        ]
        for row in lines
        for column in lines
    ]


def _connected(regions: list[int], neighbours: list[list[int]], start: int) -> bool:
    reached = [start]
    for cell in reached:
        reached += [
            near for near in neighbours[cell] if regions[near] == regions[start] and near not in reached
        ]
    return len(reached) ** 2 == len(regions)
