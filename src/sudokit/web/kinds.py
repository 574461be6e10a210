"""The kinds of game. A new kind is one entry here."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from sudokit.core.model.results import LEVELS
from sudokit.core.words import N_
from sudokit.generator.request import Keywords

CLASSIC, DAILY = "classic", "daily"


@dataclass(frozen=True)
class Kind:
    """`keywords` go to the generator, and `stock` puzzles of a level are dealt ahead.

    `clues` is by level: newcomers like a fuller board than theirs strictly needs.
    """

    name: str
    rules: str
    keywords: Keywords
    clues: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    levels: tuple[str, ...] = LEVELS
    stock: int = 2


_FULLER = {"beginner": (36, 42), "easy": (30, 35)}
KINDS = {
    CLASSIC: Kind(
        N_("Classic"),
        N_("Each row, column and box holds 1 to 9."),
        Keywords(symmetry="rotational"),
        _FULLER,
        stock=16,
    ),
    "killer": Kind(
        N_("Killer"),
        N_("Each row, column and box holds 1 to 9. A cage adds up to its number, and repeats no digit."),
        Keywords(variant="killer"),
        # An extreme one takes seconds to find, while other players' hints wait.
        levels=LEVELS[:-1],
    ),
    "diagonal": Kind(
        N_("Diagonal"),
        N_("Each row, column and box holds 1 to 9, and so do both diagonals."),
        Keywords(variant="diagonal", symmetry="rotational"),
        _FULLER,
    ),
    "jigsaw": Kind(
        N_("Jigsaw"),
        N_("Each row, column and outlined region holds 1 to 9."),
        Keywords(variant="jigsaw", symmetry="rotational"),
        _FULLER,
    ),
    "6x6": Kind(
        N_("6×6"), N_("Each row, column and box holds 1 to 6."), Keywords(size=6, symmetry="rotational")
    ),
    DAILY: Kind(
        N_("Daily"),
        N_("Everyone gets the same classic puzzle today, and one try at it."),
        Keywords(symmetry="rotational"),
        levels=("medium",),
        stock=1,
    ),
}


class Contest(NamedTuple):
    """The games that share a leaderboard. Only the daily puzzle has a `day`."""

    kind: str
    level: str
    day: date | None = None
