"""Players' links. The puzzle is in the text of the link, so nothing is ever fetched."""

import json
import re
from collections.abc import Callable
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Any
from urllib.parse import quote, unquote

from sudokit.core.errors import PuzzleError
from sudokit.formats.apps.fpuzzles import read_fpuzzles
from sudokit.formats.apps.lzstring import compress, decompress
from sudokit.formats.apps.sudokupad import read_scl, unshortened
from sudokit.formats.drafts.cells import BLANK_SIGNS, shown, wrong_count
from sudokit.formats.drafts.draft import Draft
from sudokit.formats.drafts.prose import rules_in_words
from sudokit.formats.drafts.rules import variant_of
from sudokit.formats.model import ReadOptions

_HOSTS = (
    r"sudokuwiki\.org|sudokuexchange\.com|sudoku\.coach|sudokupad\.\w+|f-puzzles\.com|crackingthecryptic\.com"
)
LINK = re.compile(rf"""(?:https?://|\b(?=(?:{_HOSTS})/))[^\s"'<>\])]+""", re.IGNORECASE)

# Packed JSON starts with `N4`. A `+` in it may have become a space.
_PACKED = re.compile(r"(?:f-puzzles\.com/?\?load=|[/=#]fpuz(?:zles)?|[/=#](?=N4[IK].{40}))([^&?#,;]+)")
_SCL = re.compile(r"[/=#](?:scl|ctc)(N[^&?#,;]{40,})")
_SHORTENED = re.compile(r"sudokuexchange\.com/.{0,99}[?&]s=([0-9A-Za-z]+)", re.IGNORECASE)
_SCF = re.compile(r"[/=]scf([0-9A-Za-z]{14}[^?&#]*)")
_SCF_TEXT = re.compile(r"([ta])((?:\*\*|[^*])*)")
_SCF_RULES = {"x": "diagonal", "w": "windoku"}
_WIKI_MASKS = re.compile(r"(?:[?&]bd=|^/)([0-9a-v]{162})(?![0-9a-z,])")
_SHORT_SIGNS = digits + ascii_uppercase + ascii_lowercase[:24]
_CELLS = re.compile(rf"[/=#?]([0-9{re.escape(BLANK_SIGNS)}]{{60,}})(?![0-9A-Za-z])")
_WIKI_POSITION = re.compile(r"[?&]bd=([A-Z]9B)([0-9a-z]*)", re.IGNORECASE)
_WIKI_RULES = {"S9B": "classic", "X9B": "diagonal", "W9B": "windoku"}
# What the name of a site or a page says of its puzzles.
_PAGE_RULES = {
    "diagonal": r"sudoku-?x|x-?sudoku|diagonal",
    "windoku": r"windoku|hyper(?![a-z])|hypersudoku",
    "jigsaw": r"jigsaw|irregular",
    "colour": r"colou?rsudoku",
    **{name: name for name in ("killer", "kenken", "kendoku", "str8ts", "samurai")},
}


def is_puzzle_link(link: str) -> bool:
    """False for the address of an ordinary page, as in a title or a credit."""
    if any(form.search(unquote(link)) for form in (_CELLS, _PACKED, _SCF, _SCL)):
        return True
    site = re.search(_HOSTS, link, re.IGNORECASE)
    return bool(site and re.search(r"[?/](?!sudoku\.htm$)\w", link[site.end() :]))


def read_link(link: str, rest: str, options: ReadOptions) -> Draft:
    """`rest` is what follows the link on its line."""
    link = unquote(link)
    if drawn := _SCL.search(link + unquote(rest)):
        return _read_packed(drawn[1], lambda text: read_scl(unshortened(text)))
    if packed := _PACKED.search(link + unquote(rest)):
        return _read_packed(packed[1], lambda text: read_fpuzzles(json.loads(text)))
    if scf := _SCF.search(link):
        return _read_scf(scf[1])
    rules = {rule for rule, words in _PAGE_RULES.items() if re.search(words, link, re.IGNORECASE)}
    # The cells of other puzzles have other forms, and the rule is the better message.
    variant_of(rules, set(), ())
    draft = _read_cells(link, options)
    draft.rules |= rules
    draft.tag(("regions", labels) for labels in re.findall(r"[?&]jigmap=(\w+)", link))
    return draft


