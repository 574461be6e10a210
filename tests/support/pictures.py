"""Two newspaper photos, and screenshots in a font that the network never saw."""

import io
from importlib.resources import files

from screenshots import THEMES, Screenshot

from support import FIXTURES

PRINTED, WITH_ENTRIES = FIXTURES / "photos" / "printed.jpg", FIXTURES / "photos" / "with-entries.jpg"
GIVENS = "6.1.85..4...3......89....2..1.......7.2.58..9...46.1...5..2.6........34...79...8."
WRITTEN = "671285934524379816389641725416793258732158469895462173153824697968517342247936581"
FACE = tuple(
    files("font_source_sans_pro") / "files" / f"SourceSansPro-{cut}.ttf" for cut in ("Regular", "Bold")
)


def screenshot(game, theme="slate"):
    return Screenshot(game, THEMES[theme], FACE, (750, 1100, 720))


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, compress_level=1, **options)
    return file.getvalue()
