"""Pictures that can't be read get a cause, and no traceback."""

import subprocess
import sys
from random import Random

import pytest
from PIL import Image

import sudokit
from sudokit.core.geometry import geometry
from sudokit.formats.pictures import MAX_BYTES
from sudokit.testing import sample_puzzles
from support.commands import call
from support.pictures import GIVENS, PRINTED, saved, screenshot


def grid_of(size, is_empty=False):
    puzzle, _ = next(iter(sample_puzzles(geometry(size), 1)))
    return screenshot(sudokit.Puzzle(puzzle.geometry, bytes(size**2)) if is_empty else puzzle).image


UNUSABLE = {
    "white": (lambda: saved(Image.new("RGB", (500, 400), "white")), "no Sudoku grid"),
    "one pixel": (lambda: saved(Image.new("RGB", (1, 1))), "no Sudoku grid"),
    "a thread": (lambda: saved(Image.new("RGB", (20000, 2))), "no Sudoku grid"),
    "noise": (
        lambda: saved(Image.frombytes("L", (500, 500), Random(1).randbytes(250_000))),
        "no Sudoku grid",
    ),
    "truncated": (lambda: PRINTED.read_bytes()[:9000], "damaged"),
    "only a signature": (lambda: b"\x89PNG\r\n\x1a\n", "damaged"),
    "many bytes": (lambda: PRINTED.read_bytes() + bytes(MAX_BYTES), "limit of 30 MB"),
    "many pixels": (lambda: saved(Image.new("1", (9000, 9000))), "limit of 65 million pixels"),
    "empty grid": (lambda: saved(grid_of(9, is_empty=True)), "0 printed digits"),
    "8x8": (lambda: saved(grid_of(8)), "other sizes"),
    "cropped": (lambda: saved(grid_of(9).crop((0, 0, 570, 1100))), "whole grid|outside the picture"),
}


@pytest.mark.parametrize("name", UNUSABLE)
def test_an_unusable_picture_is_refused_with_its_cause(name):
    make, cause = UNUSABLE[name]
    with pytest.raises(sudokit.PuzzleError, match=cause):
        sudokit.read(make())


def test_a_file_with_a_damaged_header_is_refused():
    random, whole = Random(0), saved(Image.open(PRINTED).resize((64, 48)), "TIFF")
    for _ in range(10):
        data = bytearray(whole)
        data[random.randrange(4, 140)] = random.randrange(256)
        assert call("solve", "-", stdin=bytes(data)).exit_code == 2


def test_without_the_extra_the_message_says_what_to_install(monkeypatch):
    monkeypatch.delitem(sys.modules, "sudokit.photo.reading", raising=False)
    monkeypatch.setitem(sys.modules, "cv2", None)
    result = call("hint", PRINTED)
    assert result.exit_code == 2
    assert 'pip install ".[photo]"' in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory is Linux's")
def test_a_picture_near_the_limit_is_read_in_a_gigabyte(tmp_path):
    Image.open(PRINTED).resize((9200, 6900), Image.Resampling.NEAREST).save(tmp_path / "large.jpg")
    capped = f"ulimit -d 1000000; exec '{sys.executable}' -m sudokit convert large.jpg"
    done = subprocess.run(["sh", "-c", capped], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert done.stdout.strip() == GIVENS
