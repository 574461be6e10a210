"""Tells a picture from text, and hands it to `sudokit.photo`."""

import re
from collections.abc import Iterable

from sudokit.core import hooks
from sudokit.formats.drafts.draft import Draft

MAX_BYTES = 30 * 10**6
MAX_PIXELS = 65 * 10**6

_SIGNATURE = re.compile(
    rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0|II\*\0|MM\0\*|....ftyp(?:hei|hev|mif|msf|avi)",
    re.DOTALL,
)


def is_picture(start: bytes) -> bool:
    return bool(_SIGNATURE.match(start))


def read_picture(pieces: Iterable[bytes]) -> Draft:
    """Stops taking pieces once they are past the limit."""
    data = bytearray()
    for piece in pieces:
        data += piece
        if len(data) > MAX_BYTES:
            break
    draft: Draft = hooks.sight(bytes(data)).draft
    return draft
