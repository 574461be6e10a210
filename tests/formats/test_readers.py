"""Each kind of input in forms that the sample files don't show, and input that must be refused."""

import gc
import io
import json
import tracemalloc

import pytest

from sudokit.core.errors import SudokitError
from sudokit.core.geometry import geometry
from sudokit.core.model.puzzle import Puzzle, to_line
from sudokit.core.search.solutions import solutions
from sudokit.formats import Block, ReadOptions, Unreadable, read_items, writer
from sudokit.formats.apps.lzstring import compress
from support.formats import JIGSAWS, read

LINE = "....37.2...9.62..7.......3.7..6.5....5...9...2......6393..........7..45...1....72"
OTHER = ".....9..8.5.8....19..3....58...3...4.3.....5.1..478.6.....413....3.....6..6...9.."
HOLLOW = "..............84..93..45.81..387...5.58.2..6.7..6.9...31....57...958.1.2........."
SOLVED = to_line(solutions(Puzzle.from_line(LINE))[0])
ZEROS = LINE.replace(".", "0")
MAP = JIGSAWS[2]
DIGIT_MAP = MAP.translate(str.maketrans("ABCDEFGHI", "123456789"))


def cut(line, length=9):
    return [line[at : at + length] for at in range(0, len(line), length)]


def rows(line=LINE, between="", blank=".", size=9, each="{}"):
    lines = (between.join(blank if cell == "." else cell for cell in row) for row in cut(line, size))
    return "".join(each.format(row, n=n, letter="ABCDEFGHJ"[n - 1]) + "\n" for n, row in enumerate(lines, 1))


def banded(text, rule):
    return (rule + "\n").join("".join(band) for band in cut(text.splitlines(keepends=True), 3))


def lines(data, **options):
    return [item.message if isinstance(item, Unreadable) else item.line for item in read(data, **options)]


def packed_link(**rules):
    grid = [[{"value": int(cell), "given": True} if cell != "." else {} for cell in row] for row in cut(LINE)]
    return "https://f-puzzles.com/?load=" + compress(json.dumps({"size": 9, "grid": grid, **rules}))


