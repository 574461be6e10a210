"""How large a picture is, on paper and in pixels."""

import re
from typing import NamedTuple, Self

from sudokit.core.errors import SudokitError
from sudokit.reports.book.printer import INCH, MILLIMETRE

USUAL_DPI, LEAST_DPI, MOST_DPI = 300, 36, 2400
LEAST_SIDE, MOST_SIDE = 10 * MILLIMETRE, 2000 * MILLIMETRE
_UNITS = {"mm": MILLIMETRE, "cm": 10 * MILLIMETRE, "in": INCH, "pt": 1.0}
_LENGTH = re.compile(r"([0-9]{0,6}[.,]?[0-9]{1,6})\s*(mm|cm|in|pt|px)")


class Size(NamedTuple):
    """`side` is in points, or None for one that suits the grid."""

    side: float | None = None
    dpi: int = USUAL_DPI

    @classmethod
    def of(cls, width: str | None, dpi: int | None) -> Self:
        """`width` is such as `90mm`, `3.5in` or `1200px`."""
        dpi = USUAL_DPI if dpi is None else dpi
        if not LEAST_DPI <= dpi <= MOST_DPI:
            raise SudokitError(f"dpi must be from {LEAST_DPI} to {MOST_DPI}, not {dpi}")
        if width is None:
            return cls(None, dpi)
        if not (match := _LENGTH.fullmatch(str(width).strip().lower())):
            raise SudokitError(
                f"the width must be a number with mm, cm, in, pt or px, such as 90mm, not {width!r:.40}"
            )
        side = float(match[1].replace(",", ".")) * _UNITS.get(match[2], INCH / dpi)
        if not LEAST_SIDE <= side <= MOST_SIDE:
            at = f" at {dpi} dpi" * (match[2] == "px")
            raise SudokitError(f"the width must come to between 10mm and 2000mm, and {width}{at} does not")
        return cls(side, dpi)
