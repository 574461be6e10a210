"""Killers in the forms that people bring, and the faults that they may have."""

import json

import pytest

import sudokit
from sudokit import Puzzle
from sudokit.core.errors import PuzzleError
from sudokit.formats import Unreadable
from sudokit.formats.apps.fpuzzles import write_fpuzzles
from sudokit.formats.apps.lzstring import compress
from support import FIXTURES
from support.formats import P, read, rows_of

KILLERS = FIXTURES / "killers"
SOLUTIONS = {
    "4": "1234341221434321",
    "9": "371826495594371286286945371649713528715284963832659714423167859157498632968532147",
}
MAP, SUMS = "abbc/adec/fdee/ffgg", "a=4 b=5 c=6 d=5 e=8 f=9 g=3"
ROWS = MAP.replace("/", "\n")
FORUM = (KILLERS / "9-forum.txt").read_text().strip()
DRAWN = json.loads((KILLERS / "4-sudokupad.json").read_text())


def scl(**keys):
    return f"https://sudokupad.app/scl{compress(json.dumps(DRAWN | keys))}"


@pytest.mark.parametrize("path", sorted(KILLERS.iterdir()), ids=lambda path: path.name)
def test_each_form_is_the_same_killer(path):
    (puzzle,) = sudokit.read(path)
    assert puzzle == Puzzle(f"{MAP} {SUMS}" if puzzle.size == 4 else FORUM)
    solved = sudokit.solve(puzzle)
    assert (solved.status, solved.solution) == ("unique", SOLUTIONS[path.name[0]])
    assert read(f"{path.read_text()}\n" * 2) == [puzzle] * 2 or "cage-lines" in path.name


@pytest.mark.parametrize(
    "text",
    [
        f"{ROWS}\n{SUMS}",
        f"{ROWS}\n\nSums\n" + SUMS.replace(" ", "\n").replace("=", ": "),
        f"{ROWS}\n{SUMS.replace('=', ' = ')}\n".upper(),
        "+-----+-----+\n| a b | b c |\n| a d | e c |\n+-----+-----+\n| f d | e e |\n| f f | g g |\n+---+\n"
        + SUMS,
        "a,b,b,c\na,d,e,c\nf,d,e,e\nf,f,g,g\n" + SUMS.replace(" ", ","),
        "1 2 2 3\n1 4 5 3\n6 4 5 5\n6 6 10 10\n1=4 2=5 3=6 4=5 5=8 6=9 10=3",
        f"Monday: {MAP} {SUMS} easy",
    ],
)
def test_a_killer_as_people_type_it(text):
    assert Puzzle(text).text == f"{MAP} {SUMS}"


def test_a_typed_killer_has_givens_and_other_rules():
    line = f"{MAP} {SUMS} r1c3=3 variant=diagonal,killer"
    assert Puzzle(f"{ROWS}\n{SUMS}\nr1c3=3\n# variant=diagonal").text == line
    assert Puzzle(f"Sudoku X\n..3.\n....\n....\n....\nCages\n{ROWS}\n{SUMS}").text == line
    assert sudokit.parse(f"{MAP} {SUMS} r1c3=3", variant="diagonal").text == line
    assert Puzzle("ab../a.../..../.... a=? b=2").text == "ab../a.../..../.... a=? b=2"


def test_cage_lines_belong_to_their_grid():
    cage = "17: r2c1 r2c2\n"
    for text in (rows_of(P) + "\n" + cage, cage + rows_of(P), (rows_of(P) + "\n") * 30 + cage):
        *others, last = read(text)
        assert (last.line, [each.value for each in last.constraints]) == (P, [17])
        assert not any(other.constraints for other in others)
    (puzzle,) = sudokit.read(FIXTURES / "faults" / "killer-with-cages.txt")
    grid = sudokit.solve(puzzle).solution
    assert (sum(map(int, grid[9:11])), sum(map(int, grid[18:21]))) == (17, 13)


def test_a_bad_killer_loses_no_other():
    first, bad, last = read(f"{ROWS}\n{SUMS}\n\n{ROWS}\n{SUMS[:-4]}\n\n{P}\n")
    assert (first.size, last.line) == (4, P)
    assert bad == Unreadable(7, "line 7: cage 'g', at r4c3, has no sum: add g=SUM, or g=?")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{MAP} {SUMS} h=3", "no cell has that label"),
        (f"{MAP} {SUMS} a=5", "'a' has two sums, 4 and 5"),
        (f"{MAP} {SUMS}o", "the sum '3o'"),
        (f"{MAP} {SUMS}0", "the cage at r4c3 can't add up to 30"),
        (f"{MAP} {SUMS} r5c1=1", "can't hold r5c1=1"),
        (f"{ROWS[:-1]}a\n{SUMS}", "'a' is in pieces: r4c4"),
        (f"{ROWS.replace('adec', 'ade')}\n{SUMS}", "row 2 of the cages has 3 cells"),
        ("<" + FORUM[1:], "r1c1 points off the grid"),
        (">" + FORUM[1:], "leads round in a loop"),
        (FORUM[:-1], "80 cells"),
        ("3x3::k:2560:2560:", "2 cells"),
        (".Shape~4x4.Cage~4~R1C1~R2C1.Zipper~R1C1~R1C2", "'Zipper'"),
        (scl(fogofwar=["R1C1"]), "'fogofwar'"),
        (scl(lines=[{"wayPoints": [[0.5, 0.5], [1.5, 0.5]]}]), "drawings that may be rules: lines"),
        (scl(cages=[{"cells": [[0, 0], [0, 1]], "value": 5, "unique": False}]), "the cage at r1c1"),
        (scl(metadata={"rules": "Digits rise along thermometers."}), "'thermo'"),
    ],
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        Puzzle(text)


def test_sudokupad_has_givens_and_hidden_houses():
    cells = [[{"value": 1}, {}, {}, {}], *DRAWN["cells"][1:]]
    houses = [[[at, at] for at in range(4)], [[0, at] for at in range(4)]]
    puzzle = Puzzle(
        scl(
            cells=cells,
            metadata={},
            cages=[{"cells": each, "unique": True, "hidden": True, "sum": 10} for each in houses],
        )
    )
    assert (puzzle.line, [each.id for each in puzzle.constraints]) == ("1" + "." * 15, ["diagonal"])


def test_an_iss_string_may_have_an_item_a_line():
    text = (KILLERS / "4-iss.txt").read_text()
    assert read(text.replace(".", "\n.")) == read(text)


def test_a_long_file_is_the_same_read_by_workers():
    line = json.dumps(write_fpuzzles(Puzzle(FORUM)))
    text = "\n".join([line, line.replace('"10"', '"99"', 1), line.replace("]]", "]", 1), line, ""]).encode()
    answers = list(sudokit.solve_many(text))
    assert [each.status for each in answers] == ["unique", "invalid", "invalid", "unique"]
    assert [each.error for each in answers[1:3]] == [each.message for each in read(text)[1:3]]
    assert "line 2: the cage at r1c1 can't add up to 99" in answers[1].error
    assert "line 3: puzzle 3: the JSON is broken" in answers[2].error


def test_iss_strings_hold_other_clues():
    puzzle = Puzzle(".~R1C1_5.Thermo~R1C1~R1C2.AntiKnight.Arrow~R5C5~R5C6~R5C7.X~R9C1~R9C2.Sandwich~7~C2")
    assert (puzzle.line[0], puzzle.geometry.variant) == ("5", "anti-knight,arrow,sandwich,thermo,xv")