NESTED = [list(map(int, row)) for row in cut(ZEROS)]
COMMAS = ",,,,,,,,\n"
FORMS = {
    "spaced line": " ".join(ZEROS),
    "81 columns": ",".join(f"c{n}" for n in range(81)) + "\n" + ",".join(ZEROS),
    "rows with slashes": "/".join(cut(LINE)),
    "rows with spaces": " ".join(cut(LINE)),
    "quoted": f'"{LINE}"',
    "numbered": f"1) {LINE}",
    "tdoku": f"{LINE}:1:{SOLVED}",
    "solution first": f"{SOLVED},{ZEROS}",
    "count first": f"49151\n{ZEROS}",
    "credit": f"From https://www.sudokuwiki.org/\n{LINE} https://example.org/daily/17",
    "rule of 81 dashes": f"{'-' * 81}\n{LINE}\n{'-' * 81}",
    "columns swapped": f"Solution;Puzzle\n{SOLVED};{ZEROS}\n;\n1 puzzle solved in 0.01 seconds.",
    "quoted columns": f'sep=,\n"ID","Puzzle","Note"\n"7","{ZEROS}","a, b"',
    "kept as text": f'id,quizzes\n1,="{ZEROS}"\n',
    "labelled": "    1 2 3 4 5 6 7 8 9\n" + rows(between=" ", each="{letter} | {}"),
    "numbered rows": rows(between=" ", each="{n}  {}"),
    "named rows": rows(between=" ", each="r{n}: {}"),
    "heading": "1 2 3 4 5 6 7 8 9\n" + rows(between=" "),
    "letter heading": "A,B,C,D,E,F,G,H,I\n" + rows(between=",", blank=""),
    "named heading": ",".join(f"c{n}" for n in range(1, 10)) + "\n" + rows(between=",", blank="0"),
    "pandas without index": "0,1,2,3,4,5,6,7,8\n" + rows(between=",", blank="NaN"),
    "pandas, padded": ",,,,,,,,,,\n,1,2,3,4,5,6,7,8,9,\n" + rows(between=",", blank="", each="{n},{},"),
    "numpy savetxt": "".join(" ".join(f"{cell:.18e}" for cell in row) + "\n" for row in NESTED),
    "json with a trailing comma": json.dumps(NESTED)[:-1] + ",]",
    "trailing commas": rows(between=",", blank="", each="{},"),
    "trailing commas with zeros": rows(between=", ", blank="0", each="{},"),
    "grid in B2": ",,,,,,,,,\n" + rows(between=",", blank="", each=",{}"),
    "padding rows": f"Title{COMMAS}{COMMAS}" + rows(between=",", blank="") + COMMAS * 12,
    "band spacers": banded(rows(between=";", blank=""), ";;;;;;;;"),
    "quoted cells": rows(between='","', blank="", each='"{}"'),
    "python": "board = [\n" + rows(between=", ", blank="0", each="    [{}],") + "]",
    "python strings": str([list(row) for row in cut(LINE)]).replace("], ", "],\n"),
    "python on one line": str([list(row) for row in cut(LINE)]),
    "a list a line": rows(between=",", blank="0", each="[{}]"),
    "numpy": "[" + rows(between=" ", blank="0", each="[{}]").rstrip() + "]",
    "markdown": "| " * 9 + "|\n" + "|---" * 9 + "|\n" + rows(between=" | ", blank=" ", each="| {} |"),
    "spaces for blanks": "".join(f"| {' | '.join(map(' '.join, cut(r, 3)))} |\n" for r in cut(LINE)).replace(
        ".", " "
    ),
    "dashes and rules": banded(rows(blank="-"), "---------"),
    "dots and rules": banded(rows(), "---------"),
    "underscores": banded(rows(between=" ", blank="_"), "_________________"),
    "middle dots": rows(between=" ", blank="·"),
    "year": "2026\n" + rows(blank="0") + "117",
    "ruled title": "--- 1 ---\n2026-03-14 10:30\n" + rows() + "1/50\n",
    "title with a leader": f"Puzzle {'.' * 32} 12\n" + rows(),
    "number over a sheet": f"2026{COMMAS}" + rows(between=",", blank=""),
    "forum markup": f"[code]{rows().strip()}[/code]",
    "quoted mail": rows(each="> {}"),
    "doubled blanks": rows(between=" ", blank="--"),
    "row comments": rows(between=" ", each="{}  # row {n}"),
    "with its solution": rows() + "\n" + rows(SOLVED),
    "solution section": "[Puzzle]\n" + rows() + "[Solution]\n" + rows(SOLVED),
    "json flat": json.dumps(list(map(int, ZEROS))),
    "json rows": json.dumps(cut(LINE)),
    "json strings": json.dumps([LINE]),
    "json object": json.dumps({"Solution": SOLVED, "id": "a" * 36, "Board": NESTED, "tags": ["x", 1]}),
    "json inside": json.dumps({"new": {"grids": [{"solution": cut(SOLVED), "value": NESTED}]}}, indent=1),
    "json state in words": json.dumps({"puzzle": LINE, "state": "in_progress"}),
    "json text": json.dumps({"puzzle": rows(between=" ")}),
    "xml": f"\n<?xml version='1.0'?><opensudoku><game\n data='{ZEROS}'></game></opensudoku>",
    "link in a sentence": f"Try this (https://sudoku.coach/de/play/{ZEROS}), it's good",
    "link without scheme": f"www.sudokuwiki.org/Sudoku.htm?bd={LINE}",
    "f-puzzles": packed_link(title="Mine", antiknight=False, ruleset="Normal sudoku rules apply."),
    "legacy spaces": rows(between="\xa0").encode("cp1252"),
    "utf-16 without a mark": rows().encode("utf-16-le"),
}


@pytest.mark.parametrize("form", FORMS)
def test_form(form):
    assert read(FORMS[form]) == [Puzzle.from_line(LINE)]


def test_a_legacy_encoding_can_be_named():
    data = rows(ZEROS).translate({code: code + 0xFEE0 for code in range(48, 58)}).encode("gbk")
    assert lines(data, encoding="gbk") == [LINE]
    with pytest.raises(SudokitError, match="--encoding"):
        read(data)


@pytest.mark.parametrize("gap", ["", "\n", COMMAS, COMMAS * 2, "Next\n", "002\n", "== 2 ==\n"])
@pytest.mark.parametrize("blank", ["", "0"])
def test_many_grids_in_a_sheet(gap, blank):
    assert lines(gap.join(rows(line, ",", blank) for line in [LINE, OTHER] * 10)) == [LINE, OTHER] * 10


@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize(("between", "blank"), [(",", ""), ("", "-"), ("\t", "")])
def test_many_grids_with_empty_rows(gap, between, blank):
    wanted = [HOLLOW, LINE, HOLLOW] * 5
    assert lines(gap.join(rows(line, between, blank) for line in wanted)) == wanted


