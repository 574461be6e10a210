"""Limits on how often one browser, or one address, may ask."""

import time
from http import HTTPStatus
from math import ceil

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from sudokit.web.refusal import Refusal

BROWSER, ADDRESS = "requests from one browser", "requests from one address"
GAMES, PUZZLES = "new games from one address", "puzzles to solve from one address"
# In a minute. An address may be a whole school.
RATES = {BROWSER: 1200, ADDRESS: 30_000, GAMES: 1500, PUZZLES: 1200}


class Throttle:
    def __init__(self, scale: float) -> None:
        self.limiter = FixedWindowRateLimiter(MemoryStorage())
        self.rates = {kind: RateLimitItemPerMinute(ceil(most * scale)) for kind, most in RATES.items()}

    def count(self, kind: str, who: str) -> None:
        rate = self.rates[kind]
        if rate.amount and not self.limiter.hit(rate, kind, who):
            wait = self.limiter.get_window_stats(rate, kind, who).reset_time - time.time()
            cause = f"too many {kind}: the limit is {rate.amount:,} a minute"
            raise Refusal(HTTPStatus.TOO_MANY_REQUESTS, cause, max(1, ceil(wait)))
