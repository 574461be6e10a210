"""Times an ordinary visitor's explain page, on a server of its own on loopback, while another visitor keeps
many requests for a very hard puzzle open.

    python benchmarks/site_flood.py PUZZLE [--requests 70] [--seconds 20]

Both come from one address, and the flood once with a cookie and once without. The exit status is 1 if the
ordinary visitor was refused, or waited a second.
"""

import argparse
import random
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from website import Log, Player, serving

import sudokit

TARGET_SECONDS = 1
# After a refusal. A quicker flood would only meet the address's rate limit.
PAUSE_SECONDS = 5


def during_flood(port: int, hard: str, requests: int, seconds: float, with_cookie: bool) -> tuple[Log, Log]:
    ordinary, flooding, over = Log(), Log(), threading.Event()
    headers = Player(port, flooding).headers if with_cookie else {"Content-Type": "application/json"}

    def flood(seed: int) -> None:
        flooder, chance = Player(port, flooding), random.Random(seed)
        flooder.headers = headers
        while not over.is_set():
            # Relabelled each time, since the site remembers its answers to slow puzzles.
            labels = str.maketrans("123456789", "".join(chance.sample("123456789", 9)))
            if flooder.ask("explain", "/explain", {"puzzle": hard.translate(labels)}) is None:
                over.wait(PAUSE_SECONDS)

    puzzles = sudokit.generate(int(4 * seconds), level="medium", seed=1)
    threads = ThreadPoolExecutor(requests)
    for seed in range(requests):
        threads.submit(flood, seed)
    visitor = Player(port, ordinary)
    for puzzle in puzzles:
        time.sleep(0.25)
        visitor.fetch("explain page", f"/explain?puzzle={puzzle.line}")
    over.set()
    threads.shutdown(wait=False)  # they end with the server
    return ordinary, flooding


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("puzzle", type=sudokit.parse, help="a very hard 9x9 puzzle, on one line")
    parser.add_argument("--requests", type=int, default=70, help="open at once")
    parser.add_argument("--seconds", type=float, default=20)
    options, missed = parser.parse_args(), False
    for with_cookie in (True, False):
        with serving() as port:
            ordinary, flooding = during_flood(
                port, options.puzzle.line, options.requests, options.seconds, with_cookie
            )
            ordinary.show("An ordinary visitor")
            flooding.show(f"The flood, {'with' if with_cookie else 'without'} a cookie")
        missed |= bool(ordinary.failures()) or ordinary.seconds("explain page", 1) >= TARGET_SECONDS
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
