"""What an operator may choose, and the limits that stay fixed. docs/site.md states them all."""

from dataclasses import dataclass

HINTS_PER_GAME = 3
FEWEST_SECONDS, MOST_SECONDS = 5, 7200
# The longest loss of connection that is taken off a solved game's time.
MOST_WAITED_SECONDS = 600
LEADERBOARD_LENGTH = 10
MOST_BODY_BYTES = 64 * 1024
PICTURE_PATH, MOST_PICTURE_BYTES, UPLOAD_SECONDS = "/api/picture", 10 * 10**6, 120


@dataclass(frozen=True, kw_only=True)
class Settings:
    """`rate_scale` multiplies every rate limit, and 0 lifts them. Pages of `origins` may call the solver.

    A visitor's puzzle gets `brief_seconds` among the other visitors', then `solver_seconds` on its own.
    With a `seed` every start deals the same games, so it suits tests and no public site.
    """

    database: str = "sqlite:///sudokit.db"
    rules_file: str | None = None
    origins: tuple[str, ...] = ()
    keep_days: float = 7
    rate_scale: float = 1
    workers: int = 2
    brief_seconds: float = 3
    solver_seconds: float = 120
    seed: int | None = None
