"""Times new games and hints on a server of its own on loopback, then lets a crowd play while it explains a
very hard puzzle over and over.

    python benchmarks/site_load.py PUZZLE [--players 100] [--seconds 60] [--database URL]

The exit status is 1 if a player's request failed, or a new game up to expert missed the target.
"""

import argparse
import random
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

from website import Log, Player, serving

import sudokit

TARGET_SECONDS = 0.05
# Far quicker than people: a move every half second on average.
MOST_THINKING_SECONDS = 1.0


def one_by_one(port: int, games: int) -> Log:
    log = Log()
    for level in sudokit.LEVELS:
        player = Player(port, log)
        dealt = [player.ask(f"new game, {level}", "/games", {"level": level}) for _ in range(games)]
        for game in filter(None, dealt):
            player.ask(
                f"hint, {level}", f"/games/{game['id']}/hint", {"grid": hardest_moment(game["puzzle"])}
            )
    return log


def hardest_moment(puzzle: str) -> str:
    """The grid on which a player would want a hint."""
    position, _ = max(sudokit.explain(puzzle, path="rated").moments(), key=lambda moment: moment[1].cost)
    return "".join(map(str, position.digits))


def moves(player: Player, chance: random.Random) -> Iterator[None]:
    """Plays one game, a request at a time: checks, some slips, a few hints, then the leaderboard."""
    level = chance.choice(sudokit.LEVELS)
    game = player.ask("new game", "/games", {"level": level})
    yield
    if game is None:
        return
    path, grid = f"/games/{game['id']}", list(game["puzzle"])
    solution = sudokit.solve(game["puzzle"]).solution or ""
    blanks = [cell for cell, sign in enumerate(grid) if sign == "."]
    stuck = chance.sample(blanks, 3)
    for cell in blanks:
        grid[cell] = chance.choice("123456789") if chance.random() < 0.05 else "."
        if cell in stuck:
            player.ask("hint", f"{path}/hint", {"grid": "".join(grid)})
        grid[cell] = solution[cell] if grid[cell] == "." else grid[cell]
        player.ask("check", f"{path}/check", {"grid": "".join(grid)})
        grid[cell] = solution[cell]
        yield
    player.ask("finish", f"{path}/finish", {"grid": solution, "name": "Load Test"})
    player.ask("leaderboard", f"/leaderboard/{level}")


def crowd(port: int, puzzle: str, players: int, seconds: float) -> tuple[Log, Log]:
    playing, explaining, over = Log(), Log(), threading.Event()

    def play(seed: int) -> None:
        player, chance = Player(port, playing), random.Random(seed)
        while True:
            for _ in moves(player, chance):
                if over.wait(chance.uniform(0, MOST_THINKING_SECONDS)):
                    return

    def explain() -> None:
        visitor, chance = Player(port, explaining), random.Random(0)
        while not over.is_set():
            # Relabelled each time, since the site remembers its answers to slow puzzles.
            labels = str.maketrans("123456789", "".join(chance.sample("123456789", 9)))
            visitor.ask("explain", "/explain", {"puzzle": puzzle.translate(labels)})

    with ThreadPoolExecutor(players + 1) as pool:
        running = [pool.submit(explain), *(pool.submit(play, seed) for seed in range(players))]
        try:
            time.sleep(seconds)
        finally:
            over.set()
    for each in running:
        each.result()
    return playing, explaining


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("puzzle", type=sudokit.parse, help="a very hard 9x9 puzzle, on one line")
    parser.add_argument("--players", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--games", type=int, default=100, help="for each level, one after another")
    parser.add_argument("--database", metavar="URL", help="one to spare: the run's scores stay in it")
    options = parser.parse_args()
    with serving(options.database) as port:
        alone = one_by_one(port, options.games)
        alone.show("One player")
        playing, explaining = crowd(port, options.puzzle.line, options.players, options.seconds)
    playing.show(f"{options.players} players for {options.seconds:g} s")
    explaining.show("Meanwhile")
    slowest = max(alone.seconds(f"new game, {level}", 0.95) for level in sudokit.LEVELS[:-1])
    return int(bool(alone.failures() or playing.failures()) or slowest > TARGET_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
