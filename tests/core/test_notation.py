from math import inf

import pytest

from sudokit.core.notation import read_box, read_range


@pytest.mark.parametrize("text", ["2x3", "2X3", " 2 × 3 "])
def test_a_box_is_rows_then_columns(text):
    assert read_box(text) == (2, 3)


@pytest.mark.parametrize("text", ["", "2", "2x", "2x3x4", "-2x3", "200x3"])
def test_other_text_is_no_box(text):
    with pytest.raises(ValueError, match="rows x columns"):
        read_box(text)


@pytest.mark.parametrize(
    ("text", "top", "ends"),
    [
        ("24", 256, (24, 24)),
        ("24-28", 256, (24, 28)),
        ("24 – 28", 256, (24, 28)),
        ("24..28", 256, (24, 28)),
        ("24-", 256, (24, 256)),
        ("-28", 256, (0, 28)),
        ("2.5..3", inf, (2.5, 3)),
        ("7.1:", inf, (7.1, inf)),
    ],
)
def test_a_range_may_leave_out_an_end(text, top, ends):
    assert read_range(text, top) == ends


@pytest.mark.parametrize("text", ["", "-", "24 28", "1-2-3", "2.5", "nan"])
def test_other_text_is_no_range(text):
    with pytest.raises(ValueError, match="a range such as"):
        read_range(text, 256)
