import random
import signal
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sudokit.core.engine.randomness import Random
from sudokit.core.errors import PuzzleError
from sudokit.core.geometry import geometry
from sudokit.core.model.puzzle import Puzzle, from_line
from sudokit.core.search.solutions import UNDECIDED, Searcher, count_solutions, searcher, solutions
from sudokit.generator.seeds import seed_from
from support import SHARED, needs_shared

NINE = geometry()
# The classic grid in a guise that the band engine does not take.
NINE_AS_JIGSAW = geometry(regions=[cell // 27 * 3 + cell % 9 // 3 for cell in range(81)])
HARD = from_line(".2..3.1..3....6..2695......8.7....4.....5..1..5...89...4.31.6.........7....9..45.")
LACKS_A_CLUE = from_line("......8.3.6...8..29.86.5..1235.........7..2.........96..2......8.12..7...9.......")
SMALL = [geometry(3), geometry(4), geometry(4, variant="diagonal"), geometry(4, variant="windoku")]


def completes(shape, grid, givens):
    digits = set(range(1, shape.size + 1))
    full = all({grid[shape.index(cell)] for cell in house.cells} == digits for house in shape.houses)
    return full and all(given in (0, digit) for given, digit in zip(givens, grid, strict=True))


def all_grids(shape):
    rows, grids = [bytes(row) for row in permutations(range(1, shape.size + 1))], [b""]
    for _ in range(shape.size):
        grids = [
            g + r for g in grids for r in rows if all(d not in g[i :: shape.size] for i, d in enumerate(r))
        ]
    return [grid for grid in grids if completes(shape, grid, grid)]


GRIDS = {shape: all_grids(shape) for shape in SMALL}


@pytest.mark.parametrize(
    ("shape", "total"),
    [(geometry(3), 12), (geometry(3, variant="diagonal"), 0), (geometry(4), 288), (geometry(5), 161_280)],
)
def test_empty_grids_have_the_known_number_of_solutions(shape, total):
    assert count_solutions(Puzzle(shape, bytes(shape.size**2)), 10**30) == total


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.sampled_from(SMALL), st.data())
def test_small_grids_agree_with_enumeration(shape, data):
    cells = st.integers(0, shape.size**2 - 1)
    clues = data.draw(st.dictionaries(cells, st.integers(1, shape.size), max_size=4))
    marks = data.draw(st.dictionaries(cells, st.integers(1, 2**shape.size - 1), max_size=5))
    givens, masks = ([values.get(cell, 0) for cell in range(shape.size**2)] for values in (clues, marks))
    expected = [
        grid
        for grid in GRIDS[shape]
        if all(grid[cell] == digit for cell, digit in clues.items())
        and all(cell in clues or mask >> grid[cell] - 1 & 1 for cell, mask in marks.items())
    ]
    assert sorted(solutions(Puzzle(shape, bytes(givens), None, tuple(masks), True), 1000)) == expected


def test_the_two_engines_agree_on_damaged_puzzles():
    chance, grid, counts = random.Random(1), solutions(Puzzle(NINE, HARD))[0], set()
    for _ in range(600):
        givens = bytearray(digit * (chance.random() < 0.4) for digit in grid)
        for _ in range(chance.randrange(2)):
            givens[chance.randrange(81)] = chance.randint(1, 9)
        masks = [chance.randrange(512) * (chance.random() < 0.02) for _ in grid]
        found = [searcher(shape).solutions(bytes(givens), 50, masks) for shape in (NINE, NINE_AS_JIGSAW)]
        assert len(found[0]) == len(found[1]) == len(set(found[0]))
        assert len(found[0]) == 50 or set(found[0]) == set(found[1])
        assert not found[0] or completes(NINE, found[0][-1], givens)
        counts.add(len(found[0]))
    assert {0, 1, 2, 50} <= counts


@pytest.mark.parametrize("shape", [NINE, NINE_AS_JIGSAW])
def test_counts_are_exact_and_stop_at_the_limit(shape):
    puzzle = Puzzle(shape, LACKS_A_CLUE)
    assert [count_solutions(puzzle, limit) for limit in (0, 1, 10, 1000)] == [0, 1, 10, 73]


def test_restarts_lose_and_repeat_no_solution():
    givens = HARD[:-3] + bytes(3)
    assert count_solutions(Puzzle(NINE_AS_JIGSAW, givens), 10**6) == count_solutions(
        Puzzle(NINE, givens), 10**6
    )


@pytest.mark.parametrize("variant", ["classic", "diagonal"])
@pytest.mark.parametrize("size", range(4, 17))
def test_every_size_is_filled(size, variant):
    shape, empty = geometry(size, variant=variant), bytes(size * size)
    first, second = solutions(Puzzle(shape, empty))
    assert first != second and completes(shape, first, empty) and completes(shape, second, empty)


@pytest.mark.parametrize("size", [9, 12, 16])
def test_sparse_grids_with_a_hidden_flaw_are_refuted(size):
    """Three digits have two cells left in the last box, far from where a plain search would start."""
    shape = geometry(size)
    high, wide = shape.box
    givens = bytearray(size * size)
    for row in range(1, high):
        givens[row * size + row * wide : row * size + row * wide + 3] = [1, 2, 3]
    givens[2:wide] = range(4, wide + 2)
    puzzle = Puzzle(shape, bytes(reversed(givens)))
    assert puzzle.clash() is None
    assert Searcher(shape, 5000).count(puzzle.givens, 2) == 0


def test_a_players_notes_are_no_clues():
    assert len(solutions(Puzzle(NINE, HARD, None, (1,) * 81))) == 1


def test_a_block_gives_counts_and_first_solutions():
    clash = b"\1\1" + bytes(79)
    counts, grids = searcher(NINE).solve_block(HARD + clash + LACKS_A_CLUE)
    assert list(counts) == [1, 0, 2]
    assert grids == solutions(Puzzle(NINE, HARD))[0] + bytes(81) + solutions(Puzzle(NINE, LACKS_A_CLUE))[0]


def test_the_work_limit_is_an_error_and_never_a_wrong_count():
    impatient = Searcher(NINE, 2)
    with pytest.raises(PuzzleError, match="limit of 2 dead ends"):
        impatient.count(HARD, 2)
    assert impatient.solve_block(HARD) == (bytes([UNDECIDED]), bytes(81))


@pytest.mark.parametrize("givens", [bytes(80), bytes(82), b"\x0a" + bytes(80)])
def test_bytes_that_are_no_grid_are_refused(givens):
    with pytest.raises(ValueError, match="a grid has"):
        searcher(NINE).count(givens, 2)
    with pytest.raises(ValueError, match="a grid has"):
        searcher(NINE).solve_block(givens)


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer signal")
@pytest.mark.parametrize("size", [9, 16])
def test_a_long_count_can_be_interrupted(size):
    before = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.03)
            searcher(geometry(size)).count(bytes(size * size), 10**15)
    finally:
        signal.signal(signal.SIGVTALRM, before)
    assert searcher(geometry(size)).count(bytes(size * size), 5) == 5


