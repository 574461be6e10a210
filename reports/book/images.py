"""A publisher's image made ready for print: upright, opaque, and of enough pixels. Sizes are in points."""

import warnings
from base64 import b64encode
from io import BytesIO
from math import ceil
from typing import TYPE_CHECKING

from sudokit.core.errors import SudokitError
from sudokit.reports.book.model import Picture
from sudokit.reports.book.printer import INCH, LEAST_DPI

if TYPE_CHECKING:
    from PIL.Image import Image

FORMATS = ("PNG", "JPEG", "TIFF", "WEBP")
# More would only make the file larger.
MOST_DPI = 600
Size = tuple[float, float]


def filling(content: bytes, width: float, height: float) -> Picture:
    """Cut about its centre to that shape."""
    image = _opaque(content)
    scale = max(width / image.width, height / image.height)
    _require_sharp(image, scale, (width, height), "and")
    spare_x, spare_y = (
        round((have - length / scale) / 2) for have, length in zip(image.size, (width, height), strict=True)
    )
    return _picture(
        image.crop((spare_x, spare_y, image.width - spare_x, image.height - spare_y)), (width, height), "JPEG"
    )


def within(content: bytes, least: Size, most: Size, grey: bool) -> Picture:
    """Whole, and as large as fits `most` and stays sharp. It must reach one side of `least`."""
    image = _opaque(content)
    smallest, largest = (min(width / image.width, height / image.height) for width, height in (least, most))
    _require_sharp(image, smallest, least, "or")
    scale = min(largest, INCH / LEAST_DPI)
    return _picture(image.convert("L" if grey else "RGB"), (image.width * scale, image.height * scale), "PNG")


def _opaque(content: bytes) -> "Image":
    """In RGB, on white."""
    from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

    try:
        with warnings.catch_warnings(action="error", category=Image.DecompressionBombWarning):
            image: Image.Image = Image.open(BytesIO(content), formats=FORMATS)
        image = ImageOps.exif_transpose(image)
        if image.mode.startswith("I;16"):
            image = image.point(lambda value: value / 257)
        alpha = image.convert("RGBA").getchannel("A")
        if (profile := image.info.get("icc_profile")) and image.mode in ("RGB", "RGBA", "CMYK"):
            screen = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, BytesIO(profile), screen, outputMode="RGB") or image
    except UnidentifiedImageError:
        raise SudokitError("it is not a PNG, JPEG, TIFF or WebP image") from None
    except (Image.DecompressionBombWarning, Image.DecompressionBombError):
        raise SudokitError(f"it has over {Image.MAX_IMAGE_PIXELS:,} pixels") from None
    except (OSError, ValueError, SyntaxError, ImageCms.PyCMSError) as error:
        raise SudokitError(f"it is damaged ({error})") from error
    ground = Image.new("RGB", image.size, "white")
    ground.paste(image.convert("RGB"), mask=alpha)
    return ground


def _require_sharp(image: "Image", scale: float, size: Size, both_or_either: str) -> None:
    # A design program rounds the pixels of an image that is made to measure.
    if (dpi := round(INCH / scale)) < LEAST_DPI:
        wide, high = (ceil(length / INCH * LEAST_DPI) for length in size)
        raise SudokitError(
            f"its {image.width} x {image.height} pixels would print at {dpi} dpi, under {LEAST_DPI}."
            f" It must be at least {wide} wide {both_or_either} {high} high"
        )


def _picture(image: "Image", size: Size, kind: str) -> Picture:
    width, height = size
    image.thumbnail((ceil(width / INCH * MOST_DPI), ceil(height / INCH * MOST_DPI)))
    saved = BytesIO()
    image.save(saved, kind, quality=95, subsampling=0)
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
        f'<image width="{width}" height="{height}" preserveAspectRatio="none"'
        f' href="data:image/{kind.lower()};base64,{b64encode(saved.getvalue()).decode()}"/></svg>'
    )
    return Picture(svg, width, height)
