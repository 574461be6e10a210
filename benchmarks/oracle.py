"""The rules of f-puzzles' JSON, stated afresh on full grids, and a brute-force solver for them.

It shares nothing with Sudokit's clauses, search or generator, so that it can check them. A cell is
(row, column) from 1, and a grid maps cells to digits.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, product
from typing import Any

Spot = tuple[int, int]
Grid = dict[Spot, int]
Json = dict[str, Any]
SIDES = (0, 1), (1, 0), (0, -1), (-1, 0)
SLANTS = {"UL": (-1, -1), "UR": (-1, 1), "DL": (1, -1), "DR": (1, 1)}


def spot(name: str) -> Spot:
    row, column = name[1:].split("C")
    return int(row), int(column)


def name(cell: Spot) -> str:
    return f"R{cell[0]}C{cell[1]}"


def walk(start: Spot, step: Spot, size: int) -> list[Spot]:
    cells = [(start[0] + far * step[0], start[1] + far * step[1]) for far in range(1, size + 1)]
    return [cell for cell in cells if min(cell) >= 1 and max(cell) <= size]


def distinct(digits: Sequence[int]) -> bool:
    return len(set(digits)) == len(digits)


class Referee:
    """Says whether a full grid meets `data`. Each clue's key has a method of that name."""

    def __init__(self, data: Json, grid: Grid, box: Spot | None) -> None:
        self.data, self.grid, self.box, self.size = data, grid, box, max(grid)[0]

    def is_met(self) -> bool:
        clues = ((key, entry) for key in CLUES for entry in self.data.get(key, ()))
        rules = [*filter(self.data.get, RULES), *self.data.get("negative", ())]
        return all(getattr(self, key)(entry) for key, entry in clues) and all(map(self.keeps, rules))

    def keeps(self, rule: str) -> bool:
        size, grid, lines = self.size, self.grid, range(1, self.size + 1)
        match rule:
            case "diagonal-":
                return distinct([grid[line, line] for line in lines])
            case "diagonal+":
                return distinct([grid[line, size + 1 - line] for line in lines])
            case "antiknight":
                return all(a != b for a, b in self.pairs([(1, 2), (2, 1), (1, -2), (2, -1)]))
            case "antiking":
                return all(a != b for a, b in self.pairs([(1, 1), (1, -1)]))
            case "disjointgroups":
                high, wide = self.box or (1, 1)
                return len({(row % high, column % wide, d) for (row, column), d in grid.items()}) == len(grid)
            case "nonconsecutive":
                return all(abs(a - b) != 1 for a, b in self.pairs(SIDES, "difference", "ratio"))
            case "ratio":
                ratios = {int(dot.get("value") or 2) for dot in self.data.get("ratio", ())} or {2}
                return all(a / b not in ratios for a, b in self.pairs(SIDES, "difference", "ratio"))
        return all(a + b not in (5, 10) for a, b in self.pairs(SIDES, "xv"))

    def pairs(self, steps: Sequence[Spot], *unless: str) -> Iterator[tuple[int, int]]:
        """The digits so far apart, but for those that a mark of these keys joins."""
        marked = [set(map(spot, mark["cells"])) for key in unless for mark in self.data.get(key, ())]
        for cell, (down, across) in product(self.grid, steps):
            if (other := (cell[0] + down, cell[1] + across)) in self.grid and {cell, other} not in marked:
                yield self.grid[cell], self.grid[other]

    def at(self, names: Sequence[str]) -> list[int]:
        return [self.grid[spot(each)] for each in names]

    def on_lines(self, entry: Json, test: Callable[[list[int]], bool]) -> bool:
        return all(test(self.at(line)) for line in entry["lines"])

    def killercage(self, entry: Json) -> bool:
        digits = self.at(entry["cells"])
        return distinct(digits) and entry.get("value") in (None, str(sum(digits)))

    def extraregion(self, entry: Json) -> bool:
        return distinct(self.at(entry["cells"]))

    def thermometer(self, entry: Json) -> bool:
        return self.on_lines(entry, lambda digits: digits == sorted(set(digits)))

    def arrow(self, entry: Json) -> bool:
        number = int("".join(map(str, self.at(entry["cells"]))))
        return self.on_lines(entry, lambda digits: sum(digits[1:]) == number)

    def difference(self, entry: Json) -> bool:
        low, high = sorted(self.at(entry["cells"]))
        return high - low == int(entry.get("value") or 1)

    def ratio(self, entry: Json) -> bool:
        low, high = sorted(self.at(entry["cells"]))
        return high == low * int(entry.get("value") or 2)

    def xv(self, entry: Json) -> bool:
        return sum(self.at(entry["cells"])) == (10 if entry["value"] == "X" else 5)

    def littlekillersum(self, entry: Json) -> bool:
        return sum(self.at(entry["cells"])) == int(entry["value"])

    def sandwichsum(self, entry: Json) -> bool:
        row, column = spot(entry["cell"])
        digits = [digit for cell, digit in sorted(self.grid.items()) if cell[0] == row or cell[1] == column]
        first, last = sorted([digits.index(1), digits.index(self.size)])
        return sum(digits[first + 1 : last]) == int(entry["value"])

    def odd(self, entry: Json) -> bool:
        return self.grid[spot(entry["cell"])] % 2 == 1

    def even(self, entry: Json) -> bool:
        return not self.odd(entry)

    def minimum(self, entry: Json) -> bool:
        return all(own < other for own, other in self.compared(entry, "minimum"))

    def maximum(self, entry: Json) -> bool:
        return all(own > other for own, other in self.compared(entry, "maximum"))

    def compared(self, entry: Json, key: str) -> list[tuple[int, int]]:
        row, column = spot(entry["cell"])
        around = {(row + down, column + across) for down, across in SIDES} & self.grid.keys()
        unmarked = around - {spot(mark["cell"]) for mark in self.data.get(key, ())}
        return [(self.grid[row, column], self.grid[cell]) for cell in unmarked]

    def palindrome(self, entry: Json) -> bool:
        return self.on_lines(entry, lambda digits: digits == digits[::-1])

    def betweenline(self, entry: Json) -> bool:
        return self.on_lines(entry, lambda ds: all((d - ds[0]) * (d - ds[-1]) < 0 for d in ds[1:-1]))

    def quadruple(self, entry: Json) -> bool:
        return Counter(entry["values"]) <= Counter(self.at(entry["cells"]))

    def clone(self, entry: Json) -> bool:
        return self.at(entry["cells"]) == self.at(entry["cloneCells"])

    def renban(self, entry: Json) -> bool:
        return self.on_lines(entry, lambda digits: all(b - a == 1 for a, b in pairwise(sorted(digits))))

    def whispers(self, entry: Json) -> bool:
        gap = int(entry.get("value") or (self.size + 1) // 2)
        return self.on_lines(entry, lambda digits: all(abs(a - b) >= gap for a, b in pairwise(digits)))


LINES = ("thermometer", "palindrome", "betweenline", "renban", "whispers")
MARKS, DOTS = ("odd", "even", "minimum", "maximum"), ("difference", "ratio", "xv")
CLUES = (
    *LINES, *MARKS, *DOTS,
    "killercage", "extraregion", "arrow", "littlekillersum", "sandwichsum", "quadruple", "clone",
)  # fmt: skip
RULES = ("diagonal-", "diagonal+", "antiknight", "antiking", "disjointgroups", "nonconsecutive")


def fillings(givens: Grid, size: int, box: Spot | None) -> Iterator[Grid]:
    """Every way to fill the rows, columns and boxes."""
    high, wide = box or (1, size)
    cells = product(range(1, size + 1), repeat=2)
    houses = {(r, c): (("row", r), ("column", c), ((r - 1) // high, (c - 1) // wide)) for r, c in cells}
    blanks = [cell for cell in houses if cell not in givens]

    def filled(grid: Grid, used: set[Any]) -> Iterator[Grid]:
        if len(grid) == len(houses):
            yield grid
            return
        cell = blanks[len(grid) - len(givens)]
        for digit in range(1, size + 1):
            if used.isdisjoint(needs := [(house, digit) for house in houses[cell]]):
                yield from filled(grid | {cell: digit}, used.union(needs))

    return filled(givens, {(house, digit) for cell, digit in givens.items() for house in houses[cell]})
