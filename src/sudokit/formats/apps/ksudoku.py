"""A saved game of KSudoku: the givens as letters, and the player's moves."""

from string import ascii_lowercase
from xml.etree.ElementTree import Element

from sudokit.core.errors import PuzzleError
from sudokit.formats.drafts.cells import mask_of, shown
from sudokit.formats.drafts.draft import Draft
from sudokit.formats.drafts.rules import rules_listed
from sudokit.formats.model import ReadOptions

_SIGNS = "_" + ascii_lowercase[1:]


def read_ksudoku(game: Element, options: ReadOptions) -> Draft:
    graph, values = game.find("puzzle/graph"), game.findtext("puzzle/values", "").strip()
    if graph is None or not set(values) <= set(_SIGNS):
        raise PuzzleError("the KSudoku game is damaged")
    rules = rules_listed(graph.get("specific-type", "plain"))
    # Apart from Sudoku X, a custom graph lists houses and cages of its own.
    if graph.get("type") != "sudoku" and rules != {"diagonal"}:
        name = graph.get("name") or graph.get("type")
        raise PuzzleError(f"KSudoku's {shown(name)} games are not supported")
    draft = Draft(bytes(map(_SIGNS.index, values)), rules=rules)
    entries, marks = bytearray(len(values)), [0] * len(values)
    cells = {str(index): index for index in range(len(values))}
    digits = {str(digit): digit for digit in range(draft.size + 1)}
    for move in game.iterfind("history/simple-event"):
        cell, digit = cells.get(move.get("index", "")), digits.get(move.get("value", "0"))
        if cell is None or digit is None:
            raise PuzzleError("a move of the KSudoku game is damaged")
        entries[cell] = digit
        marks[cell] = mask_of(n for n, flag in enumerate(move.get("markers", "")[:16], 1) if flag != "0")
    draft.play(bytes(entries))
    draft.note(marks)
    return draft
