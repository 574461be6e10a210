"""What is written reads back, at every size and in every variant."""

import random
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sudokit.core.errors import SudokitError
from sudokit.core.geometry import box_shapes, geometry
from sudokit.core.model.position import Position
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.search.solutions import solutions
from sudokit.formats import ALPHABETS, SIZES, WRITERS, Block, csv_record, writer
from sudokit.formats.apps.lzstring import compress, decompress
from sudokit.records import json_line, position_record, puzzle_record
from support import FIXTURES
from support.commands import call, records
from support.formats import JIGSAWS, read

SHAPES = [geometry(size, box) for size in SIZES for box in box_shapes(size) or [None]]
SHAPES += [geometry(size, variant=variant) for size in (4, 9) for variant in ("diagonal", "windoku")]
SHAPES += [geometry(5, variant="diagonal"), geometry(8, (4, 2), "diagonal")]
SHAPES += [geometry(int(len(labels) ** 0.5), regions=[ord(c) - 65 for c in labels]) for labels in JIGSAWS]
CLASSIC_ONLY = ["opensudoku", "exchange", "sudokuwiki"]
GENERAL = [name for name in WRITERS if name not in (*CLASSIC_ONLY, "killer")]


def solved(shape, chance):
    (grid,) = solutions(Puzzle(shape, bytes(shape.size**2)), 1)
    digits = [0, *chance.sample(range(1, shape.size + 1), shape.size)]
    return bytes(digits[digit] for digit in grid)


def some(grid, share, chance):
    return bytes(digit if chance.random() < share else 0 for digit in grid[:-1]) + b"\0"


def puzzles(shape, seed, count=6):
    chance = random.Random(seed)
    shares = [0.7] if shape.size > 9 else [0.15, 0.4, 0.7]
    return [Puzzle(shape, some(solved(shape, chance), chance.choice(shares), chance)) for _ in range(count)]


def written(name, items):
    out = writer(name)
    return out.header + out.separator.join(map(out.piece, items)) + out.footer


@pytest.mark.parametrize("name", GENERAL)
def test_every_geometry_reads_back(name):
    for seed, shape in enumerate(SHAPES):
        originals = puzzles(shape, seed, 2 if shape.size > 9 else 6)
        assert [puzzle.at_start() for puzzle in read(written(name, originals))] == originals, shape


@pytest.mark.parametrize("name", GENERAL)
def test_a_mixed_list_reads_back(name):
    originals = [puzzles(shape, 1, 1)[0] for shape in SHAPES]
    random.Random(2).shuffle(originals)
    assert [puzzle.at_start() for puzzle in read(written(name, originals))] == originals


@pytest.mark.parametrize("name", [*GENERAL, *CLASSIC_ONLY])
def test_classic_puzzles_read_back_empty_full_or_many(name):
    full = Puzzle(geometry(), solved(geometry(), random.Random(1)))
    for originals in ([Puzzle(geometry(), bytes(81))], [full, full], puzzles(geometry(), 3, 30)):
        assert [puzzle.at_start() for puzzle in read(written(name, originals))] == originals


def game(shape, seed):
    chance = random.Random(seed)
    grid = solved(shape, chance)
    givens = some(grid, 0.3 if shape.size <= 9 else 0.5, chance)
    entries = bytes(0 if clue else digit for clue, digit in zip(givens, some(grid, 0.2, chance), strict=True))
    masks = Position.of(Puzzle(shape, givens, entries)).masks
    marks = (
        mask & (chance.getrandbits(16) | 1 << digit - 1) for mask, digit in zip(masks, grid, strict=True)
    )
    return Puzzle(shape, givens, entries if any(entries) else None, tuple(marks))


@pytest.mark.parametrize("name", ["ss", "sdk", "json", "pencilmarks", "sudokupad"])
def test_a_game_in_progress_reads_back(name):
    for seed, shape in enumerate(SHAPES):
        if shape.size == 9 or (name != "ss" and shape.size > 4):
            originals = [game(shape, seed), game(shape, seed + 100)]
            assert read(written(name, originals)) == originals, shape


@pytest.mark.parametrize("name", ["line", "csv", "json", "pencilmarks", "sudokupad"])
def test_clue_marks_read_back(name):
    for shape in (geometry(), geometry(6, (3, 2)), geometry(16), geometry(9, variant="diagonal")):
        grid = solved(shape, random.Random(4))
        sukaku = Puzzle(
            shape, bytes(len(grid)), None, tuple(1 << d - 1 | 1 << d % shape.size for d in grid), True
        )
        assert read(written(name, [sukaku] * 2)) == [sukaku] * 2


@pytest.mark.parametrize("name", CLASSIC_ONLY)
def test_a_format_refuses_what_it_cannot_hold(name):
    for shape in (geometry(6), geometry(9, variant="diagonal")):
        with pytest.raises(SudokitError, match=f"only classic 9x9 puzzles, not a {shape.size}x"):
            writer(name).piece(puzzles(shape, 1, 1)[0])
    with pytest.raises(SudokitError, match="pencil marks"):
        writer(name).piece(replace(game(geometry(), 1), marks_are_clues=True))


