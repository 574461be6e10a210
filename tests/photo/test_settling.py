"""What the rules may and may not change."""

import numpy as np

from sudokit.core.geometry import geometry
from sudokit.core.model.puzzle import from_line, to_line
from sudokit.photo.settling import settle
from support.commands import GIVENS

CELL = GIVENS.index(GIVENS.replace(".", "")[0])
BLANK = GIVENS.index(".")
TRUE, NEIGHBOUR = (int(digit) for digit in GIVENS.replace(".", "")[:2])


def settled(cell, odds, is_entry=False):
    """Every other cell is read surely, and rightly."""
    table = np.where(np.arange(10) == np.array(list(from_line(GIVENS)))[:, None], 0.0, -20)
    table[cell] = [odds.get(digit, -20) for digit in range(10)]
    return settle(geometry(), table, np.where(np.arange(81) == cell, 12 if is_entry else -12, -12))


def test_a_doubtful_given_is_settled_and_listed():
    givens, _, doubtful = settled(CELL, {NEIGHBOUR: 0, TRUE: -4})
    assert (to_line(givens), doubtful) == (GIVENS, {CELL})


def test_a_clear_given_stays_and_its_clash_is_listed():
    givens, _, doubtful = settled(CELL, {NEIGHBOUR: 0})
    assert givens[CELL] == NEIGHBOUR
    assert CELL in doubtful


def test_an_entry_stays_as_written_though_it_clashes():
    _, entries, doubtful = settled(BLANK, dict.fromkeys(range(1, 10), -1) | {TRUE: 0}, is_entry=True)
    assert (entries[BLANK], doubtful) == (TRUE, {BLANK})
