"""Links and sketches hold the whole position, and links outlast chat and Markdown."""

import re
from dataclasses import replace

import pytest

import sudokit
from sudokit.core.errors import PuzzleError
from sudokit.core.geometry import geometry
from sudokit.core.model.puzzle import Puzzle, from_line
from sudokit.formats.model import SIZES
from sudokit.web.routes.links import Typed, pasted, query_of
from sudokit.web.sketch import Sketch
from support import FIXTURES
from support.site import PUZZLE, SOLUTION, Player, written


def positions():
    for file in ("pm_hodoku.txt", "sukaku_729.txt", "sudocue_progress.sdx", "16_hex_0_to_F.txt"):
        yield sudokit.read(FIXTURES / "inputs" / file)[0]
    samurai = sudokit.read(FIXTURES / "samurai.txt")[0]
    yield replace(samurai, entries=bytes(not given for given in samurai.givens))
    for size in SIZES:
        for alphabet in ("1-G", "0-F", "A-P", "1-16") if size > 9 else ["1-G"]:
            blanks = bytes(size * size - 2)
            yield Puzzle(geometry(size), b"\1\0" + blanks, b"\0\2" + blanks, alphabet=alphabet)
        yield Puzzle(geometry(size), bytes(size * size))
    for variant in ("killer", "jigsaw", "little-killer", "kropki", "arrow", "quadruple", "sandwich"):
        yield from sudokit.generate(variant=variant, size=6, seed=1)


def test_a_position_comes_back_whole_from_a_link_and_from_the_board():
    for puzzle in positions():
        query = query_of(puzzle)
        assert re.fullmatch(r"[A-Za-z0-9%&=]+", query.replace("marks_are_clues", ""))
        sketch = Sketch.model_validate_json(Sketch.of(puzzle).model_dump_json())
        for read in (pasted(f"(see http://host/explain?{query})").read(), sketch.read()):
            assert (read, read.alphabet) == (puzzle, puzzle.alphabet)


@pytest.mark.parametrize("lost", ["", "."])
def test_a_link_of_0_1_0_opens_even_without_its_last_dots(lost):
    plain, state = Puzzle(PUZZLE), written(PUZZLE, 0, SOLUTION[0])
    for query, puzzle in {
        f"puzzle={PUZZLE}": plain,
        f"puzzle={PUZZLE}&state={state}": replace(plain, entries=from_line(SOLUTION[0] + "." * 80)),
        f"puzzle={PUZZLE}&marks=59{'.' * 80}": replace(plain, marks=(0b100010000, *[0] * 80)),
        f"puzzle={PUZZLE}+variant%3Ddiagonal": Puzzle(geometry(variant="diagonal"), plain.givens),
    }.items():
        assert pasted(f"/explain?{query.rstrip(lost)}").read() == puzzle


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        (PUZZLE, {"size": 6}),
        (PUZZLE, {"variant": "jigsaw"}),
        (f"{PUZZLE} variant=diagonal", {"variant": "windoku"}),
        (f"{PUZZLE} Killer Sudoku", {}),
        ("1" + "." * 35 + " box=2x3", {"box": "3x2"}),
        ("0" * 10 + "123456789ABCDEF" * 16 + "123456", {}),
    ],
)
def test_a_complaint_names_a_tag_and_no_flag(text, fields):
    with pytest.raises(PuzzleError, match=r" (size|regions|variant|box|alphabet)=") as raised:
        Typed(puzzle=text, **fields).read()
    assert "--" not in str(raised.value)


@pytest.mark.parametrize(
    "outline",
    [
        {"size": 17},
        {"box": [2, 4]},
        {"alphabet": "?"},
        {"rules": ["killer"]},
        {"regions": []},
        {"regions": [1] * 81},
        {"regions": [(cell + cell // 9) % 9 + 1 for cell in range(81)]},
        {"clues": [{"cells": [81]}]},
        {"clues": [{"cells": []}]},
        {"clues": [{"cells": [0, 1]}, {"cells": [1, 2]}]},
        {"clues": [{"cells": [0], "source": "[]"}]},
        {"clues": [{"cells": [0], "source": '{"arrow": [7]}'}]},
    ],
    ids=str,
)
def test_a_malformed_board_is_refused_with_a_cause(running, outline):
    with Player(running.address) as player:
        answer = player.post("/api/board/ask/grade", json={"outline": outline})
    assert answer.status_code == 422
    assert answer.json()["error"]
