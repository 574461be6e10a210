"""Photos of print and of handwriting."""

import cv2
import numpy as np
import pytest
from pictures import labelled
from PIL import Image

import sudokit
from sudokit.core.model.puzzle import to_line
from sudokit.photo import sight
from support import SHARED, needs_shared
from support.commands import call, records
from support.pictures import GIVENS, PRINTED, WITH_ENTRIES, WRITTEN, saved


def curled(photo):
    pixels = np.asarray(photo)
    y, x = np.indices(pixels.shape[:2], np.float32)
    return Image.fromarray(cv2.remap(pixels, x, y + 14 * np.sin(x / 170), cv2.INTER_LINEAR))


def shadowed(photo):
    shade = np.clip(np.linspace(-3, 4, photo.width), 0.4, 1)[:, None]
    return Image.fromarray((np.asarray(photo) * shade).astype(np.uint8))


CHANGES = {
    "turned left": lambda photo: photo.rotate(90, expand=True),
    "upside down": lambda photo: photo.rotate(180),
    "askew": lambda photo: photo.rotate(-35, Image.Resampling.BICUBIC, expand=True),
    "from the side": lambda photo: photo.transform((900, 700), 2, (1, 0.1, -40, 0.1, 1, -40, 5e-4, 0), 2),
    "small among much else": lambda photo: photo.crop((-600, -300, 1400, 1200)),
    "curled": curled,
    "shadowed": shadowed,
    "grey": lambda photo: photo.convert("L"),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_photo_is_read_however_it_was_taken(change):
    (puzzle,) = sudokit.read(saved(CHANGES[change](Image.open(PRINTED))))
    assert (puzzle.line, puzzle.entries) == (GIVENS, None)


@pytest.mark.parametrize("kind", ["JPEG", "WEBP", "GIF", "BMP", "TIFF"])
def test_each_kind_of_file_is_read(kind):
    assert sudokit.parse(saved(Image.open(PRINTED), kind)).line == GIVENS


def test_a_mirrored_photo_is_righted_by_its_metadata():
    exif = Image.Exif()
    exif[0x0112] = 2
    mirrored = Image.open(PRINTED).transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    assert sudokit.parse(saved(mirrored, "JPEG", exif=exif)).line == GIVENS


def test_handwriting_is_told_from_print_and_the_terminal_shows_both():
    result = call("convert", WITH_ENTRIES, "--json")
    (record,) = records(result)
    assert (record["puzzle"], record["state"]) == (GIVENS, WRITTEN)
    assert result.stderr.count("+") > GIVENS.count(".")
    assert result.stderr.count("? ") + result.stderr.count("?+") + result.stderr.count("?|") == len(
        record["doubtful"]
    )


def test_a_wrong_digit_is_read_as_written_and_the_hint_names_it():
    grid = np.array(sight(WITH_ENTRIES.read_bytes()).grid)
    source, target = [cell for cell in range(9) if GIVENS[cell] == "."][:2]
    grid[:80, 80 * target : 80 * target + 80] = grid[:80, 80 * source : 80 * source + 80]
    puzzle = sudokit.parse(saved(Image.fromarray(grid)))
    assert to_line(puzzle.digits) == WRITTEN[:target] + WRITTEN[source] + WRITTEN[target + 1 :]
    assert sudokit.hint(puzzle).cells == ((1, target + 1),)


@pytest.mark.parametrize("command", ["solve", "rate", "hint"])
def test_a_command_answers_as_it_does_for_the_text(command):
    assert call(command, "-", stdin=PRINTED.read_bytes()).stdout == call(command, GIVENS).stdout


def test_a_picture_may_be_the_state():
    (record,) = records(call("hint", GIVENS, "--state", WITH_ENTRIES, "--json"))
    assert record["kind"] == "solved"


@needs_shared
def test_a_sample_of_the_outside_photos_is_read():
    for path, truth in labelled(SHARED / "photos", "printed")[::12]:
        assert sudokit.read(path)[0].givens == truth.givens, path
