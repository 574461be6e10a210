import json
from dataclasses import replace

import pytest

import sudokit
from sudokit.core.errors import SudokitError
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle
from sudokit.formats.writers import writer
from sudokit.reports.terminal import candidate_grid, digit_grid
from support.samurai import SAMURAI

PUZZLE = SAMURAI["medium"]
SHAPE = PUZZLE.geometry


def drawn(blank=".", gap=" ", between=""):
    return "".join(
        between.join(row) + "\n"
        for row in SHAPE.in_rows([sign.replace(".", blank) for sign in PUZZLE.line], gap)
    )


def grids(*order):
    return ["".join(PUZZLE.line[SHAPE.index(cell)] for cell in SHAPE.grids[at]) for at in order]


LAYOUTS = {
    "spaces for gaps": drawn(),
    "no gaps": drawn(gap=""),
    "dots for gaps": drawn("0", "."),
    "tokens under a size": "21 21\n" + drawn("-", "-", " "),
    "spreadsheet": drawn("", "", ","),
    "padded spreadsheet": "Title" + ("," * 20 + "\n") * 2 + drawn("", "", ",") + "," * 20,
    "tabs": drawn("", "", "\t"),
    "windows line ends": "\ufeff" + drawn().replace("\n", "\r\n"),
    "one line with gaps": drawn("0", ".").replace("\n", ""),
    "five grids on a line": "".join(grids(0, 1, 2, 3, 4)),
    "json list": json.dumps([each for row in SHAPE.in_rows(PUZZLE.givens, None) for each in row]),
    "json rows": json.dumps({"puzzle": SHAPE.in_rows(PUZZLE.givens, None)}),
    "walkthrough": digit_grid(Position.of(PUZZLE)),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_reads_the_usual_layouts(layout):
    assert sudokit.parse(LAYOUTS[layout]) == PUZZLE


@pytest.mark.parametrize("order", [(0, 1, 2, 3, 4), (0, 1, 3, 4, 2), (2, 0, 1, 3, 4), (4, 2, 1, 0, 3)])
def test_five_grids_are_one_samurai_when_asked(order):
    lines = "\n".join(grids(*order))
    squares = "\n".join("".join(grid[at : at + 9] + "\n" for at in range(0, 81, 9)) for grid in grids(*order))
    assert sudokit.parse(lines, variant="samurai") == sudokit.parse(squares, variant="samurai") == PUZZLE
    assert len(sudokit.read(lines)) == 5


@pytest.mark.parametrize("name", ["line", "rows", "ss", "sdk", "csv", "json"])
def test_what_is_written_reads_back(name):
    form, puzzles = writer(name), tuple(SAMURAI.values())
    assert sudokit.read(form.header + form.separator.join(map(form.piece, puzzles)) + form.footer) == puzzles


def test_pencil_marks_read_back():
    start = Position.of(PUZZLE)
    marked = sudokit.parse(candidate_grid(start))
    assert all(mark in (0, mask) for mark, mask in zip(marked.marks, start.masks, strict=True))
    assert sudokit.parse(marked.text) == marked
    played = replace(PUZZLE, marks=start.masks)
    assert sudokit.parse(writer("json").piece(played).decode()) == played


def test_samurai_and_classic_puzzles_share_a_file():
    classic = Puzzle.from_line(grids(0)[0])
    assert sudokit.read(f"{classic.line}\n\nNo. 2\n{drawn()}\n{classic.line}\n") == (classic, PUZZLE, classic)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (drawn()[1:], "row 1 of the samurai has 17 cells"),
        ("".join(drawn().splitlines(keepends=True)[:20]), "20 rows, 21 expected"),
        ("S" + drawn()[1:], "r1c1 is 'S'"),
        (drawn(gap="7"), "r1c10 is '7', but a samurai has a gap"),
        (PUZZLE.line[:-1], "368 cells"),
        (PUZZLE.line[:-1] + "A", "r21c21"),
        ("".join(grids(0, 0, 2, 3, 4)), "five grids differ"),
        (PUZZLE.line + " variant=diagonal", "no other size or rules"),
    ],
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(SudokitError, match=cause):
        sudokit.parse(text)


@pytest.mark.parametrize("name", ["fpuzzles", "opensudoku", "killer", "pencilmarks"])
def test_a_format_for_one_grid_refuses(name):
    with pytest.raises(SudokitError, match="samurai"):
        writer(name).piece(PUZZLE)


def test_a_solution_under_its_puzzle_is_passed_over():
    solved = Puzzle.from_line(sudokit.solve(PUZZLE).solution)
    assert sudokit.read(b"\n".join(map(writer("sdk").piece, (PUZZLE, solved, solved)))) == (PUZZLE, solved)
