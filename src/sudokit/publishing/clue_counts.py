"""How many clues a printed puzzle has. Buyers judge a level by eye, so an easier one shows more."""

# By size, then by level. Other sizes have too few puzzles to choose from, or take too long to search.
_USUAL = {
    8: {"beginner": (32, 36), "easy": (26, 30), "medium": (23, 25), "hard": (20, 23), "expert": (16, 21)},
    9: {"beginner": (40, 45), "easy": (34, 38), "medium": (30, 33), "hard": (26, 29), "expert": (20, 27)},
}


def usual_clues(level: str | None, size: int) -> tuple[int, int] | None:
    """None where any number will do."""
    return _USUAL.get(size, {}).get(level or "")
