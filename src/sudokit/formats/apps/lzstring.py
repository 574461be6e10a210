"""lz-string's base64 form, which f-puzzles and SudokuPad links use.

The Python ports put no bound on the output, which grows with the square of the input.
"""

from string import ascii_lowercase, ascii_uppercase, digits

import cython

from sudokit.core.errors import PuzzleError

if not cython.compiled:
    from sudokit.core.engine.bits import *

MAX_UNPACKED = 256 * 1024

_BASE64 = ascii_uppercase + ascii_lowercase + digits + "+/"
_TO_SIGNS = bytes.maketrans(bytes(range(64)), _BASE64.encode())
_TO_SEXTETS = bytes.maketrans(f"{_BASE64} -".encode(), bytes([*range(64), 62, 63]))
_PADDING = b"=$"
_ALLOWED = frozenset(f"{_BASE64} -{_PADDING.decode()}")
_BYTE, _WIDE, _END = range(3)
_DAMAGED = "the link is damaged or cut short"


@cython.final
@cython.cclass
class _Bits:
    """Numbers go in with their lowest bit first, and a sextet is filled from its highest."""

    sextets: bytearray
    at: Long

    def __init__(self, sextets: bytes) -> None:
        self.sextets, self.at = bytearray(sextets), 0

    @cython.cfunc
    @cython.exceptval(-1, check=False)
    def read(self, width: Int) -> Int:
        if self.at + width > 6 * len(self.sextets):
            raise PuzzleError(_DAMAGED)
        value: Int = 0
        for place in range(width):
            value |= (self.sextets[self.at // 6] >> 5 - self.at % 6 & 1) << place
            self.at += 1
        return value

    @cython.cfunc
    def write(self, value: Int, width: Int) -> object:
        for place in range(width):
            self.sextets[self.at // 6] |= (value >> place & 1) << 5 - self.at % 6
            self.at += 1
            if self.at % 6 == 0:
                self.sextets.append(0)
        return None


def compress(text: str) -> str:
    """For ASCII text."""
    codes: dict[str, int] = {}
    bits = _Bits(b"\0")
    start: Long = 0
    previous = ""
    while start < len(text):
        width, end, is_new = _width(len(codes) + 3), start + 1, text[start] not in codes
        if is_new:
            codes[text[start]] = len(codes) + 3
        if previous:
            codes[previous + text[start]] = len(codes) + 3
        while end < len(text) and text[start : end + 1] in codes:
            end += 1
        start, previous = end, text[start:end]
        bits.write(_BYTE if is_new else codes[previous], width)
        if is_new:
            bits.write(ord(previous), 8)
    bits.write(_END, _width(len(codes) + 3))
    packed = bits.sextets.translate(_TO_SIGNS).decode()
    return packed + "=" * (-len(packed) & 3)


def decompress(packed: str) -> str:
    if not _ALLOWED.issuperset(packed):
        raise PuzzleError(_DAMAGED)
    bits = _Bits(packed.encode().translate(_TO_SEXTETS, _PADDING))
    words, pieces, length, previous = ["", "", ""], [], 0, ""
    while (code := bits.read(_width(len(words)))) != _END:
        if code in (_BYTE, _WIDE):
            words.append(chr(bits.read(16 if code == _WIDE else 8)))
            code = len(words) - 1
        if code > len(words) or (code == len(words) and not previous):
            raise PuzzleError(_DAMAGED)
        word = words[code] if code < len(words) else previous + previous[0]
        if previous:
            words.append(previous + word[0])
        pieces.append(word)
        length, previous = length + len(word), word
        if length > MAX_UNPACKED:
            raise PuzzleError(f"the link unpacks to more than the limit of {MAX_UNPACKED:,} characters")
    return "".join(pieces)


@cython.cfunc
def _width(words: Int) -> Int:
    """Of the code for one of so many words."""
    return highest(words) + 1
