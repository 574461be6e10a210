"""Screenshots of games in progress."""

from dataclasses import replace

import pytest
from PIL import Image, ImageChops
from screenshots import THEMES, games

import sudokit
from sudokit.core.geometry import geometry
from sudokit.testing import sample_puzzles
from support.pictures import saved, screenshot


def in_progress(size=9):
    return next(game for game in games(3, size) if game.entries and game.marks)


@pytest.mark.parametrize("theme", THEMES)
def test_givens_entries_and_marks_are_read(theme):
    game = in_progress()
    assert sudokit.parse(saved(screenshot(game, theme).image)) == game


@pytest.mark.parametrize("entered", [13, 20])
def test_coloured_givens_are_told_from_black_entries(monkeypatch, entered):
    monkeypatch.setitem(THEMES, "reversed", replace(THEMES["setter"], given="#1d3ae5", entry="#000000"))
    puzzle, solution = next(sample_puzzles(geometry(), 3))
    filled = [cell for cell, given in enumerate(puzzle.givens) if not given][:entered]
    game = replace(puzzle, entries=bytes(digit * (cell in filled) for cell, digit in enumerate(solution)))
    assert sudokit.parse(saved(screenshot(game, "reversed").image)) == game


def test_shaded_givens_are_told_under_a_highlight():
    game = in_progress()
    shot = screenshot(game, "shaded")
    band = (shot.left, shot.top + 240, shot.left + 720, shot.top + 480)
    lit = shot.image.crop(band)
    shot.image.paste(ImageChops.multiply(lit, Image.new("RGB", lit.size, "#f9eac2")), band)
    assert sudokit.parse(saved(shot.image)) == game


def test_a_grid_is_found_where_highlights_swallow_its_thin_lines():
    puzzle = in_progress().at_start()
    shot = screenshot(puzzle)
    tints = Image.frombytes("L", (9, 9), bytes([255, 170] * 41)[:81]).resize(
        (720, 720), Image.Resampling.NEAREST
    )
    box = (shot.left, shot.top, shot.left + 720, shot.top + 720)
    shot.image.paste(ImageChops.darker(shot.image.crop(box), tints.convert("RGB")), box)
    assert sudokit.parse(saved(shot.image)) == puzzle


@pytest.mark.parametrize("size", [4, 6])
def test_small_grids_are_read(size):
    game = in_progress(size)
    assert sudokit.parse(saved(screenshot(game).image)) == game


def test_the_lines_tell_the_shape_of_the_boxes():
    puzzle, _ = next(iter(sample_puzzles(geometry(6, (3, 2)), 1)))
    assert sudokit.parse(saved(screenshot(puzzle).image)) == puzzle


def test_a_jigsaw_is_read_with_its_regions():
    regions = [*"111222333" * 3, *"444555666" * 3, *"777888999" * 3]
    regions[20], regions[3] = "2", "1"
    puzzle = replace(in_progress().at_start(), geometry=geometry(9, regions=list(map(int, regions))))
    assert sudokit.parse(saved(screenshot(puzzle).image)) == puzzle


def test_a_killer_with_enough_givens_for_a_classic_is_refused():
    shot = screenshot(in_progress().at_start())
    for column in 0, 2, 4:
        left, top = shot.left + 80 * column + 8, shot.top + 88
        for x in range(left, left + 140, 10):
            for y in top, top + 64:
                shot.pen.line((x, y, x + 5, y), "black")
    with pytest.raises(sudokit.PuzzleError, match="cages"):
        sudokit.parse(saved(shot.image))


def test_a_transparent_picture_is_laid_on_white():
    puzzle = in_progress().at_start()
    drawing = screenshot(puzzle).image.convert("L")
    black = drawing.point(lambda _: 0)
    black.putalpha(drawing.point(lambda grey: 255 - grey))
    assert sudokit.parse(saved(black)) == puzzle
