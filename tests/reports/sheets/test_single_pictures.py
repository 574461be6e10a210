from io import BytesIO

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageStat

import sudokit
from support.commands import AMBIGUOUS, GIVENS, SOLUTION, call, relabelled
from support.sheets import millimetres, pictured


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_pdf_has_a_page_for_each_puzzle():
    lines = call("generate", "-n", 3, "--seed", 1).stdout.split()
    assert call("generate", "-n", 3, "--seed", 1, "-o", "x.pdf").exit_code == 0
    assert [pictured("x.pdf", page=page) for page in range(3)] == lines
    assert millimetres("x.pdf") == [90, 90]


def test_solve_draws_the_solution():
    call("solve", GIVENS, "-o", "x.pdf")
    assert pictured("x.pdf") == SOLUTION


def test_a_bad_puzzle_loses_no_other():
    first, second = relabelled(2)
    result = call("convert", "-", "-o", "x.pdf", stdin=f"{first}\n{first[:70]}\n{second}\n")
    assert result.exit_code == 1
    assert [pictured("x.pdf", page=page) for page in (0, 1)] == [first, second]


@pytest.mark.parametrize(("width", "expected"), [("3in", 76.2), ("4,5 cm", 45), ("600px", 50.8)])
def test_a_picture_is_as_wide_as_asked(width, expected):
    call("convert", GIVENS, "-o", "x.pdf", "--width", width)
    assert millimetres("x.pdf") == [expected, expected]


def test_a_large_grid_gets_a_larger_picture_and_keeps_its_symbols():
    line = "0123456789ABCDEF" + "." * 240
    sudokit.save_picture(line, "x.pdf")
    assert (millimetres("x.pdf"), pictured("x.pdf", 16)) == ([128, 128], line)


def test_a_png_has_its_pixels_and_resolution_and_shows_what_the_svg_does():
    call("convert", GIVENS, "-o", "x.PNG", "--width", "333px", "--dpi", 150)
    png = Image.open("x.PNG")
    assert (png.size, png.mode, round(png.info["dpi"][0])) == ((333, 333), "L", 150)

    def difference(puzzle):
        svg = sudokit.save_picture(puzzle, "x.svg", width="333px", dpi=150).read_text()
        drawn = Image.open(BytesIO(bytes(resvg_py.svg_to_bytes(svg_string=svg, width=333, dpi=96))))
        return ImageStat.Stat(ImageChops.difference(png, drawn.convert("L").resize(png.size))).mean[0]

    assert difference(GIVENS) < min(difference(GIVENS[::-1]), 15)


def test_a_png_holds_several_side_by_side():
    call("generate", "-n", 2, "-o", "x.png", "--width", "200px")
    assert Image.open("x.png").size == (416, 200)


def test_python_saves_a_solution_only_if_it_is_the_only_one():
    assert pictured(sudokit.save_picture(GIVENS, "x.pdf", solution=True)) == SOLUTION
    with pytest.raises(sudokit.PuzzleError):
        sudokit.save_picture(AMBIGUOUS, "x.pdf", solution=True)
    with pytest.raises(sudokit.SudokitError, match="ends in"):
        sudokit.save_picture(GIVENS, "x.jpg")
    assert pictured("x.pdf") == SOLUTION


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("-o x.png --width 90", "such as 90mm"),
        ("-o x.png --width 1mm", "between 10mm"),
        ("-o x.png --dpi 0", "dpi must be"),
        ("-o x.png --width 1999mm", "pixels"),
        ("-o x.txt --width 90mm", "for a PDF or a PNG"),
        ("-o x.png --format pdf", "different output"),
    ],
)
def test_a_wrong_size_is_refused_and_writes_nothing(arguments, cause, tmp_path):
    result = call("generate", *arguments.split())
    assert (result.exit_code, cause in result.stderr, list(tmp_path.iterdir())) == (2, True, [])
