import pickle
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import islice

import networkx
import pytest

from sudokit.core.canonical.form import canonical_form
from sudokit.core.errors import SudokitError
from sudokit.core.geometry import geometry
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.model.results import LEVELS
from sudokit.core.search.solutions import count_solutions, solutions
from sudokit.generator import SYMMETRIES, Request, Shortfall, full_grids, generate, read_pattern
from sudokit.generator.patterns import orbits
from sudokit.generator.seen import Seen
from sudokit.grader.rating.human import rate
from sudokit.grader.rating.se import rate_se
from sudokit.grader.rules import load_rules, with_overrides
from sudokit.grader.solving.pool import solver_for
from sudokit.grader.solving.trace import solve_steps

PATTERN = read_pattern("""
    x.. ..x .x.
    .x. .x. ..x
    ..x x.. x..
    ---+---+---
    ..x x.. x..
    .x. .x. ..x
    x.. ..x ...
    ---+---+---
    x.. ... .x.
    .x. ..x ..x
    ..x ... x..
""")


def made(count=3, seed=1, **wishes):
    """Whatever is asked for, each puzzle has the one solution given, and no two are equivalent."""
    found = list(generate(Request(count=count, seed=seed, **wishes), load_rules()))
    assert len({each.form for each in found}) == len(found) == count
    for each in found:
        assert solutions(each.puzzle) == [each.solution]
        assert each.form == canonical_form(each.puzzle)
    return found


def clues(each):
    return [cell for cell, digit in enumerate(each.givens) if digit]


def is_minimal(each):
    lesser = (each.givens[:cell] + b"\0" + each.givens[cell + 1 :] for cell in clues(each))
    return all(count_solutions(Puzzle(each.geometry, givens), 2) == 2 for givens in lesser)


@pytest.mark.parametrize(
    "shape",
    [
        *(geometry(size) for size in (3, 4, 5, 6, 7, 8, 9, 12, 16)),
        geometry(8, (4, 2)),
        geometry(variant="diagonal"),
        geometry(variant="windoku"),
        geometry(6, regions=[int(n) for n in "000011002111222231423333444553445555"]),
    ],
    ids=lambda shape: f"{shape.size}-{shape.variant}",
)
def test_every_geometry(shape):
    assert all(each.geometry == shape and 0 in each.givens for each in made(2, geometry=shape))


@pytest.mark.parametrize("size", [4, 7, 9])
def test_random_jigsaws_have_connected_regions(size):
    found = made(geometry=geometry(size), jigsaw=True)
    assert len({each.geometry for each in found}) > 1
    grid = networkx.grid_2d_graph(range(1, size + 1), range(1, size + 1))
    for each in found:
        assert all(networkx.is_connected(grid.subgraph(house.cells)) for house in each.geometry.houses[:size])


@pytest.mark.parametrize("level", LEVELS)
def test_a_puzzle_rates_as_the_level_asked_for(level):
    for each in made(level=level):
        assert rate(each.puzzle, load_rules()) == each.rating
        assert each.rating.level == level


def test_beginner_puzzles_do_not_crowd_the_hard_edge_of_their_level():
    difficulties = sorted(each.rating.difficulty for each in made(100, level="beginner"))
    assert difficulties[75] - difficulties[25] > 0.15


def test_ranges_of_difficulty_and_se_rating():
    middle = made(1, level="medium")[0].rating.difficulty
    for each in made(seed=2, difficulty=(middle * 0.95, middle * 1.05)):
        assert middle * 0.95 <= rate(each.puzzle, load_rules()).difficulty <= middle * 1.05
    assert all(4.2 <= rate_se(each.puzzle, load_rules()).er <= 4.4 for each in made(se=(4.2, 4.4)))


@pytest.mark.parametrize(("low", "high"), [(21, 21), (30, 34), (80, 200)])
def test_clue_counts(low, high):
    assert all(low <= len(clues(each)) <= min(high, 80) for each in made(clues=(low, high)))


@pytest.mark.parametrize(
    "wishes", [{}, {"symmetry": "rotational"}, {"clues": (27, 27)}, {"level": "medium"}, {"pattern": PATTERN}]
)
def test_minimal_puzzles_need_every_clue(wishes):
    assert all(map(is_minimal, made(2, minimal=True, **wishes)))


@pytest.mark.parametrize("symmetry", SYMMETRIES)
def test_symmetries(symmetry):
    for each in made(2, symmetry=symmetry, level="medium"):
        assert all(len({each.givens[cell] == 0 for cell in orbit}) == 1 for orbit in orbits(9, symmetry))


def test_symmetries_mean_what_they_say():
    names = ("none", "rotational", "rotate90", "mirror", "flip", "diagonal", "antidiagonal")
    with_r1c2 = [next(orbit for orbit in orbits(9, name) if 1 in orbit) for name in names]
    assert with_r1c2 == [(1,), (1, 79), (1, 17, 63, 79), (1, 7), (1, 73), (1, 9), (1, 71)]


def test_a_pattern_is_kept_exactly():
    for each in made(pattern=PATTERN, level="hard"):
        assert bytes(digit > 0 for digit in each.givens) == PATTERN
        assert each.rating.level == "hard"


@pytest.mark.parametrize("technique", ["naked-single", "hidden-pair", "x-wing", "swordfish", "xy-wing"])
def test_a_technique_is_needed_and_nothing_harder(technique):
    rules = load_rules()
    without = with_overrides({"techniques": {technique: {"enabled": False}}})
    for each in made(2, technique=technique, practice=True):
        assert rate(each.puzzle, rules).hardest == technique
        assert rules.entry(rate(each.puzzle, without).hardest).order >= rules.entry(technique).order
        _, step = next(solve_steps(solver_for(each.geometry, rules), each.position))
        assert step.technique == technique
        assert (each.puzzle.digits, each.puzzle.marks) == (each.position.digits, each.position.masks)


