"""What a page's board is told of a puzzle's rules."""

import pytest

from sudokit import Puzzle
from sudokit.core.geometry import geometry
from sudokit.web.layout import layout_of


@pytest.mark.parametrize(
    ("shape", "houses", "peers_of_r1c3"),
    [
        (geometry(6, (3, 2)), 18, 12),
        (geometry(5), 10, 8),
        (geometry(16), 48, 39),
        (geometry(variant="diagonal"), 29, 20),
        (geometry(variant="anti-knight"), 27, 22),
    ],
)
def test_a_layout_has_the_houses_and_whatever_else_bans_a_repeat(shape, houses, peers_of_r1c3):
    layout = layout_of(Puzzle(shape, bytes(len(shape.cells))))
    assert (len(layout["houses"]), len(layout["peers"][2])) == (houses, peers_of_r1c3)
