"""Pictures as files. Typst makes the PDF with the book's fonts, and a PNG is that PDF in greys."""

from collections.abc import Sequence
from contextlib import closing
from functools import cache
from io import BytesIO
from math import ceil, sqrt
from zlib import Z_RLE

from sudokit.core.errors import SudokitError
from sudokit.reports.book.fonts import Typefaces, typefaces
from sudokit.reports.book.press import Data, Press
from sudokit.reports.book.printer import INCH
from sudokit.reports.sheets.picture import Picture

KINDS = ("pdf", "png", "svg")
MOST_PIXELS = 80_000_000
# Between the pictures of one PNG, as a share of their side.
GAP = 0.08


def rendered(pictures: Sequence[Picture], kind: str, dpi: int) -> bytes:
    """A PDF has a page for each picture, a PNG has them side by side, and an SVG is of one."""
    if kind == "svg":
        (only,) = pictures
        return f"{only.svg}\n".encode()
    side, across = max(each.side for each in pictures), ceil(sqrt(len(pictures))) if kind == "png" else None
    if across and (side * (across + GAP * (across - 1)) * dpi / INCH) ** 2 > MOST_PIXELS:
        raise SudokitError(
            f"a PNG may have at most {MOST_PIXELS:,} pixels: ask for fewer puzzles, a smaller width or dpi,"
            " or a PDF"
        )
    data = {"pictures": [each._asdict() for each in pictures], "across": across, "gap": GAP * side}
    pdf = typeset("pictures", data, _own_faces())
    return pdf if kind == "pdf" else _png(pdf, dpi)


def typeset(template: str, data: Data, faces: Typefaces) -> bytes:
    return Press(template, "sheets", faces, {}).pdf(template, data)


@cache
def _own_faces() -> Typefaces:
    return typefaces(())


def _png(pdf: bytes, dpi: int) -> bytes:
    """Typst's own PNG takes twice as long, is in colour and doesn't state its resolution."""
    from sudokit.reports.book.pdfium import opened

    with opened(pdf) as document, closing(document[0]) as page:
        width = page.get_width()
        scale = (round(width * dpi / INCH) - 0.01) / width  # PDFium rounds up
        with closing(page.render(scale, grayscale=True)) as bitmap:
            image = bitmap.to_pil().copy()
    png = BytesIO()
    image.save(png, "png", dpi=(dpi, dpi), compress_type=Z_RLE)
    return png.getvalue()
