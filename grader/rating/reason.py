"""The sentence that says why a puzzle got its grade."""

from sudokit.core.model.step import SEARCH
from sudokit.techniques.base import Technique

# The most singles open at a time, on average, on a narrow path, and the fewest on a wide one.
NARROW, WIDE = 5, 9


def reason(
    hardest: Technique | None, solved: bool, blanks: int, open_singles: float, players: str, calibrated: bool
) -> str:
    """`blanks` cells were empty when `hardest` was first needed, or when the techniques gave out."""
    if solved and hardest is None:
        return "The grid is already full."
    to_go = f"with {blanks} {'cell' if blanks == 1 else 'cells'} to go"
    if not solved or hardest is None or hardest.id == SEARCH:
        bottleneck = f"Logic gives out {to_go}"
    elif hardest.family == "singles":
        bottleneck = "Singles are enough"
    else:
        bottleneck = f"The bottleneck is {hardest.name}, first needed {to_go}"
    singles = max(round(open_singles), 1)
    width = "narrow" if singles <= NARROW else "wide" if singles >= WIDE else "of middling width"
    path = (
        f"the path is {width}, with about {singles} {'single' if singles == 1 else 'singles'} open at a time"
    )
    footing = f"minutes are for {players}" if calibrated else "uncalibrated for this kind of grid"
    return f"{bottleneck}; {path} ({footing})."
