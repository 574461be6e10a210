"""A grid of candidates may leave cells unmarked, while a grid of digits may have a typo."""

import pytest

import sudokit
from support import FIXTURES

CANDIDATES = (FIXTURES / "inputs" / "pm_hodoku.txt").read_text()


@pytest.mark.parametrize("blank", ".0_")
def test_an_unmarked_cell_may_hold_any_digit(blank):
    whole, read = (
        sudokit.parse(text) for text in (CANDIDATES, CANDIDATES.replace("35679", blank.ljust(5), 1))
    )
    assert read.marks == (whole.marks[0], 0, *whole.marks[2:])
    assert sudokit.solve(read).solution == sudokit.solve(whole).solution


def test_a_doubled_digit_among_blanks_is_still_named():
    cells = ["88", *sudokit.parse(CANDIDATES).line[1:]]
    with pytest.raises(sudokit.PuzzleError, match="r1c1 is '88'"):
        sudokit.parse("\n".join(",".join(cells[at : at + 9]) for at in range(0, 81, 9)))