@pytest.mark.parametrize("name", ["line", "rows", "json"])
def test_a_block_is_written_as_its_puzzles_are(name):
    out = writer(name)
    for shape in SHAPES:
        for grids in ([p.givens for p in puzzles(shape, 5, 2)], [solved(shape, random.Random(1))] * 2, []):
            block = Block(shape, b"".join(grids))
            assert out.block(block) == out.separator.join(map(out.piece, block.puzzles()))


def test_a_solved_grid_in_rows_is_bare():
    shape = geometry(8, (4, 2))
    assert set(writer("rows").piece(Puzzle(shape, solved(shape, random.Random(1))))) == set(b"12345678 \n")


def test_text_in_csv_cannot_become_a_formula():
    assert csv_record(["=1+1", " @x", "-2", -2, "a,b", "c\rd"]) == b"""'=1+1,' @x,'-2,-2,"a,b","c\rd"\n"""


def test_lz_string_matches_the_players():
    assert compress("Hello, world") == "BIUwNmD2A0AEDukBOYAmQ==="
    chance = random.Random(1)
    for length in range(200):
        text = "".join(chance.choices('ab{"', k=length))
        assert decompress(compress(text)) == text


@st.composite
def lists_of_puzzles(draw):
    """Of any shapes and alphabets, some with marks for clues."""
    found = []
    for shape in draw(st.lists(st.sampled_from(SHAPES), min_size=2, max_size=3)):
        seed = draw(st.integers(0, 999))
        puzzle = puzzles(shape, seed, 1)[0]
        if draw(st.integers(0, 3)) == 0:
            grid = solved(shape, random.Random(seed))
            marks = tuple(1 << digit - 1 | 1 << digit % shape.size for digit in grid)
            puzzle = Puzzle(shape, bytes(len(grid)), None, marks, True)
        found.append(
            replace(puzzle, alphabet=draw(st.sampled_from([*ALPHABETS])) if shape.size > 9 else "1-G")
        )
    return found


def as_written(items):
    return [(item, item.alphabet) for item in items]


@settings(max_examples=60, deadline=None, derandomize=True)
@given(lists_of_puzzles())
def test_whatever_is_printed_as_a_puzzle_reads_back(originals):
    for printed in (
        "".join(f"{puzzle.text}\n" for puzzle in originals),
        "".join(f"{puzzle.text} medium    2.31   9.5 min x-wing\n" for puzzle in originals),
        b"".join(json_line(puzzle_record(puzzle)) for puzzle in originals),
        b"".join(json_line(position_record(puzzle, "unique")) for puzzle in originals),
        written("csv", originals),
    ):
        assert as_written(read(printed)) == as_written(originals)


@pytest.mark.parametrize("name", GENERAL)
def test_symbols_read_back(name):
    for size, alphabet in product((12, 16), ALPHABETS):
        (puzzle,) = puzzles(geometry(size), 1, 1)
        without_ends = bytes(digit if 1 < digit < size else 0 for digit in puzzle.givens)
        originals = [
            replace(puzzle, givens=each, alphabet=alphabet) for each in (puzzle.givens, without_ends)
        ]
        found = [each.at_start() for each in read(written(name, originals))]
        assert as_written(found) == as_written(originals), (size, alphabet)


@pytest.mark.parametrize(
    "command", ["rate", "rate --scale se", "rate --json", "solve --json", "convert --json"]
)
def test_a_command_s_output_reads_back(command):
    jigsaws = (FIXTURES / "faults" / "jigsaws.txt").read_text().splitlines()[:2]
    diagonal, six = (
        read((FIXTURES / "faults" / name).read_text())[-1] for name in ("scf-diagonal.txt", "six-by-six.txt")
    )
    for text, flags, options in (
        ("\n".join(jigsaws), [], {}),
        (f"{diagonal.line}\n" * 20, ["--variant", "diagonal"], {"variant": "diagonal"}),
        (f"{six.line}\n" * 20, ["--box", "3x2"], {"box": (3, 2)}),
    ):
        output = call(*command.split(), "-", "--jobs", 1, *flags, stdin=text).stdout
        assert read(output) == read(text, **options)


def test_a_solution_is_in_the_puzzle_s_own_symbols():
    grid = Puzzle(geometry(16), solved(geometry(16), random.Random(1)), alphabet="0-F")
    text = ".." + grid.text[2:]
    assert set(grid.text) == set("0123456789ABCDEF")
    assert call("solve", text).stdout == f"{grid.text}\n"
    (record,) = records(call("solve", text, "--json"))
    assert (record["solution"], record["alphabet"]) == (grid.line, "0-F")
