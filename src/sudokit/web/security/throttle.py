"""Limits on how often one browser, or one address, may ask."""

import time
from http import HTTPStatus
from math import ceil

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from sudokit.core.words import N_, _, number
from sudokit.web.refusal import Refusal

# Each kind of limit is the complaint that it makes.
BROWSER = N_("too many requests from one browser: the limit is {limit} a minute")
ADDRESS = N_("too many requests from one address: the limit is {limit} a minute")
GAMES = N_("too many new games from one address: the limit is {limit} a minute")
PUZZLES = N_("too many puzzles to solve from one address: the limit is {limit} a minute")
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
            cause = _(kind, limit=number(rate.amount))
            raise Refusal(HTTPStatus.TOO_MANY_REQUESTS, cause, max(1, ceil(wait)))
