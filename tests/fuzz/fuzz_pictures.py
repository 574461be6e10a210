"""Fuzzing of the picture input. Needs atheris; pytest does not collect it.

python tests/fuzz/fuzz_pictures.py NEW_CORPUS tests/fixtures/photos -max_total_time=600 -timeout=60

atheris keeps the result of each comparison of arrays, about 10 MB an input, so raise -rss_limit_mb.
"""

import sys
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from random import Random

import atheris
from PIL import Image, ImageDraw, ImageFilter, ImageOps

with atheris.instrument_imports(include=["sudokit.photo"]):
    from sudokit.core.errors import SudokitError
    from sudokit.photo import reading, sight  # noqa: F401

FIXTURES = Path(__file__).parents[1] / "fixtures" / "photos"
PHOTOS = [Image.open(path).convert("RGB") for path in sorted(FIXTURES.glob("*.jpg"))]
SIDES = (1, 2, 9, 30, 90, 200, 400, 700)
MODES = {"JPEG": ("L", "RGB", "CMYK"), "PNG": ("1", "P", "LA", "RGBA", "I;16"), "WEBP": ("RGB", "RGBA")}


def altered(image, random):
    (left, right), (top, bottom) = (sorted(random.sample(range(side + 1), 2)) for side in image.size)
    box, colour = (left, top, right, bottom), tuple(random.choices((0, 128, 255), k=3))
    match random.randrange(8):
        case 0:
            return image.crop(box)
        case 1:
            return image.resize(random.choices(SIDES, k=2))
        case 2:
            return image.rotate(random.choice((3, 30, 45, 90, 180)), fillcolor=colour)
        case 3:
            return image.filter(random.choice((ImageFilter.BLUR, ImageFilter.FIND_EDGES)))
        case 4:
            return ImageOps.invert(image)
        case 5:
            image.paste(image.crop(box), (random.randrange(image.width), random.randrange(image.height)))
        case _:
            ImageDraw.Draw(image).rectangle(box, random.choice((None, colour)), colour, random.randint(1, 6))
    return image


def check_any_picture(data):
    """Any bytes give a grid or a clear error. Few can be decoded, so they also seed an altered photo."""
    random, file = Random(data), BytesIO()
    image = random.choice(PHOTOS).copy()
    for _ in range(random.randint(1, 4)):
        image = altered(image, random)
    kind = random.choice(list(MODES))
    image.convert(random.choice(MODES[kind])).save(file, kind)
    for picture in (data, file.getvalue()):
        with suppress(SudokitError):
            sight(picture)


if __name__ == "__main__":
    atheris.Setup(sys.argv, check_any_picture)
    atheris.Fuzz()