def test_a_long_file_without_gaps_keeps_its_place():
    counting = "123456789" + "." * 72
    assert lines("2026\n" + rows(counting, " ", "0") * 30) == [counting] * 30
    found = lines(rows() * 10 + rows()[4:] + rows() * 10)
    assert found == [*[LINE] * 10, "line 91: row 1 (line 91) has 5 cells, 9 expected", *[LINE] * 10]


def test_padding_next_to_an_empty_row_is_settled_by_the_clues():
    assert lines(COMMAS + rows(HOLLOW, ",", "")) == [HOLLOW]


def test_a_bad_grid_does_not_take_the_next_with_it():
    short, slip = rows()[10:], rows().replace("7", "l", 1)
    assert lines("\n".join([rows(), short, rows(OTHER), rows()[1:], slip, rows(OTHER)])) == [
        LINE,
        "line 11: the grid has 8 rows of 9 cells, 9 rows expected",
        OTHER,
        "line 30: row 1 (line 30) has 8 cells, 9 expected",
        "line 40: r1c6 is 'l', but a 9x9 grid holds only 1 to 9 and blanks",
        OTHER,
    ]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (LINE[:-1], "has 80 cells, 81 expected"),
        (LINE[:64], "has 64 cells, 81 expected"),
        (LINE[:30], "has 30 cells, 81 expected"),
        (LINE[:12], "has 12 cells, 81 expected"),
        ("60015", "has 5 cells, 81 expected"),
        (LINE * 2, "has 162 cells"),
        (LINE.replace("9", "q", 1), "r2c3 is 'q'"),
        (f"{ZEROS[4:]},{SOLVED}", "has 77 cells"),
        ("not a puzzle", "not a puzzle"),
        ("7.0005E+78", "spreadsheet"),
        ("1" * 500_000, "limit"),
        ("https://sudokupad.app/abc123", "never fetched"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_line_is_named_and_the_rest_goes_on(bad, cause):
    *before, message, after = lines(f"{LINE}\n{LINE}\n{bad}\n{OTHER}\n")
    assert (before, after) == ([LINE, LINE], OTHER)
    assert message.startswith("line 3: ")
    assert cause in message


def test_a_grid_of_equal_rows_is_a_puzzle_and_not_a_map():
    assert lines(f"{LINE}\n{'123456789' * 9}\n") == [LINE, "123456789" * 9]


def test_captions_in_a_list_are_not_bad_lines():
    assert lines(f"Easy\n{LINE}\nDifficulty: 3\nPuzzle 2\n{OTHER}\nHard\n{LINE}\n") == [LINE, OTHER, LINE]


def test_a_broken_line_of_json_lines_is_one_bad_puzzle():
    good = json.dumps({"puzzle": LINE}) + "\n"
    first, message, last = lines(good + good[:40] + "\n" + good)
    assert first == last == LINE
    assert message.startswith("line 2: ")


ENTITY = f'<!DOCTYPE a [<!ENTITY e "{ZEROS}">]><opensudoku><game data="&e;"/></opensudoku>'
REFUSED = [
    (LINE, {"size": 8}, "9x9, but --size"),
    (rows(), {"size": 8}, "9x9, but --size"),
    (LINE, {"size": 10}, "size can't be 10"),
    (LINE, {"box": (2, 4)}, "don't fit"),
    (LINE, {"variant": "jigsaw"}, "--regions"),
    (LINE + " variant=killer", {}, "killer"),
    (LINE + " variant=diagonal", {"variant": "windoku"}, "--variant"),
    (f"{LINE} {MAP[:-1]}A", {}, "region 'A' has 10 cells"),
    (f"{LINE} I{MAP[1:-1]}A", {}, "not connected"),
    (LINE, {"regions": JIGSAWS[0]}, "16 cells, 81 expected"),
    ("#DIV/0!" + rows(between=",", blank=""), {}, "r1c1 is '#DIV/0!'"),
    (rows() + rows()[:10], {}, "10 rows"),
    ("1234567890\n" * 10, {}, "10 cells"),
    ("1" + "." * 624, {}, "largest grid is 16x16"),
    ("0" + "123456789ABCDEF" * 17, {}, "--alphabet"),
    (packed_link(xsum=[{"cell": "R0C1"}]), {}, "xsum"),
    (packed_link(ruleset="Cells a knight's move apart differ."), {}, "knight"),
    (packed_link(negative=["quadruple"]), {}, "negative quadruple"),
    (packed_link(extraregion=[{"cells": ["R1C0"]}]), {}, "leaves the grid"),
    (packed_link()[:-30], {}, "damaged"),
    ("https://f-puzzles.com/?load=" + compress("a" * 300_000), {}, "limit"),
    (f"https://www.sudokuwiki.org/killersudoku.aspx?bd={ZEROS}", {}, "killer"),
    (ENTITY, {}, "entities"),
    ("<opensudoku>" + "<a>" * 100, {}, "nested"),
    ("[" * 100_000, {}, "nested"),
    ("[" * 40 + "]" * 40, {}, "nested"),
    ('{"a": "' + "x" * 5_000_000, {}, "limit"),
    ("1" * 5_000_000, {}, "limit"),
    (json.dumps(NESTED)[:-20], {}, "JSON is broken"),
    (json.dumps([*NESTED[:8], NESTED[8][1:]]), {}, "row 9 has 8 cells"),
    (b"PK\x03\x04" + bytes(100), {}, "CSV"),
    ("[Puzzle]\n" + rows() + "[State]\n" + rows(OTHER), {}, "changes the given"),
]


@pytest.mark.parametrize(("data", "options", "cause"), REFUSED, ids=[case[2] for case in REFUSED])
def test_refusal_names_its_cause(data, options, cause):
    with pytest.raises(SudokitError, match=cause):
        read(data, **options)


@pytest.mark.parametrize(
    "text",
    [
        f"{LINE} {MAP}",
        f"{LINE};{DIGIT_MAP}\n",
        f"{DIGIT_MAP} {LINE}",
        f"{LINE}\n{DIGIT_MAP}",
        f"{LINE}\n{MAP.lower()}\n",
        f"{LINE}\n\n{rows(MAP)}",
        rows() + "\n" + rows(DIGIT_MAP, " "),
        rows(MAP, " ") + "\n" + rows(),
        rows() + "[Regions]\n" + rows(MAP),
        "".join(f"{left}   {right}\n" for left, right in zip(cut(LINE), cut(MAP), strict=True)),
        json.dumps({"grid": NESTED, "regions": [[ord(c) - 65 for c in row] for row in cut(MAP)]}),
        f"puzzle,regions\n{LINE},{DIGIT_MAP}",
        f"https://www.sudokuwiki.org/jigsaw.aspx?jigmap={DIGIT_MAP}&bd={ZEROS}",
    ],
    ids=lambda text: str(len(text)),
)
def test_jigsaw_forms(text):
    assert read(text) == read(text, variant="jigsaw") == read(LINE, regions=rows(MAP))
    assert read(text)[0].geometry.regions == tuple(ord(label) - 65 for label in MAP)


def test_a_small_jigsaw_beside_its_letters():
    assert read("1...  AAAB\n..2.  CABB\n.3..  CCDB\n....  CDDD") == read(
        "1.....2..3......", regions=JIGSAWS[0]
    )


def test_a_last_grid_cut_short_is_reported():
    assert lines(f"{rows()}\n{rows()[:20]}")[1] == "line 11: the grid has 2 rows of 9 cells, 9 rows expected"


def test_variants_come_from_options_tags_and_links():
    diagonal = Puzzle.from_line(LINE, geometry(variant="diagonal"))
    assert read(LINE, variant="diagonal") == [diagonal]
    assert read(packed_link(**{"diagonal+": True, "diagonal-": True})) == [diagonal]
    assert read(f"https://www.sudokuwiki.org/sudokux.aspx?bd={ZEROS}") == [diagonal]
    assert read(f"# variant=diagonal\n{LINE}\n{rows()}\n{rows()}") == [diagonal] * 3
    assert read(f"{rows()}# variant=diagonal\n\n{rows()}") == [diagonal, Puzzle.from_line(LINE)]


def test_box_shape_is_drawn_or_asked_for():
    sparse = "12" + "." * 62
    with pytest.raises(SudokitError, match="--box 2x4 or --box 4x2"):
        read(sparse)
    by_rules = "--------\n".join(cut(rows(sparse, size=8), 36))
    by_gaps = "".join(" ".join(cut(row, 2)) + "\n" for row in cut(sparse, 8))
    for text, options in [
        (sparse, {"box": (4, 2)}),
        (sparse, {"tie_box": (4, 2)}),
        (by_rules, {}),
        (by_gaps, {}),
    ]:
        assert read(text, **options)[0].geometry.box == (4, 2)


def test_a_sparse_16x16_has_square_boxes():
    assert read("1" + "." * 255)[0].geometry == geometry(16)


def test_small_puzzles_a_line_each_are_not_rows():
    for line, count in [
        ("4.1..1..3.....4.", 16),
        ("4.1..1..3.....4.", 100),
        ("1....2...", 9),
        ("1....2...", 1),
    ]:
        assert lines(f"{line}\n" * count) == [line] * count
    assert lines(rows("1" + "." * 80)) == ["1" + "." * 80]


def test_layout_follows_the_input():
    for text, layout in [(LINE, "line"), (rows(), "rows"), ("4.1..1..3.....4.", "line")]:
        reading = read_items(text)
        next(reading)
        assert reading.layout == layout


@pytest.mark.parametrize("each", ["{}\n", "{}\r\n", "{} 7.2 1.2 1.2\n", "d7f82e91159e {}  1.2\n"])
def test_a_long_list_comes_as_blocks_with_their_lines(each):
    clean = each.format(LINE) * 10_000
    items = list(read_items(f"# list\n{clean}{LINE[1:]}\n{clean}".encode()))
    blocks = [item for item in items if isinstance(item, Block)]
    assert len(items) < 20
    assert [item.line for item in items if isinstance(item, Unreadable)] == [10_002]
    assert blocks[-1].first_line + len(blocks[-1]) == 20_003
    assert {puzzle.line for block in blocks for puzzle in block.head(50).puzzles()} == {LINE}


@pytest.mark.parametrize(
    ("header", "each", "layout"),
    [("", rows(between=" ", blank="0") + "\n", "rows"), ("solution,puzzle\n", f"{SOLVED},{ZEROS}\n", "line")],
    ids=["grids", "table"],
)
def test_long_tables_and_runs_of_grids_come_as_blocks(header, each, layout):
    text = header + each * 5000 + LINE[1:]
    assert len(list(read_items(text))) < 30
    assert next(item for item in read_items(text) if isinstance(item, Block)).layout == layout
    assert lines(text) == [LINE] * 5000 + [
        f"line {len(text.splitlines())}: the puzzle has 80 cells, 81 expected"
    ]


@pytest.mark.parametrize("between", ["", " "])
def test_a_sukaku_may_take_nine_lines(between):
    cells = ["123456789" if sign == "." else sign.rjust(int(sign), ".").ljust(9, ".") for sign in LINE]
    nine = "".join(between.join(row) + "\n" for row in cut(cells))
    [sukaku] = read("".join(cells))
    assert sukaku.marks_are_clues
    *whole, bad = read(nine * 400 + LINE[1:])
    assert whole == [sukaku] * 400
    assert bad.line == 3601
    assert len(read(nine.partition("\n")[2])) == 8


@pytest.mark.parametrize(
    ("pair", "options"),
    [
        ("3...24....4....1\n2.1....3.4......\n", {}),
        ("3...24....4....1\n2.1....3.4......\n", {"size": 4}),
        (
            ".54..61...4.3...6......2........65..\n25..6..6.1.53.......4..35....6...... box=2x3\n",
            {"box": (2, 3)},
        ),
    ],
)
def test_long_lists_of_small_puzzles_come_as_blocks(pair, options):
    assert len(list(read_items(pair * 500, ReadOptions(**options)))) < 5
    assert read(pair * 500, **options) == read(pair, **options) * 500


def test_a_tag_that_contradicts_the_option_ends_a_block():
    line = ".54..61...4.3...6......2........65.."
    assert "--box says 2x3" in lines(f"{line}\n" * 50 + f"{line} box=3x2\n", box=(2, 3))[-1]


class Endless(io.RawIOBase):
    def __init__(self, start, piece):
        self.pending, self.piece = start, piece

    def read(self, size):
        data, self.pending = self.pending, self.piece * 50
        return data


@pytest.mark.parametrize("name", ["line", "rows", "csv", "json", "opensudoku"])
def test_an_endless_input_streams_in_flat_memory(name):
    out = writer(name)
    piece = out.piece(Puzzle.from_line(LINE)) + out.separator
    reading = read_items(Endless(out.header + piece, piece), ReadOptions())
    tracemalloc.start()
    used = []
    for _ in range(2):
        for _ in range(150):
            next(reading)
        gc.collect()
        used.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert used[1] - used[0] < 10_000
