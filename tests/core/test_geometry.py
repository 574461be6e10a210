import pickle
from collections import Counter

import pytest

from sudokit.core.errors import PuzzleError
from sudokit.core.geometry import MAX_SIZE, MIN_SIZE, Candidate, Cell, box_shapes, geometry

REGIONS = (0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3)
SHAPES = [
    *(geometry(size, box) for size in range(MIN_SIZE, MAX_SIZE + 1) for box in box_shapes(size) or [None]),
    *(geometry(size, variant=variant) for size in (4, 9, 16) for variant in ("diagonal", "windoku")),
    geometry(4, regions=REGIONS),
]


def house(shape, name):
    return next(house.cells for house in shape.houses if str(house) == name)


@pytest.mark.parametrize("shape", SHAPES, ids=lambda shape: f"{shape.size}-{shape.box}-{shape.variant}")
def test_houses_tile_the_grid_and_peers_share_one(shape):
    assert [shape.index(cell) for cell in shape.cells] == list(range(shape.size**2))
    assert {len(set(house.cells)) for house in shape.houses} == {shape.size}
    for kind in {house.kind for house in shape.houses} - {"diagonal", "window"}:
        assert sorted(c for house in shape.houses if house.kind == kind for c in house.cells) == [
            *shape.cells
        ]
    for cell in shape.cells[:: shape.size - 1]:
        houses = {house for house in shape.houses if cell in house.cells}
        assert set(shape.houses_of[cell]) == houses
        assert sorted(shape.peers[cell]) == sorted(
            {peer for house in houses for peer in house.cells} - {cell}
        )


def test_the_classic_grid():
    assert Counter(house.kind for house in geometry().houses) == {"box": 9, "row": 9, "column": 9}
    assert {len(peers) for peers in geometry().peers.values()} == {20}
    assert [str(house) for house in geometry().houses_of[Cell(4, 8)]] == ["box 6", "row 4", "column 8"]


@pytest.mark.parametrize(("size", "box"), [(4, (2, 2)), (6, (2, 3)), (7, None), (12, (3, 4)), (16, (4, 4))])
def test_the_usual_box(size, box):
    assert geometry(size).box == box


def test_a_box_is_rows_by_columns():
    assert house(geometry(8, (4, 2)), "box 1")[-1] == Cell(4, 2)


def test_variants_add_their_houses():
    assert house(geometry(4, variant="diagonal"), "diagonal 2") == ((1, 4), (2, 3), (3, 2), (4, 1))
    windows = [house.cells[0] for house in geometry(variant="windoku").houses if house.kind == "window"]
    assert windows == [(2, 2), (2, 6), (6, 2), (6, 6)]
    assert house(geometry(4, regions=REGIONS), "region 1") == ((1, 1), (1, 2), (1, 3), (2, 2))


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"size": 2}, "3 to 16"),
        ({"size": 10**9}, "3 to 16"),
        ({"size": 9, "box": (2, 4)}, "don't fit"),
        ({"size": 9, "box": (1, 9)}, "don't fit"),
        ({"variant": "kenken"}, "unknown variant"),
        ({"variant": "killer"}, "no such clues"),
        ({"size": 6, "variant": "windoku"}, "square boxes"),
        ({"variant": "jigsaw"}, "map of regions"),
        ({"size": 4, "regions": REGIONS[1:]}, "4 regions of 4"),
        ({"size": 4, "regions": (1, *REGIONS[1:])}, "4 regions of 4"),
    ],
)
def test_an_impossible_grid_is_refused(options, complaint):
    with pytest.raises(PuzzleError, match=complaint):
        geometry(**options)


def test_equal_grids_are_one_object_also_after_pickling():
    assert geometry(9, (3, 3)) is geometry() is pickle.loads(pickle.dumps(geometry()))


def test_names_count_from_one():
    assert (str(Cell(4, 5)), str(Candidate(10, 2, 16))) == ("r4c5", "(G)r10c2")
