"""What decided a puzzle's grade."""

from sudokit.core.model.step import SEARCH
from sudokit.core.words import Message
from sudokit.messages import ratings
from sudokit.techniques.base import Technique

# The most singles open at a time, on average, on a narrow path, and the fewest on a wide one.
NARROW, WIDE = 5, 9


def bottleneck_of(hardest: Technique | None, solved: bool, blanks: int) -> Message | None:
    """`blanks` cells were empty when `hardest` was first needed, or when the techniques gave out."""
    if solved and hardest is None:
        return None
    if not solved or hardest is None or hardest.id == SEARCH:
        return ratings.logic_gives_out(blanks)
    if hardest.family == "singles":
        return ratings.singles_suffice()
    return ratings.bottleneck(hardest.id, hardest.name, blanks)


def reason(bottleneck: Message | None, open_singles: float, players: str, calibrated: bool) -> Message:
    if bottleneck is None:
        return ratings.already_full()
    singles = max(round(open_singles), 1)
    width = "narrow" if singles <= NARROW else "wide" if singles >= WIDE else "middling"
    return ratings.graded(bottleneck, width, singles, players if calibrated else None)


def reason_by_work(bottleneck: Message | None, steps: int) -> Message:
    return ratings.graded_by_work(bottleneck, steps) if bottleneck else ratings.already_full()
