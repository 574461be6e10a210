"""Compares the solutions that the search finds under constraints with those of a brute-force oracle.

python benchmarks/solution_counts.py 3000
"""

import argparse
from collections.abc import Sequence
from itertools import islice
from random import Random

from oracle import RULES, Grid, Json, Referee, fillings
from wild_clues import NAMES, NEGATIVES, drawn

from sudokit.core.constraints.interchange import from_json
from sudokit.core.geometry import Geometry, geometry
from sudokit.core.search.solutions import searcher

# For each size, so many givens leave the oracle some hundreds of grids to try.
GIVENS = {4: 0, 5: 5, 6: 11}


def compare(names: Sequence[str], seed: int) -> int:
    """The number of solutions of a random puzzle with those rules. Fails unless both find the same ones."""
    random = Random(f"{names} {seed}")
    shape = geometry(random.choice([size for size in GIVENS if size != 5 or "disjointgroups" not in names]))
    grid = _any_grid(shape, {name: True for name in names if name in RULES and name not in NEGATIVES}, random)
    data = drawn(names, grid, random)
    givens = dict(random.sample(sorted(grid.items()), GIVENS[shape.size]))
    expected = {
        _packed(shape, each) for each in fillings(givens, shape.size, shape.box)
        if Referee(data, each, shape.box).is_met()
    }  # fmt: skip
    ruled = shape.with_constraints(from_json(data, shape.size))
    found = searcher(ruled).solutions(_packed(shape, givens), len(expected) + 1)
    if sorted(found) != sorted(expected):
        raise AssertionError(f"{len(found)} solutions, and the oracle has {len(expected)}: {givens} {data}")
    return len(found)


def _any_grid(shape: Geometry, rules: Json, random: Random) -> Grid:
    """One that meets the rules, if a short look finds one."""
    size = shape.size
    digits = random.sample(range(1, size + 1), size)
    start = {(1, column): digit for column, digit in enumerate(digits, 1)}
    grids = list(islice(fillings(start, size, shape.box), 1500 if rules else 100))
    return random.choice([each for each in grids if Referee(rules, each, shape.box).is_met()] or grids)


def _packed(shape: Geometry, grid: Grid) -> bytes:
    return bytes(grid.get(cell, 0) for cell in shape.cells)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("count", type=int, help="puzzles: half have one rule, and half a random pair")
    random, counts = Random(0), []
    for seed in range(parser.parse_args().count):
        counts.append(compare(random.sample(NAMES, 2) if seed % 2 else [NAMES[seed // 2 % len(NAMES)]], seed))
    several = sum(count > 1 for count in counts)
    print(f"{len(counts):,} puzzles agree: {counts.count(0):,} have no solution, {several:,} have several")


if __name__ == "__main__":
    main()
