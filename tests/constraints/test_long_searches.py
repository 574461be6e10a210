"""A long search lists its clauses, tries every candidate and chooses a tilt. That loses no solution."""

from dataclasses import dataclass
from random import Random

import pytest

import sudokit
from sudokit.core.constraints.clauses import Clause, Rule
from sudokit.core.constraints.kinds import OnLine
from sudokit.core.geometry import geometry
from sudokit.core.search.limits import SearchLimitError
from sudokit.core.search.solutions import Searcher

CLASSIC = geometry()
MODULUS = 41
MOST = 60_000


@dataclass(frozen=True)
class Checksum(Rule):
    """It rules little out until its cells are nearly all filled."""

    start = 0

    def read(self, seen, digit, left):
        seen = (7 * seen + digit) % MODULUS
        return seen if left or not seen else None


class ChecksumLine(OnLine):
    id = key = name = "checksum"
    has_direction = True

    def clauses(self, grid):
        yield Clause(self.cells, Checksum())


def meets(grid, cells):
    return Checksum().allows(*(grid[CLASSIC.index(cell)] for cell in cells))


def checksummed(seed, lengths):
    """A geometry, givens, and the solutions, which are picked from those that the classic search finds."""
    random, classic = Random(seed), Searcher(CLASSIC)
    (grid,) = classic.solutions(bytes(random.sample(range(1, 10), 9)).ljust(81, b"\0"), 1)
    givens = bytearray(grid)
    for cell in random.sample(range(81), 81):
        givens[cell] = 0
        if classic.count(bytes(givens), MOST) == MOST:
            givens[cell] = grid[cell]
            if givens.count(0) > 59:
                break
    empty = [cell for cell, digit in zip(CLASSIC.cells, givens, strict=True) if not digit]
    expected, lines = classic.solutions(bytes(givens), MOST), []
    for length in lengths:
        while not meets(grid, cells := tuple(random.sample(empty, length))):
            pass
        lines.append(ChecksumLine(cells))
        expected = [each for each in expected if meets(each, cells)]
    return CLASSIC.with_constraints(lines), bytes(givens), expected


@pytest.mark.parametrize(
    ("seed", "lengths", "dead_ends"),
    [(3, (20, 20, 20, 3), 40), (2, (20, 20, 20, 3), 450), (3, (30, 30, 30), 5100)],
)
def test_a_long_search_finds_the_classic_solutions_that_meet_the_clues(seed, lengths, dead_ends):
    ruled, givens, expected = checksummed(seed, lengths)
    with pytest.raises(SearchLimitError):
        Searcher(ruled, patience=dead_ends).count(givens, MOST)
    assert sorted(Searcher(ruled).solutions(givens, MOST)) == sorted(expected)


@pytest.mark.parametrize("variant", ["diagonal,anti-knight", "diagonal,non-consecutive"])
def test_a_deep_search_restarts_its_way_out_of_a_bad_first_guess(variant):
    empty = sudokit.parse("." * 81, variant=variant)
    assert Searcher(empty.geometry, patience=20_000).count(bytes(81), 2) == 2
