"""Players' links. The puzzle is in the text of the link, so nothing is ever fetched."""

import json
import re
from string import ascii_lowercase, ascii_uppercase, digits
from urllib.parse import quote, unquote

from sudokit.core.errors import PuzzleError
from sudokit.core.model.puzzle import Puzzle
from sudokit.formats.cells import BLANK_SIGNS, shown, wrong_count
from sudokit.formats.draft import Draft
from sudokit.formats.fpuzzles import read_fpuzzles, write_fpuzzles
from sudokit.formats.lzstring import compress, decompress
from sudokit.formats.model import ReadOptions

_HOSTS = (
    r"sudokuwiki\.org|sudokuexchange\.com|sudoku\.coach|sudokupad\.\w+|f-puzzles\.com|crackingthecryptic\.com"
)
LINK = re.compile(rf"""(?:https?://|\b(?=(?:{_HOSTS})/))[^\s"'<>\])]+""", re.IGNORECASE)

_PACKED = re.compile(r"(?:f-puzzles\.com/?\?load=|[/=]fpuz(?:zles)?)([^&?#,;]+)", re.IGNORECASE)
_SHORTENED = re.compile(r"(?:sudokuexchange\.com/.{0,99}[?&]s=|[/=]scf)([0-9A-Za-z]+)", re.IGNORECASE)
_SHORT_SIGNS = digits + ascii_uppercase + ascii_lowercase[:24]
_CELLS = re.compile(rf"[/=#?]([0-9{re.escape(BLANK_SIGNS)}]{{60,}})(?![0-9A-Za-z])")
_WIKI_POSITION = re.compile(r"[?&]bd=([A-Z]9B)([0-9a-z]*)", re.IGNORECASE)
_VARIANT_WORDS = {
    "diagonal": r"sudokux|x-?sudoku|sudoku-x|diagonal|bd=X9B",
    "windoku": r"windoku|hyper|bd=W9B",
    "jigsaw": r"jigsaw|irregular",
}
_OTHER_RULES = re.compile(r"killer|kenken|kendoku|str8ts|colou?rsudoku|samurai", re.IGNORECASE)


def is_puzzle_link(link: str) -> bool:
    """False for the address of an ordinary page, as in a title or a credit."""
    site = re.search(_HOSTS, link, re.IGNORECASE)
    return bool(_CELLS.search(link) or (site and re.search(r"[?/](?!sudoku\.htm$)\w", link[site.end() :])))


def read_link(link: str, options: ReadOptions) -> Draft:
    link = unquote(link)
    if packed := _PACKED.search(link):
        try:
            return read_fpuzzles(json.loads(decompress(packed[1])))
        except PuzzleError:
            raise
        except (ValueError, RecursionError):
            raise PuzzleError("the link is damaged: it doesn't unpack to a puzzle") from None
    if re.search(r"/(scl|ctc)[^/]{40}", link):
        raise PuzzleError("SudokuPad's scl links hold drawings, not rules: share it as an f-puzzles link")
    if rule := _OTHER_RULES.search(link):
        raise PuzzleError(f"the link is to a {rule[0].lower()} puzzle, whose rules are not supported")
    draft = _read_cells(link, options)
    for variant, words in _VARIANT_WORDS.items():
        if re.search(words, link, re.IGNORECASE):
            draft.variant = variant
    draft.tag(("regions", labels) for labels in re.findall(r"[?&]jigmap=(\w+)", link))
    return draft


def _read_cells(link: str, options: ReadOptions) -> Draft:
    if position := _WIKI_POSITION.search(link):
        if position[1].upper() not in ("S9B", "X9B", "W9B"):
            raise PuzzleError(f"SudokuWiki's {shown(position[1])} puzzles are not supported")
        return _wiki_position(position[2])
    if cells := _CELLS.search(re.sub(r"jigmap=\w+", "", link)):
        return Draft.of_symbols(cells[1], options)
    if (short := _SHORTENED.search(link)) and set(short[1]) <= set(_SHORT_SIGNS):
        codes = [divmod(_SHORT_SIGNS.index(sign), 10) for sign in short[1]]
        givens = b"".join(bytes([digit]) + bytes(blanks) for blanks, digit in codes)
        if len(givens) != 81:
            raise wrong_count(len(givens), 9)
        return Draft(givens)
    raise PuzzleError(
        "the link holds no grid, and links are never fetched: paste the puzzle or its long link"
    )


def _wiki_position(packed: str) -> Draft:
    """Two base-36 characters a cell: a given, 9 + an entry, or 18 + a mask of candidates."""
    if len(packed) != 2 * 81:
        raise wrong_count(len(packed) // 2, 9)
    codes = [int(packed[at : at + 2], 36) for at in range(0, len(packed), 2)]
    givens = bytes(code if code <= 9 else 0 for code in codes)
    entries = bytes(code - 9 if 9 < code <= 18 else 0 for code in codes)
    return Draft(givens, entries, [max(code - 18, 0) for code in codes])


def sudokupad_link(puzzle: Puzzle) -> str:
    packed = compress(json.dumps(write_fpuzzles(puzzle), separators=(",", ":")))
    return f"https://sudokupad.app/fpuzzles{quote(packed, safe='')}"
