"""What PDFium does for a book: it counts pages, binds the parts, and draws the front cover."""

import os
import re
import sys
import threading
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from hashlib import sha256
from io import BytesIO
from typing import Any

import pypdfium2

from sudokit.core.errors import SudokitError
from sudokit.reports.book.printer import BLEED, Trim

# The height that shops ask of a cover's picture.
LISTING_PIXELS = 2560
# PDFium must never run on two threads at once, even for different documents, nor be forked in mid-call.
_PDFIUM = threading.RLock()
if sys.platform != "win32":
    os.register_at_fork(
        before=_PDFIUM.acquire, after_in_parent=_PDFIUM.release, after_in_child=_PDFIUM.release
    )


@contextmanager
def opened(pdf: bytes) -> Iterator[Any]:
    """The document and its pages are closed under the lock too, and not left to the garbage collector."""
    with _PDFIUM:
        try:
            document = pypdfium2.PdfDocument(pdf)
        except pypdfium2.PdfiumError as error:
            raise SudokitError(f"not a readable PDF: {error}") from error
        with closing(document):
            yield document


def count_pages(pdf: bytes) -> int:
    with opened(pdf) as document:
        return len(document)


def bound(outline: bytes, parts: Mapping[int, bytes]) -> bytes:
    """The outline, with each part in place of its pages from that number on, or after its last."""
    saved = BytesIO()
    with opened(outline) as document:
        for first, part in sorted(parts.items()):
            with opened(part) as pages:
                for _ in range(min(len(pages), len(document) - first + 1)):
                    document.del_page(first - 1)
                document.import_pages(pages, index=first - 1)
        document.save(saved)
    # PDFium draws the file's id at random, and the same book must be the same file.
    body, marker, trailer = saved.getvalue().rpartition(b"/ID[")
    own = b"<%s>" % sha256(body).hexdigest()[:32].encode()
    return body + marker + re.sub(rb"(?s)\A.*?[>)]\]", own * 2 + b"]", trailer)


def front_picture(cover: bytes, trim: Trim) -> bytes:
    """The front as it is after trimming, as a JPEG."""
    saved = BytesIO()
    with opened(cover) as document, closing(document[0]) as sheet:
        left = sheet.get_width() - BLEED - trim.width
        drawn = sheet.render(scale=LISTING_PIXELS / trim.height, crop=(left, BLEED, BLEED, BLEED))
        with closing(drawn):
            drawn.to_pil().save(saved, "JPEG", quality=90)
    return saved.getvalue()
