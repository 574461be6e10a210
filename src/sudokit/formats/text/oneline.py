"""A whole puzzle on one line: cells among other fields, a sukaku, a HoDoKu position or a link."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from sudokit.core.errors import PuzzleError
from sudokit.core.geometry import SYMBOLS, Candidate
from sudokit.core.model.alphabets import ALPHABETS, USUAL
from sudokit.formats.drafts.cells import (
    BLANKS,
    cell_at,
    letters_of,
    mask_of,
    read_digits,
    shown,
    symbol,
    wrong_count,
)
from sudokit.formats.drafts.draft import TAG, Draft
from sudokit.formats.drafts.prose import NAME_STEMS, rules_in_words
from sudokit.formats.drafts.regions import looks_like_map
from sudokit.formats.drafts.samurai import of_rows
from sudokit.formats.drawing import cut
from sudokit.formats.model import SIZES, ReadOptions
from sudokit.formats.text.rows import WIDEST_ROW, counts_up, split_row
from sudokit.formats.text.samurai import FOLDED, rows_of

SUKAKU_SIZES = {size**3: size for size in SIZES if size > 4}
# One row of a 9x9 sukaku. It is as long as a puzzle, but each digit stands only in its own place of nine.
SUKAKU_ROW = re.compile(r"(?:(?![.0]{9})[.01][.02][.03][.04][.05][.06][.07][.08][.09] ?){9}")

_SQUARES = {size * size for size in SIZES}
_FIELD = re.compile(r"""[^\s,;:#|"'`=()\[\]<>]+""")
_HODOKU = re.compile(r"\s*:[^:]*:[^:]*:([0-9.+]{40,}):([^:]*)(?::|$)")
_SCIENTIFIC = re.compile(r"\b[0-9][.,]?[0-9]*E\+(?:[1-9][0-9]{1,2})\b", re.IGNORECASE)
_NOT_CELLS = str.maketrans("", "", "0123456789._*xX-?")
_LETTERED = re.compile(r"[0-9A-PX._*?-]+|[0-9a-px._*?-]+|[0-9A-Px._*?-]+")
_WORD = re.compile("[A-Z][a-z]{3}")
_PAYLOAD = re.compile(
    r"(?<![0-9A-Za-z])(?:fpuz(?:zles)?|(?=N4[IK]))[A-Za-z0-9+/%]{40}|^\s*(?:scf\w{17}|sclN4|ctcN4)"
    r"|^(?=[0-9]*[a-v])[0-9a-v]{162}$"
)
_SOLO = re.compile(
    r"(?:^\s*|#)(?P<rows>[0-9]{1,2})(?:x(?P<columns>[0-9]{1,2})|(?=x?j))(?P<flags>[a-z][a-z0-9]{0,11}|)"
    r"(?::|%3A)(?P<description>(?=[0-9]{0,2}[a-z_])(?=z|\S*[0-9,])[0-9a-z_,]{3,})(?!\S)"
)
# Signs of the forms in `killers.lines`. Sought one by one, they cost an ordinary line less than together.
_KILLER_SIGNS = [
    re.compile(sign).search
    for sign in (r"[<^~]", r"/[\w.,]{1,80}\s.{0,99}?\b\w{1,3}=", ":k:", "SumoCue", "9B", r"[,%]\w{162}")
]
_NUMBERS = re.compile(r"(?<![\w.,])(?:(?:[0-9]{1,2}|\.),){143,255}(?:[0-9]{1,2}|\.)(?=\s)")
_RATED = re.compile(r"\S+ +(?:[a-z]+ +[0-9]+\.[0-9]|[0-9]\.[0-9] [0-9]|multiple|invalid|unsolvable)")
_DECORATION = re.compile(r"[\W_]*")


def read_line(line: str, options: ReadOptions) -> Draft | None:
    """None if the line doesn't try to be a whole puzzle."""
    if line.startswith(FOLDED):
        return Draft.of_symbols(of_rows(rows_of(line)), options)
    if game := _SOLO.search(line):
        from sudokit.formats.apps.solo import read_solo

        return read_solo(game)
    if any(sign(line) for sign in _KILLER_SIGNS):
        from sudokit.formats.killers.lines import read_killer

        if killer := read_killer(line):
            return _annotated(*killer)
    if "/" in line or _PAYLOAD.search(line):
        from sudokit.formats.apps.links import LINK, is_puzzle_link, read_link

        if link := LINK.search(line):
            # A link after a puzzle only says where it is from.
            line, rest = line[: link.start()], line[link.end() :]
            if is_puzzle_link(link[0]) and all(len(field) < 81 for field in _FIELD.findall(line)):
                return _annotated(read_link(link[0], rest, options), f"{line};{rest}")
        elif payload := _PAYLOAD.search(line):
            return _annotated(read_link("/" + line[payload.start() :].strip(), "", options), line)
    if position := _HODOKU.match(line):
        return _read_hodoku(position[1], position[2])
    tags = dict(TAG.findall(line.lower())) if "=" in line else {}
    if tags.get("size") in ("3", "4"):
        options = replace(options, size=int(tags["size"]))
    draft = _read_fields(TAG.sub("", line) if tags else line, options, bool(tags or _RATED.match(line)))
    return _annotated(draft, line) if draft else None


def _annotated(draft: Draft, line: str) -> Draft:
    """With what the tags and words beside the cells say."""
    if "=" in line:
        draft.tag(TAG.findall(line))
    if re.search(NAME_STEMS, line.lower()):
        draft.mentioned |= rules_in_words(re.sub(r"\S{25,}|[,\t]", ";", TAG.sub("", line)))
    return draft


def _read_fields(line: str, options: ReadOptions, labelled: bool) -> Draft | None:
    if numbers := _NUMBERS.search(line):
        return read_field(numbers[0].split(","), options)
    fields = _FIELD.findall(line)
    # A small sukaku is as long as a larger puzzle, so only its size tells.
    if fields and options.size in (3, 4) and len(fields[0]) == options.size**3:
        return _read_sukaku(fields[0]) or read_field(fields[0], options)
    long = [field for field in fields if len(symbol(field)) > WIDEST_ROW and _is_cells(field)]
    whole = [field for field in long if len(field) in _SQUARES]
    # The first long field decides, so that the solution beside a damaged puzzle is not read in its place.
    first = next((field for field in long if len(field) > 64), None)
    if first and len(first) in SUKAKU_SIZES and (sukaku := _read_sukaku(first)):
        return sukaku
    if first and re.fullmatch(r"(?:\+?[0-9.]){81}", first) and "+" in first:
        return _read_hodoku(first, "")
    if whole and (not first or first in whole):
        return _read_among(whole, len(first or whole[0]), options)
    for field in fields[:3]:
        if _is_small_puzzle(field, options, labelled, alone=len(fields) == 1):
            return _read_among(fields[fields.index(field) :], len(field), options)
    if first and "/" not in first:
        return read_field(first, options)
    if _SCIENTIFIC.search(line):
        raise _lost_digits()
    if len(line) > WIDEST_ROW:
        cells, _ = split_row(line)
        if (
            len(cells) > WIDEST_ROW
            and _is_cells("".join(cells))
            and not counts_up(cells)
            and not _WORD.search(line)
        ):
            return read_field(cells, options)
    # Dots alone among other words are a leader, as in a table of contents.
    damaged = [field for field in long if "/" not in field and (field.strip(".") or len(fields) == 1)]
    return read_field(damaged[0], options) if damaged else None


def _is_cells(text: str) -> bool:
    """Mostly cells, and not a rule across the page."""
    if _DECORATION.fullmatch(text):
        return not text.strip(".")
    others = text.translate(_NOT_CELLS)
    # Among enough digits, the commonest other sign is someone's blank.
    if others and len(text) > 32 and 8 * sum(map(str.isdigit, text)) >= len(text):
        others = others.replace(Counter(others).most_common(1)[0][0], "")
    most_others = len(text) // (2 if len(text) > 70 and "/" not in text else 5)
    return len(others) <= most_others or bool(
        (len(text) > 100 or looks_like_map(text)) and _LETTERED.fullmatch(text)
    )


def _is_small_puzzle(field: str, options: ReadOptions, labelled: bool, alone: bool) -> bool:
    """A one-line 3x3 or 4x4 is as long as a row of a larger grid, so it takes tags or a rating to tell."""
    size = {9: 3, 16: 4}.get(len(field))
    if not size or not set(field) <= BLANKS | set(SYMBOLS[:size]):
        return False
    if labelled or options.size == size:
        return _is_cells(field)
    return size == 4 and not alone and not options.size and not set(field) <= BLANKS


def _read_among(fields: list[str], length: int, options: ReadOptions) -> Draft:
    """The puzzle may stand beside its solution and its map of regions."""
    fields = [field for field in fields if len(field) == length]
    maps = [field for field in fields if looks_like_map(field)] if len(fields) > 1 else []
    if options.variant == "jigsaw" and not options.regions:
        maps = maps or fields[1:]
    grids = [field for field in fields if field not in maps] or fields
    draft = read_field(next((grid for grid in grids if not BLANKS.isdisjoint(grid)), grids[0]), options)
    draft.regions = tuple(maps[0]) if maps else None
    return draft


def _lost_digits() -> PuzzleError:
    return PuzzleError(
        "a spreadsheet turned the puzzle into a number and its digits are lost: save it as text"
    )


def read_field(cells: Sequence[str], options: ReadOptions) -> Draft:
    """From what is known to be the puzzle and nothing else."""
    if isinstance(cells, str):
        if _SCIENTIFIC.fullmatch(cells):
            raise _lost_digits()
        if len(cells) in SUKAKU_SIZES and (sukaku := _read_sukaku(cells)):
            return sukaku
    if len(cells) in (25, 36, 49, 64) and "9" in cells:
        raise wrong_count(len(cells), options.size)
    return Draft.of_symbols(cells, options)


def _read_sukaku(field: str) -> Draft | None:
    """None unless each symbol stands only in its own place of each cell."""
    size = round(len(field) ** (1 / 3))
    for alphabet in ALPHABETS if size > 9 else [USUAL]:
        signs = letters_of(alphabet)[:size]
        if all(set(field[at::size]) <= BLANKS | {sign} for at, sign in enumerate(signs)):
            groups = [zip(group, signs, strict=True) for group in cut(field, size)]
            masks = [
                mask_of(n for n, (seen, sign) in enumerate(group, 1) if seen == sign) for group in groups
            ]
            if 0 in masks:
                raise PuzzleError(f"{cell_at(masks.index(0), size)} has no candidates")
            return Draft.of_marks(masks, alphabet)
    return None


def _read_hodoku(grid: str, removed: str) -> Draft:
    """`+5` is an entry; a removed candidate is digit, row, column."""
    cells = re.findall(r"\+?[0-9.]", grid)
    if len(cells) != 81:
        raise wrong_count(len(cells), 9)
    draft = Draft(read_digits(["." if len(cell) > 1 else cell for cell in cells]), removed=set())
    draft.play(read_digits([cell[-1] for cell in cells]))
    for triple in removed.split():
        if not re.fullmatch("[1-9]{3}", triple):
            raise PuzzleError(f"{shown(triple)} is not a candidate's digit, row and column")
        digit, row, column = map(int, triple)
        draft.strike(Candidate(row, column, digit))
    return draft