def test_chance_is_splitmix64():
    chance = Random(1234567)
    assert [chance.word(), chance.word()] == [6457827717110365317, 3203168211198807973]
    assert {chance.below(7) for _ in range(200)} == set(range(7))
    assert {chance.member(0b101001) for _ in range(50)} == {0, 3, 5}
    assert len({seed_from(1, 23), seed_from(12, 3), seed_from(-1, 23), seed_from("1", 23)}) == 4


@needs_shared
@pytest.mark.parametrize(
    ("name", "found"), [("anti_brute_force", 1), ("norvig_impossible", 0), ("sparse_16", 2)]
)
def test_grids_that_hang_other_solvers(name, found):
    puzzle = Puzzle.from_line((SHARED / "inputs" / f"slow_{name}.txt").read_text().strip())
    assert Searcher(puzzle.geometry, 5000).count(puzzle.givens, 2) == found


@needs_shared
@pytest.mark.parametrize("name", ["17-clue", "top1465", "hardest"])
def test_the_standard_sets_are_unique(name):
    data = from_line("".join((SHARED / "search" / f"{name}.txt").read_text().split()))
    counts, grids = searcher(NINE).solve_block(data)
    assert set(counts) == {1}
    assert all(
        completes(NINE, grids[at : at + 81], data[at : at + 81]) for at in range(0, len(data), 81 * 20)
    )
