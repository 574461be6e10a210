"""From bytes to text, a piece at a time."""

import io
import unicodedata
from collections.abc import Iterable, Iterator
from functools import partial
from typing import BinaryIO

import webencodings

from sudokit.core.errors import SudokitError
from sudokit.formats.model import MAX_DOCUMENT, MAX_LINE

_CHUNK = 1024 * 1024

# What word processors and web pages put for plain characters. A byte that didn't decode counts as a space.
_PLAIN = {
    **dict.fromkeys(map(ord, "\0\x1a\xad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff")),
    **dict.fromkeys(map(ord, "‐‒–—―−"), "-"),
    **dict.fromkeys(map(ord, "·•∙⋅・。□"), "."),
    **dict.fromkeys(map(ord, "“”„‘’"), '"'),
    ord("\ufffd"): " ",
}


def pieces(source: bytes | str | BinaryIO) -> Iterator[bytes]:
    """A pipe is read as its data arrives, and a `str` becomes UTF-8."""
    if isinstance(source, str):
        source = source.encode("utf-8", "replace")
    file = io.BytesIO(source) if isinstance(source, bytes) else source
    return iter(partial(getattr(file, "read1", file.read), _CHUNK), b"")


def chunks(data: Iterable[bytes], encoding: str) -> Iterator[str]:
    """The text with `\\n` for every kind of line end."""
    if not webencodings.lookup(encoding):
        raise SudokitError(f"unknown encoding {encoding!r}: try utf-8, windows-1252, gbk or shift_jis")
    texts, _ = webencodings.iter_decode(data, encoding)
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    yield from map(newlines.decode, texts)


def whole_lines(texts: Iterable[str]) -> Iterator[str]:
    """Pieces that end in a newline. A line past the limit is cut, but stays past the limit."""
    rest, length = "", 0
    for text in texts:
        length = len(text) - text.rfind("\n") - 1 if "\n" in text else length + len(text)
        if length > MAX_DOCUMENT:
            raise SudokitError(f"a line is longer than the limit of {MAX_LINE:,} characters")
        rest += text
        # A short text with an unfinished line waits for it, so that a small file comes in one piece.
        if not length or len(rest) > MAX_LINE // 2:
            end = rest.rfind("\n") + 1
            yield rest[:end]
            rest = rest[end : end + MAX_LINE + 1]
    if rest:
        yield rest + "\n"


def plain(line: str) -> str:
    """With ordinary characters in place of full-width, typographic and invisible ones."""
    if line.isascii() and line.isprintable():
        return line
    return unicodedata.normalize("NFKC", line).translate(_PLAIN)
