"""The checker's own view of a position, as sets. They are kept, since many steps may share a position."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache, lru_cache
from itertools import product

from sudokit.core.geometry import Candidate, Cell, Geometry, House
from sudokit.core.model.position import Position


class Grid:
    """`options` and `places` give a cell's candidates and a digit's places in a house."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.houses, self.neighbours, self.conflicting = _layout(position.geometry)
        self.digits = range(1, position.geometry.size + 1)
        self._cells: dict[Cell, frozenset[Candidate]] = {}
        self._places: dict[tuple[House, int], frozenset[Candidate]] = {}

    def contains(self, candidate: Candidate) -> bool:
        return candidate[:2] in self.neighbours and candidate.digit in self.digits

    def exists(self, candidate: Candidate) -> bool:
        return self.contains(candidate) and self.position.has(candidate)

    def options(self, cell: Cell) -> frozenset[Candidate]:
        if cell not in self._cells:
            self._cells[cell] = frozenset(Candidate(*cell, digit) for digit in self.position.candidates(cell))
        return self._cells[cell]

    def places(self, house: House, digit: int) -> frozenset[Candidate]:
        if (house, digit) not in self._places:
            cells = self.position.places(house, digit)
            self._places[house, digit] = frozenset(Candidate(*cell, digit) for cell in cells)
        return self._places[house, digit]

    def has_placed(self, house: House, digit: int) -> bool:
        digits = self.position.digits
        return digit in [digits[index] for index in self.houses[house]]

    def can_fill(self, cells: Iterable[Cell], without: Collection[Candidate]) -> bool:
        """Whether the empty ones among the cells can each take an option, with no two in conflict."""

        def can_choose(choices: list[frozenset[Candidate]]) -> bool:
            if not choices:
                return True
            fewest, *rest = sorted(choices, key=len)
            return any(can_choose([each - self.conflicting(chosen) for each in rest]) for chosen in fewest)

        empty = {cell for cell in cells if cell in self.neighbours and not self.position.digit(cell)}
        return can_choose([self.options(cell).difference(without) for cell in sorted(empty)])


grid_of = lru_cache(maxsize=1)(Grid)


@lru_cache(maxsize=8)
def _layout(
    geometry: Geometry,
) -> tuple[dict[House, list[int]], dict[Cell, set[Cell]], Callable[[Candidate], set[Candidate]]]:
    """Each house's cells by index, the cells that each cell sees, and what conflicts with a candidate."""
    neighbours: dict[Cell, set[Cell]] = {cell: set() for cell in geometry.cells}
    for house in geometry.houses:
        for cell in house.cells:
            neighbours[cell] |= set(house.cells) - {cell}
    digits = range(1, geometry.size + 1)

    def tied_to(candidate: Candidate) -> Iterator[Candidate]:
        for cells, rule in geometry.clauses_of[candidate.cell]:
            if rule.distinct:
                yield from (Candidate(*cell, candidate.digit) for cell in cells if cell != candidate.cell)
            if len(cells) == 2:
                for pair in product(*([Candidate(*cell, digit) for digit in digits] for cell in cells)):
                    if candidate in pair and not rule.allows(pair[0].digit, pair[1].digit):
                        yield from set(pair) - {candidate}

    @cache
    def conflicting(candidate: Candidate) -> set[Candidate]:
        cell, digit = candidate.cell, candidate.digit
        options = {Candidate(*cell, other) for other in digits if other != digit}
        return options | {Candidate(*other, digit) for other in neighbours[cell]} | set(tied_to(candidate))

    return (
        {house: list(map(geometry.index, house.cells)) for house in geometry.houses},
        neighbours,
        conflicting,
    )
