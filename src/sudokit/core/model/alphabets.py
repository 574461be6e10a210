"""The symbols that a puzzle's owner writes for its digits. Only grids above 9x9 have a choice."""

from sudokit.core.geometry import SYMBOLS

USUAL = "1-G"
NUMBERED = "1-16"
ALPHABETS: dict[str, tuple[str, ...]] = {
    USUAL: tuple(SYMBOLS),
    "0-F": tuple("0123456789ABCDEF"),
    "A-P": tuple("ABCDEFGHIJKLMNOP"),
    NUMBERED: tuple(str(number) for number in range(1, 17)),
}
# Pictures that a child can draw. They are for print only, and no reader takes them.
SHAPES = "shapes"
PRINTABLE = ALPHABETS | {SHAPES: tuple("●▲■★♥✚◆♣♪")}


def spelled(digits: bytes, alphabet: str) -> list[str]:
    """Each cell's symbol, and `.` for a blank."""
    symbols = (".", *PRINTABLE[alphabet])
    return [symbols[digit] for digit in digits]


def spelled_line(digits: bytes, alphabet: str) -> str:
    """The cells on one line, with commas between them where they are numbers."""
    return ("," if alphabet == NUMBERED else "").join(spelled(digits, alphabet))