def _read_packed(payload: str, read: Callable[[str], Draft]) -> Draft:
    base64 = re.sub(r"[^0-9A-Za-z+/].*", "", payload.replace(" ", "+"))
    try:
        return read(decompress(base64))
    except PuzzleError:
        raise
    except (ValueError, RecursionError):
        raise PuzzleError("the link is damaged: it doesn't unpack to a puzzle") from None


def _read_scf(text: str) -> Draft:
    """Shortened cells, an optional `*`, then letters for rules, a title after `t` and an author after `a`."""
    draft, suffix = _read_shortened(text)
    draft.rules = {_SCF_RULES[sign] for sign in _SCF_TEXT.sub("", suffix) if sign in _SCF_RULES}
    for kind, words in _SCF_TEXT.findall(suffix):
        draft.mentioned |= rules_in_words(words) if kind == "t" else set()
    return draft


def _read_shortened(text: str) -> tuple[Draft, str]:
    """A sign is a digit and the blanks after it. Gives the text after the 81st cell too."""
    givens, at = b"", 0
    while len(givens) < 81 and at < len(text) and text[at] in _SHORT_SIGNS:
        blanks, digit = divmod(_SHORT_SIGNS.index(text[at]), 10)
        givens, at = givens + bytes([digit]) + bytes(blanks), at + 1
    if len(givens) != 81:
        raise wrong_count(len(givens), 9)
    return Draft(givens), text[at:]


def _read_cells(link: str, options: ReadOptions) -> Draft:
    if masks := _WIKI_MASKS.search(link):
        return _wiki_masks(masks[1])
    if position := _WIKI_POSITION.search(link):
        if not (rule := _WIKI_RULES.get(position[1].upper())):
            raise PuzzleError(f"SudokuWiki's {shown(position[1])} puzzles are not supported")
        draft = _wiki_position(position[2])
        draft.rules = {rule} - {"classic"}
        return draft
    if cells := _CELLS.search(re.sub(r"jigmap=\w+", "", link)):
        return Draft.of_symbols(cells[1], options)
    if short := _SHORTENED.search(link):
        draft, surplus = _read_shortened(short[1])
        if surplus:
            raise PuzzleError("the link has more than 81 cells")
        return draft
    raise PuzzleError(
        "the link holds no grid, and links are never fetched: paste the puzzle or its long link"
    )


def _wiki_masks(packed: str) -> Draft:
    """Two base-32 characters a cell: twice the mask of its candidates, plus 1 for a given."""
    codes = [divmod(int(packed[at : at + 2], 32), 2) for at in range(0, len(packed), 2)]
    digits = bytes(mask.bit_length() if mask.bit_count() == 1 else 0 for mask, _ in codes)
    draft = Draft(bytes(digit * is_given for digit, (_, is_given) in zip(digits, codes, strict=True)))
    draft.play(digits)
    draft.note([0 if mask.bit_count() == 9 else mask for mask, _ in codes])
    return draft


def _wiki_position(packed: str) -> Draft:
    """Two base-36 characters a cell: a given, 9 + an entry, or 18 + a mask of candidates."""
    if len(packed) != 2 * 81:
        raise wrong_count(len(packed) // 2, 9)
    codes = [int(packed[at : at + 2], 36) for at in range(0, len(packed), 2)]
    givens = bytes(code if code <= 9 else 0 for code in codes)
    entries = bytes(code - 9 if 9 < code <= 18 else 0 for code in codes)
    return Draft(givens, entries, [max(code - 18, 0) for code in codes])


def link_to(address: str, data: dict[str, Any]) -> str:
    return address + quote(compress(json.dumps(data, separators=(",", ":"))), safe="")
