"""From the symbols in a file to digits and pencil marks."""

import re
from collections.abc import Iterable, Sequence
from math import isqrt

from sudokit.core.errors import PuzzleError
from sudokit.core.geometry import SYMBOLS, Cell
from sudokit.core.model.alphabets import ALPHABETS, NUMBERED, USUAL
from sudokit.core.model.position import digits_in
from sudokit.core.samurai import BOARD, CELL_COUNT
from sudokit.formats.model import SIZES
from sudokit.formats.option_names import option

BLANK_SIGNS = "._*xX-?"
BLANKS = frozenset([*BLANK_SIGNS, "0", ""])
NUMBERS = {str(digit): SYMBOLS[digit - 1] for digit in range(10, 17)}

_MOST_SLIPS = 4
_MISSING = frozenset(["nan", "null", "none", "na", "n/a", "<na>"])
_WHOLE_NUMBER = re.compile(r"0?([0-9]{1,2})(?:[.,]0*)?(?:[eE]\+00)?")


def symbol(field: str) -> str:
    """A table's field as a cell: `5.0` and `05` are 5, and `NaN` is a blank."""
    field = field.strip()
    if len(field) < 2:
        return field
    if field in ("..", "--", "__"):
        return field[0]
    number = _WHOLE_NUMBER.fullmatch(field)
    return number[1] if number else "" if field.lower() in _MISSING else field


def shown(text: object) -> str:
    """Users' text, made short and harmless for a message."""
    words = str(text)
    return repr(words if len(words) <= 24 else words[:24] + "…")


def cell_at(index: int, size: int) -> Cell:
    return Cell(index // size + 1, index % size + 1)


def cell_among(index: int, count: int) -> Cell:
    """On the board that has so many cells."""
    return BOARD.cells[index] if count == CELL_COUNT else cell_at(index, isqrt(count))


def wrong_count(count: int, size: int | None = None) -> PuzzleError:
    if abs(count - 729) < 20 and count != 729:
        return PuzzleError(f"the sukaku has {count} characters, 729 expected")
    if abs(count - CELL_COUNT) < 8 or 400 < count < 450:
        return PuzzleError(f"the samurai has {count} cells: 369 expected, 405 as five grids or 441 with gaps")
    size = size or (9 if count < 113 else 12 if count < 200 else 16)
    if count > 300 and isqrt(count) ** 2 == count:
        return PuzzleError(f"the puzzle has {count} cells; the largest grid is 16x16")
    return PuzzleError(f"the puzzle has {count} cells, {size * size} expected")


def side_of(count: int, expected: int | None = None) -> int:
    """The size of a grid of that many cells."""
    if count == CELL_COUNT:
        return BOARD.size
    size = isqrt(count)
    if size * size != count or size not in SIZES:
        raise wrong_count(count, expected)
    return size


def read_digits(symbols: Sequence[str], alphabet: str | None = None) -> bytes:
    """One byte a cell, 0 for a blank. `alphabet` matters above 9x9, where there are several."""
    size = side_of(len(symbols))
    alphabet = alphabet_of(symbols, alphabet)
    if size > 9:
        symbols = [NUMBERS.get(sign, sign.upper()) for sign in symbols]
    used = letters_of(alphabet)[:size]
    values = dict.fromkeys(BLANKS, 0) | {sign: digit for digit, sign in enumerate(used, 1)}
    try:
        return bytes(map(values.__getitem__, symbols))
    except KeyError as error:
        (sign,) = error.args
        place, span = (
            cell_among(symbols.index(sign), len(symbols)),
            f"{used[0]} to {ALPHABETS[alphabet][size - 1]}",
        )
        raise PuzzleError(
            f"{place} is {shown(sign)}, but a {size}x{size} grid holds only {span} and blanks"
        ) from None


def known_alphabet(name: str) -> str:
    if name.upper() not in ALPHABETS:
        raise PuzzleError(f"the alphabet can't be {shown(name)}: choose from {', '.join(ALPHABETS)}")
    return name.upper()


def letters_of(alphabet: str) -> tuple[str, ...]:
    """The symbols where each must be one character, as in a group of candidates."""
    return ALPHABETS[USUAL if alphabet == NUMBERED else alphabet]


def alphabet_of(symbols: Sequence[str], stated: str | None = None) -> str:
    """The alphabet that a grid's cells are written in."""
    size = isqrt(len(symbols))
    if size <= 9 or len(symbols) == CELL_COUNT:
        return USUAL
    present = {sign.upper() for sign in symbols}
    if not present.isdisjoint(NUMBERS) and stated in (None, USUAL):
        return NUMBERED
    if stated:
        return stated
    if present.isdisjoint("123456789") and not present.isdisjoint(ALPHABETS["A-P"]):
        return "A-P"
    zeros = symbols.count("0")
    if not zeros or zeros > size or SYMBOLS[size - 1] in present:
        return USUAL
    if zeros == size or present & BLANKS != {"0"}:
        return "0-F"
    choices = " or ".join(option("alphabet", name) for name in ("0-F", USUAL))
    raise PuzzleError(f"0 may be a value or a blank here: choose with {choices}")


def holds_marks(symbols: Sequence[str]) -> bool:
    """Whether the cells list candidates. Among blanks, a few cells of several digits are typos."""
    if isinstance(symbols, str):
        return False
    digits = {"0", *NUMBERS} if 81 < len(symbols) != CELL_COUNT else set()
    signs = [sign for sign in symbols if sign not in digits]
    groups, blanks = sum(len(sign) > 1 for sign in signs), sum(sign in BLANKS for sign in signs)
    return groups > min(blanks, _MOST_SLIPS)


def alphabet_of_marks(groups: Sequence[str]) -> str:
    """Where every cell has candidates, every symbol shows."""
    present = set("".join(groups).upper())
    if len(groups) <= 81 or len(groups) == CELL_COUNT:
        return USUAL
    if present.isdisjoint("123456789"):
        return "A-P"
    return "0-F" if "0" in present and SYMBOLS[isqrt(len(groups)) - 1] not in present else USUAL


def read_marks(groups: Sequence[str], alphabet: str = USUAL) -> list[int]:
    """A mask for each group of digits. Labels such as the `*` of `*67` are dropped."""
    size = side_of(len(groups))
    label = re.compile("[^0-9]" if size <= 9 else "[^0-9A-Z]")
    used = letters_of(alphabet)[:size]
    blanks = BLANKS.difference(used)
    masks = []
    for index, group in enumerate(groups):
        signs = "" if group in blanks else label.sub("", group if size <= 9 else group.upper())
        if not set(signs) <= set(used) or not (signs or group in blanks):
            place = cell_among(index, len(groups))
            raise PuzzleError(f"{place} is {shown(group)}, not candidates of a {size}x{size} grid")
        masks.append(mask_of(used.index(sign) + 1 for sign in signs))
    return masks


def mask_of(digits: Iterable[int]) -> int:
    return sum(1 << digit - 1 for digit in set(digits))


def group_of(mask: int, alphabet: str = USUAL) -> str:
    """The reverse of `read_marks`, for one cell."""
    return "".join(letters_of(alphabet)[digit - 1] for digit in digits_in(mask))
