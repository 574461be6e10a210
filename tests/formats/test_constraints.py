"""Whatever is written keeps every rule, or is refused."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sudokit import Puzzle
from sudokit.core.constraints.interchange import from_json
from sudokit.core.constraints.registry import kinds
from sudokit.core.errors import SudokitError
from sudokit.core.geometry import geometry
from sudokit.formats import WRITERS
from sudokit.formats.apps.fpuzzles import write_for_players
from sudokit.records import puzzle_record
from support.formats import JIGSAWS, P, read

LINE, EDGE, CELL = [{"lines": [["R2C1", "R2C2", "R3C3"]]}], ["R4C1", "R4C2"], [{"cell": "R3C1"}]
KEYS = {
    **dict.fromkeys(["diagonal+", "diagonal-", "antiknight", "antiking", "nonconsecutive"], True),
    **dict.fromkeys(["thermometer", "palindrome", "betweenline", "renban", "whispers"], LINE),
    **dict.fromkeys(["odd", "even", "minimum", "maximum"], CELL),
    **{key: [{"cells": EDGE}] for key in ("difference", "ratio", "extraregion")},
    "negative": ["ratio", "xv"],
    "killercage": [{"cells": EDGE, "value": "5"}, {"cells": ["R1C1", "R2C2"]}],
    "xv": [{"cells": EDGE, "value": "V"}],
    "arrow": [{"cells": ["R2C1"], **LINE[0]}],
    "littlekillersum": [{"cell": "R0C3", "direction": "DL", "value": "5"}],
    "sandwichsum": [{"cell": "R0C1", "value": "0"}],
    "quadruple": [{"cells": ["R1C1", "R1C2", "R2C1", "R2C2"], "values": [1, 1]}],
    "clone": [{"cells": ["R1C1"], "cloneCells": ["R4C4"]}],
}
FRAMES = [
    geometry(4),
    geometry(5),
    geometry(6, (3, 2)),
    geometry(9, variant="windoku"),
    geometry(9, variant="disjoint-groups"),
    geometry(12),
    geometry(regions=JIGSAWS[2]),
]


def puzzle_of(frame, keys):
    clues = from_json({key: KEYS[key] for key in keys}, frame.size)
    return Puzzle(frame.with_constraints([*frame.constraints, *clues]), b"\0\3" + bytes(frame.size**2 - 2))


def check_round_trips(puzzle):
    assert "\n" not in puzzle.text
    assert Puzzle(puzzle.text) == Puzzle(json.dumps(puzzle_record(puzzle))) == puzzle
    for name, writer in WRITERS.items():
        try:
            pieces = [writer.piece(puzzle)] * 2
        except SudokitError as error:
            assert name not in ("line", "csv", "json", "fpuzzles", "sudokupad")
            assert puzzle.geometry.variant in str(error)
        else:
            again = read(writer.header + writer.separator.join(pieces) + writer.footer)
            assert [each.at_start() for each in again] == [puzzle] * 2, name


def test_the_samples_have_every_built_in_kind():
    found = {each.id for frame in FRAMES for each in puzzle_of(frame, KEYS).constraints}
    assert found == {id for id, kind in kinds().items() if kind.__module__.startswith("sudokit.")}


@pytest.mark.parametrize("key", KEYS)
def test_each_kind_reads_back(key):
    check_round_trips(puzzle_of(geometry(), [key]))


@pytest.mark.parametrize("frame", FRAMES, ids=lambda frame: f"{frame.size}-{frame.variant}")
def test_a_killer_reads_back_on_any_grid(frame):
    check_round_trips(puzzle_of(frame, ["killercage", "antiknight"]))


@settings(derandomize=True, max_examples=40, deadline=None, database=None)
@given(st.sampled_from(FRAMES), st.sets(st.sampled_from(list(KEYS)), min_size=2, max_size=6))
def test_any_mixture_reads_back(frame, keys):
    check_round_trips(puzzle_of(frame, keys))


def test_lines_that_sudokupad_does_not_know_are_drawn():
    data = write_for_players(puzzle_of(geometry(), ["renban", "whispers", "thermometer"]))
    assert [(each["fromConstraint"], each["lines"]) for each in data["line"]] == [
        (name, LINE[0]["lines"]) for name in ("Renban", "Whispers")
    ]


def test_an_answer_is_bare_digits():
    grid = Puzzle(puzzle_of(geometry(), ["killercage"]).geometry, Puzzle(P).givens)
    assert WRITERS["line"].answer(grid) == f"{P}\n".encode()


def test_a_solved_small_killer_reads_back_from_json():
    grid = Puzzle(puzzle_of(geometry(4), ["killercage"]).geometry, bytes(map(int, "1234341221434321")))
    assert read(WRITERS["json"].piece(grid)) == [grid]