def test_a_technique_that_is_switched_off_can_be_asked_for():
    rules = with_overrides({"techniques": {"xy-wing": {"enabled": False}}})
    assert next(generate(Request(technique="xy-wing", seed=1), rules)).rating.hardest == "xy-wing"


def backwards_in_threads(make, numbers):
    """Works on each handful of chunks out of order, elsewhere and from a pickled copy."""
    numbers = iter(numbers)
    while True:
        with ThreadPoolExecutor(2) as pool:
            chunks = list(pool.map(pickle.loads(pickle.dumps(make)), list(islice(numbers, 4))[::-1]))
        yield from pickle.loads(pickle.dumps(chunks))[::-1]


@pytest.mark.parametrize(
    "wishes",
    [{}, {"level": "hard"}, {"full": True}, {"pattern": PATTERN}, {"jigsaw": True, "geometry": geometry(6)}],
)
def test_a_seed_gives_the_same_puzzles_however_the_work_is_shared(wishes):
    request, rules = Request(count=8, seed=5, **wishes), load_rules()
    alone = list(generate(request, rules))
    assert list(generate(request, rules, backwards_in_threads)) == alone
    assert list(generate(replace(request, count=3), rules)) == alone[:3]
    assert list(generate(replace(request, seed=6), rules)) != alone


def test_a_seed_gives_the_same_puzzle_on_every_machine():
    assert (
        made(1)[0].puzzle.line
        == "84....9..9......31..596........83..23.....4.92....7.....43...1...7...2.......5..."
    )


def test_runs_without_a_seed_differ():
    assert next(generate(Request(), load_rules())) != next(generate(Request(), load_rules()))


def test_excluded_forms_do_not_come_back():
    first = made(5)
    second = list(generate(Request(count=5, seed=1), load_rules(), exclude={each.form for each in first[:4]}))
    assert second[0] == first[4] and not set(second) & set(first[:4])


@pytest.mark.parametrize(
    ("wishes", "found", "reason"),
    [
        ({"geometry": geometry(4), "minimal": True, "count": 99}, 36, "found 36 of 99.*already used"),
        ({"geometry": geometry(4), "full": True, "count": 999}, 288, "found 288 of 999.*already used"),
        ({"geometry": geometry(4), "level": "extreme"}, 0, "budget of 3,000 trials: none was of that level"),
        ({"clues": (17, 17)}, 0, "none had that number of clues"),
    ],
)
def test_a_run_ends_at_its_budget_with_what_it_found(wishes, found, reason):
    given = []
    with pytest.raises(Shortfall, match=reason):
        given.extend(generate(Request(seed=1, budget=3000, **wishes), load_rules()))
    assert len(given) == found


@pytest.mark.parametrize(
    ("wishes", "cause"),
    [
        ({"clues": (16, 16)}, "fewer than 17 clues"),
        ({"clues": (81, 81)}, "at most 80"),
        ({"clues": (30, 20)}, "upwards"),
        ({"se": (float("nan"), 3)}, "upwards"),
        ({"clues": (30, 30), "symmetry": "rotate90"}, "does not allow"),
        ({"pattern": bytes(18) + b"\1" * 63}, "rows 1 and 2"),
        ({"pattern": b"\1" * 16}, "16 cells, 81 expected"),
        ({"pattern": PATTERN, "symmetry": "mirror"}, "does not have mirror"),
        ({"pattern": PATTERN, "clues": (30, 40)}, "has 24 clues"),
        ({"level": "hrad"}, "did you mean 'hard'"),
        ({"technique": "xwing"}, "did you mean 'x-wing'"),
        ({"technique": "x-wing", "level": "easy"}, "not easy"),
        ({"symmetry": "round"}, "choose from"),
        ({"practice": True}, "needs a technique"),
        ({"first_digit": 3}, "only for full grids"),
        ({"full": True, "first_digit": 10}, "from 1 to 9"),
        ({"full": True, "level": "easy"}, "level can't apply"),
        ({"geometry": geometry(3, variant="diagonal")}, "can't be filled"),
        ({"count": -1}, "from 0 to"),
        ({"budget": 0}, "at least 1"),
    ],
)
def test_hopeless_requests_are_refused_before_any_work(wishes, cause):
    with pytest.raises(SudokitError, match=cause):
        generate(Request(**wishes), load_rules())


def test_a_pattern_must_be_square():
    with pytest.raises(SudokitError, match="80 cells"):
        read_pattern("x" * 80)


@pytest.mark.parametrize("shape", [geometry(), geometry(6), geometry(variant="diagonal")])
def test_full_grids_are_valid_and_distinct(shape):
    blocks = full_grids(Request(count=400, seed=1, geometry=shape, first_digit=4))
    data, cells = b"".join(grids for _, grids in blocks), shape.size**2
    grids = {data[start : start + cells] for start in range(0, len(data), cells)}
    assert len(grids) == len(data) // cells == 400
    assert all(grid[0] == 4 and solutions(Puzzle(shape, grid)) == [grid] for grid in grids)


def test_full_grids_are_not_shuffles_of_a_few():
    found = generate(Request(count=500, seed=1, full=True), load_rules())
    assert len({canonical_form(each.puzzle, each.solution) for each in found}) == 500


def test_seen_keeps_everything_as_it_grows():
    seen, items = Seen(), [number.to_bytes(3) for number in range(5000)]
    assert seen.add_packed(b"".join(items + items[:9]), 3) == b"".join(items)
    assert not any(map(seen.add, items))
