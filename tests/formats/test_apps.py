"""Other programs' files, links and game IDs, and Python's lists and arrays."""

import io
import json
import zipfile

import pytest

import sudokit
from sudokit import Failure, Puzzle, PuzzleError
from sudokit.core.geometry import geometry
from sudokit.formats import writer
from sudokit.formats.apps.fpuzzles import write_for_players
from support import FIXTURES
from support.commands import call
from support.formats import P, read, rows_of

FAULTS = FIXTURES / "faults"
S = "257138496981674235463952178792561384645783921318429657534217869879346512126895743"
NUMBERS = [int(sign) for sign in P.replace(".", "0")]
ROWS = [NUMBERS[at : at + 9] for at in range(0, 81, 9)]


@pytest.mark.parametrize(
    "name",
    [
        "classic-says-even.json",
        "scf-titled.txt",
        "fpuzzles-other-host.txt",
        "cell-objects.json",
        "sudokuwiki-162.txt",
    ],
)
def test_a_classic_is_solved(name):
    assert sudokit.solve(*sudokit.read(FAULTS / name)).solution == S


@pytest.mark.parametrize(
    ("name", "entries", "marks"),
    [
        ("gnome-sudoku.save", {0: 2, 3: 1}, {4: 0b100000100}),
        ("game.ksudoku", {0: 2}, {}),
        ("cells-v2.opensudoku", {}, {0: 0b110}),
        ("cells-v4.opensudoku", {}, {0: 0b110}),
    ],
)
def test_a_saved_game_keeps_its_entries_and_marks(name, entries, marks):
    (game,) = sudokit.read(FAULTS / name)
    assert game.line == P
    for found, expected in ((game.entries, entries), (game.marks, marks)):
        assert {cell: value for cell, value in enumerate(found or ()) if value} == expected


def test_opensudoku_version_5_has_second_marks_and_colours():
    cells = "".join(f"{digit}|0|0|0|0|" if digit else "0|0|5|3|1|" for digit in NUMBERS)
    game = Puzzle(f'<opensudoku version="3"><game data="version: 5&#10;{cells}"/></opensudoku>')
    assert (game.line, game.entries, game.marks[:2]) == (P, None, (5, 0))


def test_rows_of_cell_objects_tell_givens_from_entries():
    rows = [[{"value": digit or None, "isGiven": digit > 0} for digit in row] for row in ROWS]
    rows[0][0]["value"] = 2
    for value in (rows, {"board": rows}, {"size": 9, "grid": rows}):
        game = Puzzle(json.dumps(value))
        assert (game.line, game.entries[0]) == (P, 2)


def test_solo_game_ids():
    assert Puzzle("2x2:1b4d2_1c3b").text == "1..4....21...3.."
    assert Puzzle("3x2x:1zi").geometry == geometry(6, (3, 2), "diagonal")
    assert Puzzle("https://example.org/solo.html#3x3:zzzb7").line == "." * 80 + "7"
    assert Puzzle("4j:p,b__b__bc___c_").text == "." * 16 + " regions=AAABCABBCCDBCDDD"


def test_an_fpuzzles_payload_is_read_on_any_host_or_none():
    payload = (FAULTS / "fpuzzles-other-host.txt").read_text().partition("/fpuzzles")[2].strip()
    spaced = payload.replace("%2B", " ")
    for text in (
        payload,
        f"fpuzzles{payload}",
        f"example.org/?load={payload}",
        f"https://a.b/#{spaced} hard",
    ):
        assert Puzzle(text).line == P


def test_other_ways_to_paste_a_puzzle():
    setters = (FAULTS / "classic-says-even.json").read_text()
    for text in (
        f"```json\n{setters}\n```\n",
        setters.replace('"value": 5', '"value": 5.0').replace('"size"', '"remarks": "Enjoy", "size"'),
        (FAULTS / "sudokuwiki-162.txt").read_text().partition("=")[2],
        f"9x9:hard\n{P}",
    ):
        assert Puzzle(text).line == P


def test_lists_and_arrays_are_puzzles():
    numpy = pytest.importorskip("numpy")
    array = numpy.array(ROWS)
    with_nan = numpy.where(array > 0, array, numpy.nan)
    with_none = [tuple(digit or None for digit in row) for row in ROWS]
    grids = [ROWS, NUMBERS, with_none, rows_of(P).split(), array, array.ravel(), with_nan, list(array)]
    assert {Puzzle(grid).line for grid in grids} == {P}
    assert sudokit.solve(array).solution == S
    assert list(sudokit.solve_lines(numpy.stack([array, array]))) == [S, S]
    with pytest.raises(PuzzleError, match=r"^the grid has 8 rows of 9 cells"):
        Puzzle(ROWS[:8])


def test_a_nan_in_a_batch_is_one_failure():
    answers = sudokit.rate_many([P, float("nan"), None, ROWS])
    assert [isinstance(answer, Failure) for answer in answers] == [False, True, True, False]


def test_a_line_of_mostly_cells_is_never_a_title():
    result = call("solve", FAULTS / "garbled-first-line.txt", "--jobs", 1)
    assert (result.exit_code, len(result.stdout.splitlines())) == (1, 5)
    assert "line 1: r1c3 is 'o'" in result.stderr
    for garbled in (" ".join(P.replace(".", "~")) + "\n", rows_of(P).replace(".", "o") + "\n"):
        assert len(read(garbled + P)) == 2


def test_a_hodoku_file_is_refused_by_name():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("SudokuData", "")
    with pytest.raises(PuzzleError, match=r"HoDoKu's \.hsol"):
        sudokit.parse(file.getvalue())


def test_a_sudokupad_link_shows_marks_entries_and_rules():
    shape = geometry(4, variant="diagonal")
    sukaku = Puzzle(shape, bytes(16), b"\2" + bytes(15), (0b11,) * 16, True)
    data = write_for_players(sukaku)
    assert [cell["centerPencilMarks"] for cell in data["grid"][0][:2]] == [(2,), (1, 2)]
    assert "diagonal" in data["ruleset"]
    assert read(writer("sudokupad").piece(sukaku)) == [sukaku]
