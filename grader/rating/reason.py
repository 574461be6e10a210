"""What decided a puzzle's grade."""

from sudokit.core.model.step import SEARCH
from sudokit.core.words import Message
from sudokit.messages import ratings
from sudokit.techniques.base import Technique

# The most singles open at a time, on average, on a narrow path, and the fewest on a wide one.
NARROW, WIDE = 5, 9


def reason(
    hardest: Technique | None, solved: bool, blanks: int, open_singles: float, players: str, calibrated: bool
) -> Message:
    """`blanks` cells were empty when `hardest` was first needed, or when the techniques gave out."""
    if solved and hardest is None:
        return ratings.already_full()
    if not solved or hardest is None or hardest.id == SEARCH:
        bottleneck = ratings.logic_gives_out(blanks)
    elif hardest.family == "singles":
        bottleneck = ratings.singles_suffice()
    else:
        bottleneck = ratings.bottleneck(hardest.id, hardest.name, blanks)
    singles = max(round(open_singles), 1)
    width = "narrow" if singles <= NARROW else "wide" if singles >= WIDE else "middling"
    return ratings.graded(bottleneck, width, singles, players if calibrated else None)
