"""Killers on one line, as forums and other programs have them."""

import re
from collections.abc import Sequence
from string import ascii_lowercase, ascii_uppercase, digits
from urllib.parse import unquote

from sudokit.core.errors import PuzzleError
from sudokit.formats.drafts.cells import cell_at, shown, wrong_count
from sudokit.formats.drafts.draft import Draft
from sudokit.formats.drafts.regions import patches_of
from sudokit.formats.killers.cages import labelled_cages
from sudokit.formats.killers.iss import ISS, read_iss
from sudokit.formats.killers.typed import read_typed

_CELLS = 81
_SUMS = digits + ascii_uppercase + ascii_lowercase[:10]
_POINTERS = {
    "<": (0, -1), ">": (0, 1), "^": (-1, 0), "v": (1, 0), "`": (-1, -1), "'": (-1, 1),
    ",": (1, -1), ".": (1, 1),
}  # fmt: skip
_FORUM = re.compile(
    r"(?<![^\s;:\"])(?=(?:[^\s<^]{0,40}[<^]){8})(?=\S{0,60}[A-Z])[\w<>^`',.]{70,90}(?![^\s;:#\"])"
)


def _draft(labels: Sequence[object], sums: Sequence[int], givens: bytes = bytes(_CELLS)) -> Draft:
    return Draft(givens, constraints=labelled_cages(labels, sums))


def _counted(cells: Sequence[object]) -> None:
    if len(cells) != _CELLS:
        raise wrong_count(len(cells), 9)


def _numbers(text: str, width: int, base: int) -> list[int]:
    if len(text) != width * _CELLS:
        raise wrong_count(len(text) // width, 9)
    return [int(text[at : at + width], base) for at in range(0, len(text), width)]


def _forum(found: re.Match[str]) -> Draft:
    """One cell of each cage has its sum, and the others point the way there."""
    signs = found[0]
    _counted(signs)
    labels = []
    for start in range(_CELLS):
        at, seen = start, set()
        while move := _POINTERS.get(signs[at]):
            row, column = at // 9 + move[0], at % 9 + move[1]
            if at in seen or not (0 <= row < 9 and 0 <= column < 9):
                fault = "leads round in a loop" if at in seen else "points off the grid"
                raise PuzzleError(f"the {shown(signs[at])} in {cell_at(at, 9)} {fault}")
            seen.add(at)
            at = row * 9 + column
        if signs[at] not in _SUMS:
            raise PuzzleError(f"{cell_at(at, 9)} has {shown(signs[at])}, which is no sum or pointer")
        labels.append(at)
    return _draft(labels, [max(_SUMS.find(sign), 0) for sign in signs])


def _perfect(found: re.Match[str]) -> Draft:
    """Each number is 256 times the sum, plus the cage's id."""
    codes = [int(code[:9]) for code in re.findall("[0-9]+", found[2])]
    _counted(codes)
    draft = _draft([code if code > 255 else None for code in codes], [code >> 8 for code in codes])
    draft.rules = {"diagonal"} if found[1] else set()
    return draft


def _sumocue(found: re.Match[str]) -> Draft:
    """`=SUM` starts a cage, `+CELL` joins one, and `J` gives a region. A plain jigsaw has givens for sums."""
    entries = re.findall("([=+])([0-9]{1,3})(?:J([0-9]))?", found[2])
    _counted(entries)
    sums = [int(number) if sign == "=" else 0 for sign, number, _ in entries]
    labels = [at if sign == "=" else int(number) for at, (sign, number, _) in enumerate(entries)]
    for at, first in enumerate(labels):
        if first >= _CELLS or labels[first] != first:
            raise PuzzleError(f"{cell_at(at, 9)} joins a cage that does not start at cell {first}")
    draft = _draft(labels, sums) if "+" in found[2] or max(sums) > 9 else Draft(bytes(sums))
    draft.rules = {"diagonal"} if found[1] else set()
    draft.regions = tuple(region for *_, region in entries) if "J" in found[2] else None
    return draft


def _wiki_colours(found: re.Match[str]) -> Draft:
    """A cage is a patch of one colour."""
    return _draft(patches_of(found[1]), _numbers(found[2], 2, 10))


def _wiki_masks(found: re.Match[str]) -> Draft:
    """Eight times the sum plus the colour, then each cell's candidates, from bit 1."""
    codes, masks = _numbers(found[1], 2, 32), [mask >> 1 for mask in _numbers(found[2], 2, 32)]
    draft = _draft(patches_of([str(code & 7) for code in codes]), [code >> 3 for code in codes])
    draft.play(bytes(mask.bit_length() if mask.bit_count() == 1 else 0 for mask in masks))
    draft.note([0 if mask.bit_count() == 9 else mask for mask in masks])
    return draft


def _wiki_packed(found: re.Match[str]) -> Draft:
    """From the lowest bits up: the cell as in `S9B`, its sum, its colour and, in `M9B`, its region."""
    is_jigsaw = found[1] == "M"
    codes = _numbers(found[2], 5 if is_jigsaw else 4, 36)
    states, colours = [code & 1023 for code in codes], [str(code >> 16 & 7) for code in codes]
    givens = bytes(state if state <= 9 else 0 for state in states)
    draft = _draft(patches_of(colours), [code >> 10 & 63 for code in codes], givens)
    draft.play(bytes(state - 9 if 9 < state <= 18 else 0 for state in states))
    draft.note([state - 18 if 18 < state < 529 else 0 for state in states])
    draft.regions = tuple(str((code >> 19) + 1) for code in codes) if is_jigsaw else None
    return draft


_FORMS = (
    (re.compile(r"3x3:(d?):k:([0-9:]*)"), _perfect),
    (re.compile(r"SumoCueV1(D?)([0-9=+J]*)"), _sumocue),
    (re.compile(r"\b([LM])9B([0-9a-z]{81,})"), _wiki_packed),
    (re.compile(r"(?<!\w)([1-9]{81}),((?:[0-4][0-9]){81})(?!\w)"), _wiki_colours),
    (re.compile(r"(?<!\w)([0-9a-v]{162}),([0-9a-v]{162})(?!\w)"), _wiki_masks),
    (ISS, read_iss),
    (_FORUM, _forum),
)


def read_killer(line: str) -> tuple[Draft, str] | None:
    """With the rest of the line. None if it has none of these forms."""
    line = unquote(line)
    for form, read in _FORMS:
        if found := form.search(line):
            draft, before = read(found), line[: found.start()]
            if re.search(r"(?i)killer\w*(x|diag)\w*\.\w+\?\S*$", before):
                draft.rules.add("diagonal")
            for labels in re.findall(r"[?&]jigmap=(\w+)", line):
                draft.tag([("regions", labels)])
            return draft, f"{before};{line[found.end() :]}"
    return read_typed(line)
