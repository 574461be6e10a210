"""Conclusions as numbers. The engine's have room for `MOST_CELLS`, so a samurai's go on to a second page."""

from functools import lru_cache

from sudokit.core.engine import numbers
from sudokit.core.engine.numbers import MOST_CANDIDATES, Conclusion
from sudokit.core.geometry import Candidate, Geometry
from sudokit.core.memo import by_geometry
from sudokit.core.proof.witness import named, numbered

_PAGE = 2 * MOST_CANDIDATES


def number_of(geometry: Geometry, candidate: Candidate, holds: bool) -> Conclusion:
    page, subject = divmod(numbered(geometry, candidate), MOST_CANDIDATES)
    return Conclusion(page * _PAGE + numbers.conclusion_on(numbers.Candidate(subject), holds))


@by_geometry
def meaning_of(geometry: Geometry, conclusion: Conclusion) -> tuple[Candidate, bool]:
    """The candidate, and whether it is true."""
    subject, holds = _parts(conclusion)
    return named(geometry, subject), holds


@lru_cache(maxsize=4096)
def struck_by(conclusion: Conclusion) -> int:
    """What it takes from its own cell, with 16 bits for each cell."""
    subject, holds = _parts(conclusion)
    return (0xFFFF if holds else 1 << numbers.digit_of(subject)) << 16 * numbers.cell_of(subject)


def _parts(conclusion: Conclusion) -> tuple[numbers.Candidate, bool]:
    page, rest = divmod(conclusion, _PAGE)
    subject = page * MOST_CANDIDATES + numbers.subject_of(Conclusion(rest))
    return numbers.Candidate(subject), numbers.is_placement(Conclusion(rest))
