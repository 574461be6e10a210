"""A game of OpenSudoku: a puzzle from a pack, or the export of a game in progress."""

import re
from xml.etree.ElementTree import Element

from sudokit.core.errors import PuzzleError
from sudokit.formats.drafts.cells import mask_of, read_digits, wrong_count
from sudokit.formats.drafts.draft import Draft
from sudokit.formats.drawing import cut
from sudokit.formats.model import ReadOptions

# By version. A cell has its value, its marks, perhaps second marks and a colour, and whether it is editable.
_FIELDS_A_CELL = {"1": 3, "2": 3, "3": 3, "4": 4, "5": 5}


def read_opensudoku(game: Element, options: ReadOptions) -> Draft:
    data = game.get("data", "").strip()
    if "|" not in data:
        return Draft.of_symbols("".join(data.split()), options)
    heading = re.match(r"version: *([0-9])(?:\\n)?", data)
    version, data = (heading[1], data[heading.end() :]) if heading else ("1", data)
    if version not in _FIELDS_A_CELL:
        raise PuzzleError(f"the game is in OpenSudoku's version {version}; 1 to 5 are read")
    fields, width = re.findall(r"[^|\s]+", data), _FIELDS_A_CELL[version]
    if len(fields) != 81 * width:
        raise wrong_count(len(fields) // width, 9)
    cells = cut(fields, width)
    draft = Draft(read_digits([cell[0] if cell[-1] == "0" else "" for cell in cells]))
    draft.play(read_digits([cell[0] for cell in cells]))
    marks = [[_marks(field, version) for field in cell[1:-1][:2]] for cell in cells]
    draft.note([kinds[0] or kinds[-1] for kinds in marks])
    return draft


def _marks(field: str, version: str) -> int:
    """`1,2,` in version 1, and a mask since."""
    if version != "1" and re.fullmatch("[0-9]{1,3}", field):
        return int(field)
    return mask_of(int(digit) for digit in field if digit in "123456789")
