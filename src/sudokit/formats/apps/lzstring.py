"""lz-string's base64 form, which f-puzzles and SudokuPad links use.

The Python ports put no bound on the output, which grows with the square of the input.
"""

from string import ascii_lowercase, ascii_uppercase, digits

from sudokit.core.errors import PuzzleError

MAX_UNPACKED = 256 * 1024

_BASE64 = ascii_uppercase + ascii_lowercase + digits + "+/"
_BITS = {sign: f"{value:06b}" for value, sign in enumerate(_BASE64)}
_BITS |= {"-": _BITS["/"], " ": _BITS["+"], "=": "", "$": ""}
_BYTE, _WIDE, _END = range(3)


def compress(text: str) -> str:
    """For ASCII text."""
    codes: dict[str, int] = {}
    bits: list[str] = []

    def write(value: int, width: int) -> None:
        bits.append(f"{value:0{width}b}"[::-1])

    start, previous = 0, ""
    while start < len(text):
        width, end, is_new = (len(codes) + 3).bit_length(), start + 1, text[start] not in codes
        if is_new:
            codes[text[start]] = len(codes) + 3
        if previous:
            codes[previous + text[start]] = len(codes) + 3
        while end < len(text) and text[start : end + 1] in codes:
            end += 1
        start, previous = end, text[start:end]
        write(_BYTE if is_new else codes[previous], width)
        if is_new:
            write(ord(previous), 8)
    write(_END, (len(codes) + 3).bit_length())
    stream = "".join(bits)
    stream += "0" * (6 - len(stream) % 6)
    packed = "".join(_BASE64[int(stream[at : at + 6], 2)] for at in range(0, len(stream), 6))
    return packed + "=" * (-len(packed) % 4)


def decompress(packed: str) -> str:
    damaged = PuzzleError("the link is damaged or cut short")
    if not set(packed) <= _BITS.keys():
        raise damaged
    stream, at = "".join(map(_BITS.__getitem__, packed)), 0

    def read(width: int) -> int:
        nonlocal at
        at += width
        if at > len(stream):
            raise damaged
        return int(stream[at - width : at][::-1], 2)

    words, pieces, length, previous = ["", "", ""], [], 0, ""
    while (code := read(len(words).bit_length())) != _END:
        if code in (_BYTE, _WIDE):
            words.append(chr(read(16 if code == _WIDE else 8)))
            code = len(words) - 1
        if code > len(words) or (code == len(words) and not previous):
            raise damaged
        word = words[code] if code < len(words) else previous + previous[0]
        if previous:
            words.append(previous + word[0])
        pieces.append(word)
        length, previous = length + len(word), word
        if length > MAX_UNPACKED:
            raise PuzzleError(f"the link unpacks to more than the limit of {MAX_UNPACKED:,} characters")
    return "".join(pieces)
