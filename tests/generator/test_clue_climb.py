from collections import Counter
from itertools import pairwise

import networkx as nx
import pytest
from oracle import Referee

from sudokit import api
from sudokit.constraints.cage import Cage
from sudokit.constraints.thermometer import Thermometer
from sudokit.core.canonical.form import canonical_form
from sudokit.core.canonical.symmetry import view
from sudokit.core.constraints.interchange import to_json
from sudokit.core.constraints.registry import kinds, variants
from sudokit.core.errors import SudokitError
from sudokit.core.geometry import geometry
from sudokit.core.model.results import LEVELS
from sudokit.core.search.solutions import solutions
from sudokit.generator import SYMMETRIES, Shortfall, generate
from sudokit.generator.request import request_for
from sudokit.grader.rules import load_rules
from sudokit.testing import assert_constraint_sound

COMBINATIONS = (
    "diagonal,windoku", "anti-knight,killer", "jigsaw,killer", "diagonal,jigsaw", "anti-knight,jigsaw",
    "anti-knight,diagonal",
    "killer,thermo", "arrow,thermo", "all-xv,xv", "all-black-dots,kropki,non-consecutive",
)  # fmt: skip


def made(variant, count=1, seed=1, **keywords):
    """Each is checked for its one solution, which the oracle must accept too."""
    found = list(generate(request_for(count, variant=variant, seed=seed, **keywords), load_rules()))
    for each in found:
        shape = each.geometry
        assert solutions(each.puzzle) == [each.solution]
        grid = dict(zip(shape.cells, each.solution, strict=True))
        assert Referee(to_json(shape.constraints, shape.size), grid, shape.box).is_met()
    return found


@pytest.mark.parametrize("variant", [*variants(), *COMBINATIONS])
def test_every_variant_comes_at_the_level_asked_for(variant):
    (each,) = made(variant, level="medium")
    assert (each.geometry.variant, api.rate(each.puzzle).level) == (variant, "medium")
    assert each.form == canonical_form(each.puzzle)


@pytest.mark.parametrize("level", LEVELS[:-1])
def test_killers_have_no_givens_and_small_connected_cages(level):
    sizes = Counter()
    for each in made("killer", 3, level=level):
        cages = [cage.cells for cage in each.geometry.clues(Cage)]
        assert (any(each.givens), api.rate(each.puzzle).level) == (False, level)
        assert sorted(cell for cage in cages for cell in cage) == list(each.geometry.cells)
        board = nx.Graph(list(each.geometry.edges))
        assert all(nx.is_connected(board.subgraph(cage)) for cage in cages)
        sizes.update(map(len, cages))
    assert max(sizes) <= 5
    assert sizes[1] < sizes.total() / 5


@pytest.mark.parametrize("symmetry", sorted(SYMMETRIES.keys() - {"none"}))
def test_cages_have_the_symmetry_asked_for(symmetry):
    (each,) = made("killer", symmetry=symmetry)
    cages = {frozenset(map(geometry().index, cage.cells)) for cage in each.geometry.clues(Cage)}
    for flips in SYMMETRIES[symmetry]:
        image = view(9, *flips)
        assert {frozenset(image[cell] for cell in cage) for cage in cages} == cages


@pytest.mark.parametrize("size", [3, 4, 5, 6, 8, 12])
def test_killers_come_in_any_size(size):
    (each,) = made("killer", size=size)
    assert (each.geometry.size, any(each.givens)) == (size, False)


def test_lines_neither_share_a_cell_nor_cross():
    for each in made("arrow,thermo", 3):
        lines = [clue.cells for clue in each.geometry.constraints]
        cells = [cell for line in lines for cell in line]
        middles = [(a.row + b.row, a.column + b.column) for line in lines for a, b in pairwise(line)]
        assert (len(set(cells)), len(set(middles))) == (len(cells), len(middles))
        assert min(len(each.cells) for each in each.geometry.clues(Thermometer)) >= 3


def test_a_seed_gives_the_same_puzzles_whatever_was_made_between():
    first = made("anti-knight,killer", 3)
    made("thermo")
    assert made("anti-knight,killer", 4)[:3] == first != made("anti-knight,killer", 3, seed=2)


def test_other_wishes_hold_with_clues():
    assert 81 - made("killer", clues=4)[0].givens.count(0) == 4
    assert made("killer", technique="innies")[0].rating.hardest == "innies"
    assert made("anti-knight", full=True, first_digit=7)[0].solution[0] == 7
    assert 2.2 <= made("kropki", difficulty=(2.2, 2.8))[0].rating.difficulty <= 2.8


@pytest.mark.parametrize(
    ("keywords", "complaint"),
    [
        ({"variant": "killer", "full": True}, "can't go with killer"),
        ({"variant": "thermo", "pattern": "x" * 40 + "." * 41}, "can't go with thermo"),
        ({"variant": "anti-knight", "se": (2, 3)}, "SE scale"),
        ({"technique": "innies"}, "works on clues such as cages"),
        ({"variant": "killer,kiler"}, "unknown variant 'kiler'"),
        ({"variant": "anti-king", "size": 4}, "can't be filled at all"),
    ],
)
def test_what_cannot_be_made_is_refused_at_once(keywords, complaint):
    with pytest.raises(SudokitError, match=complaint):
        generate(request_for(1, **keywords), load_rules())


def test_a_level_that_a_grid_lacks_ends_at_the_budget():
    with pytest.raises(Shortfall, match="none was of that level"):
        made("killer", size=3, level="extreme", budget=100)


@pytest.mark.parametrize("id", ["killer", "arrow", "sandwich", "little-killer", "clone", "quadruple"])
def test_the_kit_passes_built_in_kinds(id):
    assert assert_constraint_sound(kinds()[id], geometry=geometry(6), puzzles=2) > 0


@pytest.mark.parametrize(
    ("size", "variant"), [(4, "diagonal,windoku"), (6, "jigsaw,diagonal"), (12, "anti-king")]
)
def test_rules_without_clues_are_filled_at_any_size(size, variant):
    (puzzle,) = api.generate(size=size, variant=variant, level="beginner", seed=1)
    assert api.solve(puzzle).status == "unique"
