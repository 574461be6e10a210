"""From a file's bytes to upright pixels, within limits."""

import io
import warnings
from math import ceil

import numpy as np
import pi_heif
from PIL import Image as Pillow
from PIL import ImageOps

from sudokit.core.errors import PuzzleError
from sudokit.formats.pictures import MAX_PIXELS
from sudokit.messages import pictures as words
from sudokit.photo.arrays import Image

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF", "HEIF")
_LONGEST_SIDE = 3000

pi_heif.register_heif_opener()


def decode(data: bytes) -> Image:
    try:
        # Pillow warns of odd metadata, and of sizes that are refused here anyway.
        with (
            warnings.catch_warnings(action="ignore"),
            Pillow.open(io.BytesIO(data), formats=_FORMATS) as file,
        ):
            if file.width * file.height <= MAX_PIXELS:
                return _pixels(file)
    except Pillow.DecompressionBombError:
        pass
    except MemoryError:
        raise
    except Exception as error:  # each of Pillow's decoders has errors of its own
        raise PuzzleError(words.damaged()) from error
    raise PuzzleError(words.too_many_pixels(MAX_PIXELS // 10**6))


def _pixels(picture: Pillow.Image) -> Image:
    factor = ceil(max(picture.size) / _LONGEST_SIDE)
    picture.draft("RGB", (ceil(picture.width / factor), ceil(picture.height / factor)))
    ImageOps.exif_transpose(picture, in_place=True)
    if picture.mode.startswith("I;16"):
        picture = Pillow.fromarray((np.asarray(picture) >> 8).astype(np.uint8))
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    picture = picture if picture.mode == mode else picture.convert(mode)
    picture = picture.reduce(ceil(max(picture.size) / _LONGEST_SIDE))
    if mode == "RGBA":
        picture = Pillow.alpha_composite(Pillow.new(mode, picture.size, "white"), picture).convert("RGB")
    return np.asarray(picture)
