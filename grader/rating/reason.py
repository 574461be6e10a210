"""What decided a puzzle's grade."""

from functools import lru_cache

from sudokit.core.model.step import SEARCH
from sudokit.core.words import Message
from sudokit.messages import ratings
from sudokit.techniques.base import Technique

# The most singles open at a time, on average, on a narrow path, and the fewest on a wide one.
NARROW, WIDE = 5, 9
# A batch meets the same few messages again and again.
_kept = lru_cache(maxsize=4096)
_singles_suffice, _bottleneck, _graded = (
    _kept(ratings.singles_suffice), _kept(ratings.bottleneck), _kept(ratings.graded)
)  # fmt: skip


def bottleneck_of(hardest: Technique | None, solved: bool, blanks: int) -> Message | None:
    """`blanks` cells were empty when `hardest` was first needed, or when the techniques gave out."""
    if solved and hardest is None:
        return None
    if not solved or hardest is None or hardest.id == SEARCH:
        return ratings.logic_gives_out(blanks)
    if hardest.family == "singles":
        return _singles_suffice()
    return _bottleneck(hardest.id, hardest.name, blanks)


def reason(bottleneck: Message | None, open_singles: float, players: str, calibrated: bool) -> Message:
    if bottleneck is None:
        return ratings.already_full()
    singles = max(round(open_singles), 1)
    width = "narrow" if singles <= NARROW else "wide" if singles >= WIDE else "middling"
    return _graded(bottleneck, width, singles, players if calibrated else None)


def reason_by_work(bottleneck: Message | None, steps: int) -> Message:
    return ratings.graded_by_work(bottleneck, steps) if bottleneck else ratings.already_full()
