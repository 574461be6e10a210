"""Fair turns at a lane's workers: no visitor, and no address, gets them all."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from contextvars import ContextVar
from http import HTTPStatus
from typing import NamedTuple

from sudokit.core.words import _
from sudokit.web.refusal import Refusal

RETRY_SECONDS = 10
# Whose request is being served: the address, then the browser at that address.
asker: ContextVar[tuple[str, str]] = ContextVar("asker", default=("", ""))


class Share(NamedTuple):
    """How many jobs may run at once, and how many may be held, running or waiting."""

    running: int
    held: int


class Shares:
    """The share of everyone together, then perhaps of one address, and of one browser.

    A job queues behind its own browser's first, then its address's. So a flood waits for itself, and has
    only its share in the queue that others join.
    """

    def __init__(self, *shares: Share) -> None:
        self.shares = shares
        self.held: Counter[tuple[str, ...]] = Counter()
        self.gates: dict[tuple[str, ...], asyncio.Semaphore] = {}

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        parties = [(asker.get()[:depth], share) for depth, share in enumerate(self.shares)][::-1]
        for party, share in parties:
            if self.held[party] >= share.held:
                cause = (
                    _("the solver is busy with your other puzzles")
                    if party
                    else _("the solver is busy with other puzzles")
                )
                raise Refusal(HTTPStatus.TOO_MANY_REQUESTS, cause, RETRY_SECONDS)
        self.held.update(party for party, _share in parties)
        try:
            async with AsyncExitStack() as passed:
                for party, share in parties:
                    gate = self.gates.setdefault(party, asyncio.Semaphore(share.running))
                    await passed.enter_async_context(gate)
                yield
        finally:
            for party, _share in parties:
                self.held[party] -= 1
                if not self.held[party]:
                    del self.held[party]
                    self.gates.pop(party, None)
