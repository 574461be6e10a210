"""The open fonts that the digit network learns from, by Debian package."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

Glyph = NDArray[np.float32]

# How often each is drawn. Papers and apps mostly use the likes of Helvetica, Roboto and San Francisco.
# benchmarks/screenshots.py draws with others, which must stay out of here.
PRINT = {
    "urw-base35": 8, "liberation2": 6, "roboto-unhinted": 4, "inter": 4, "dejavu-core": 2, "open-sans": 2,
    "wine": 2, "paratype": 2, "cantarell": 2, "adf-gillius": 1, "adf-universalis": 1, "adf-verana": 1,
    "b612": 1, "cabin": 1, "comfortaa": 1, "comic-neue": 1, "dosis": 1, "go": 1, "jetbrains-mono": 1,
    "karla": 1, "league-spartan": 1, "linuxlibertine": 1, "national-park": 1, "oldstandard": 1, "play": 1,
    "quicksand": 1, "roboto-slab": 1, "sil-andika": 1, "sil-charis": 1, "sora": 1, "tuffy": 1,
    "yanone-kaffeesatz": 1,
}  # fmt: skip
HANDWRITING = ("breip", "bwht", "dkg-handwriting", "ecolier-court", "humor-sans", "rufscript", "sjfonts")
_UNFIT = ("italic", "oblique", "thin", "hairline", "symbol", "d050000l", "z003", "libertine_i", "libertine_k",
          "biolinum_k", "tamil")  # fmt: skip
_HEIGHT = 44


def faces(folder: Path, package: str) -> list[list[Glyph]]:
    """The digits 1 to 9 of each upright face in `folder/fonts-PACKAGE`, cut to their ink."""
    pattern = "tahoma*.ttf" if package == "wine" else "*.[ot]tf"
    paths = sorted((folder / f"fonts-{package}").rglob(pattern))
    found = [list(_digits(path)) for path in paths if not any(word in path.name.lower() for word in _UNFIT)]
    if not found:
        raise SystemExit(f"no fonts in {folder}/fonts-{package}: see docs/photos.md")
    return found


def _digits(path: Path) -> Iterator[Glyph]:
    font = ImageFont.truetype(path, _HEIGHT)
    for digit in "123456789":
        page = Image.new("L", (3 * _HEIGHT, 3 * _HEIGHT))
        ImageDraw.Draw(page).text((_HEIGHT, _HEIGHT // 2), digit, 255, font)
        yield np.asarray(page.crop(page.getbbox()), np.float32) / 255
