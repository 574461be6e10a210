"""Times each feature through each interface, beside any peers, and prints Markdown tables.

    python benchmarks/run.py --only 'solve 9x9' --scale 0.2
    python benchmarks/run.py --file rate-se=mixed.txt --only mixed \\
        --peer 'rate-se (9x9|mixed)' forge 'forge --allow-uniqueness'
    python benchmarks/run.py --only 'generate 9x9' --peer 'generate 9x9' qqwing 'qqwing --generate {n}'

A row's name is "FEATURE INPUT INTERFACE", as `--list` shows. A peer reads the puzzles, one a line, from
standard input or from `{input}`; `{n}` is their number. Like Sudokit, it writes to a file.
Inputs are generated afresh unless `--seed` is given.
"""

import argparse
import json
import platform
import re
import secrets
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from cases import AMOUNTS, COMMANDS, Case, Inputs, cases, flags
from measure import ON_ONE_CORE, SUDOKIT, Cost, Failed, percentile, run
from website import request_times

CALLS = Path(__file__).with_name("calls.py")
MOST_CALLS = 300
COLD_RUNS = 5
ROUTES = {
    "rate": "/rate",
    "rate-se": "/rate",
    "explain": "/explain",
    "hint": "/hint",
    "generate": "/games",
    "read": "/picture",
}
SCALING = (
    "solve 9x9",
    "rate 9x9",
    "rate-se 9x9",
    "solve killer",
    "rate killer",
    "rate samurai",
    "generate 9x9",
    "generate hard",
    "generate full",
    "generate killer-any",
    "explain 9x9",
    "book 6x9",
)
SPEED_COLUMNS = ("Work", "Interface", "Puzzles", "A second", "Time", "Peers, a second", "Ratio to best")
SCALING_COLUMNS = ("Work", "Puzzles", "Two cores to one", "Time at 10x", "Peak MB", "Peak MB at 10x")


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def latency(seconds: list[float]) -> str:
    median, slow = (figure(1000 * percentile(seconds, share)) for share in (0.5, 0.95))
    return f"median {median} ms, p95 {slow} ms"


class Bench:
    def __init__(self, options: argparse.Namespace, folder: Path) -> None:
        self.options, self.folder = options, folder
        self.inputs = Inputs(folder, options.seed, options.scale, options.timeout)
        self.peer_rates: dict[tuple[str, str], float | str] = {}

    def interfaces(self, case: Case) -> list[str]:
        if case.feature in ("book", "dailies") or case.options:
            return ["command"]
        if case.feature == "read":
            return ["cold", "call", "site"]
        found = ["command", "json", "cold", "call"]
        if case.feature not in ("hint", "steps"):
            found.append("batch")
        # The site deals games by level only.
        is_plain = case.label == "9x9" and case.feature != "generate"
        is_dealt = case.feature != "generate" or "variant" not in case.wishes
        if case.feature in ROUTES and is_dealt and (is_plain or "level" in case.wishes):
            found.append("site")
        return [each for each in found if (case.feature, each) != ("convert", "json")]

    def command(self, case: Case, count: int, *more: str) -> Cost:
        seed, out = f"--seed={self.options.seed}", self.folder / "out.txt"
        if case.feature == "book":
            work = ["book", "-n", str(max(4, count)), "--levels=easy,medium,hard,expert", "--trim=6x9", seed]
            out = self.folder / "book"
        elif case.feature == "dailies":
            work, out = ["dailies", "-n", str(count), seed, *flags(case.wishes)], self.folder / "dailies"
        elif case.feature == "generate":
            work = ["generate", "-n", str(count), seed, *flags(case.wishes)]
        elif case.feature == "read":
            work = ["convert", str(self.inputs.pictures(case, 1)[0])]
        else:
            work = [*COMMANDS.get(case.feature, [case.feature]), str(self.inputs.file(case, count))]
            out = out.with_suffix(".html") if case.feature == "explain" and count == 1 else out
        # A book's typesetter has threads of its own.
        pinned = ON_ONE_CORE if "--jobs=1" in more else ()
        return run([*pinned, *SUDOKIT, *work, *case.options, "-o", out, *more], self.options.timeout)

    def python(self, case: Case, interface: str, count: int) -> list[float]:
        wishes = json.dumps({**case.wishes, "seed": self.options.seed})
        argument = wishes if case.feature == "generate" else self.inputs.file(case, count)
        out = self.folder / "times.json"
        run(
            [sys.executable, CALLS, interface, case.feature, count, argument],
            self.options.timeout,
            stdout=out,
        )
        return list(json.loads(out.read_text()))

    def bodies(self, case: Case, count: int) -> list[object]:
        if case.feature == "read":
            return [path.read_bytes() for path in self.inputs.pictures(case, count)]
        if case.feature == "generate":
            return [dict(case.wishes)] * count
        scale: dict[str, object] = {"scale": "se"} if case.feature == "rate-se" else {}
        return [{"puzzle": line, **scale} for line in self.inputs.file(case, count).read_text().splitlines()]

    def speed_row(self, case: Case, interface: str) -> list[str]:
        count = min(case.count, MOST_CALLS) if interface in ("call", "site") else case.count
        if interface == "cold":
            walls = [self.command(case, 1, "--jobs=1").wall for _ in range(COLD_RUNS)]
            return ["1", "", f"{percentile(walls, 0.5):.3f} s wall", "", ""]
        if interface == "site":
            walls = request_times(ROUTES[case.feature], self.bodies(case, count))
            return [f"{len(walls):,}", "", f"{latency(walls)} wall", "", ""]
        if interface in ("call", "batch"):
            seconds = self.python(case, interface, count)
        else:
            more = ["--jobs=1", *(["--json"] if interface == "json" else [])]
            seconds = [min(self.command(case, count, *more).cpu for _ in range(self.options.repeat))]
        rate = count / sum(seconds)
        time = latency(seconds) if interface == "call" else f"{sum(seconds):.2f} s"
        peers = dict(self.peers(case))
        best = max((each for each in peers.values() if isinstance(each, float)), default=0)
        shown = "; ".join(
            f"{name} {each if isinstance(each, str) else figure(each)}" for name, each in peers.items()
        )
        return [f"{count:,}", figure(rate), time, shown, f"{rate / best:.2f}x" if best else ""]

    def peers(self, case: Case) -> Iterator[tuple[str, float | str]]:
        for pattern, name, template in self.options.peer:
            if re.search(pattern, case.name):
                if (case.name, name) not in self.peer_rates:
                    self.peer_rates[case.name, name] = self._peer_rate(case, template)
                yield name, self.peer_rates[case.name, name]

    def _peer_rate(self, case: Case, template: str) -> float | str:
        """A peer that generates may be far slower, so it is asked for only as many as take it a while."""
        reads = case.feature not in ("generate", "book", "dailies")
        path = self.inputs.file(case, case.count) if reads else None
        count = case.count if reads else min(case.count, 10)
        try:
            while True:
                words = [
                    w.replace("{input}", str(path)).replace("{n}", str(count)) for w in shlex.split(template)
                ]
                out = self.folder / "peer.txt"
                cpu = min(run(words, self.options.timeout, path, out).cpu for _ in range(self.options.repeat))
                if count == case.count or cpu > self.options.scale:
                    return count / cpu
                count = min(case.count, count * 5)
        except Failed as failure:
            return f"failed ({failure})"

    def scaling_row(self, case: Case, _: str) -> list[str]:
        one, two = (
            min(self.command(case, case.count, f"--jobs={jobs}") for _ in range(self.options.repeat))
            for jobs in (1, 2)
        )
        # The tenth is the usual size for a batch, whose case is already large, but not for a book.
        other = self.command(
            case, case.count * 10 if case.feature == "book" else max(1, case.count // 10), "--jobs=2"
        )
        small, large = (two, other) if case.feature == "book" else (other, two)
        ratios = f"{one.wall / two.wall:.2f}x", f"{large.cpu / small.cpu:.1f}x"
        return [f"{case.count:,}", *ratios, figure(small.megabytes), figure(large.megabytes)]

    def table(
        self,
        columns: tuple[str, ...],
        rows: list[tuple[Case, str]],
        measure: Callable[[Case, str], list[str]],
    ) -> bool:
        """Whether every row gave its figures."""
        if rows:
            print(f"\n| {' | '.join(columns)} |\n|{'---|' * len(columns)}")
        is_whole, counts = True, dict[str, int]()
        for case, interface in rows:
            start = [case.name] if interface == "scaling" else [case.name, interface]
            try:
                if case.file and case.name not in counts:
                    counts[case.name] = self.inputs.given_count(case)
                cells = measure(replace(case, count=counts.get(case.name, case.count)), interface)
            except Failed as failure:
                is_whole, cells = False, [f"failed ({failure})".replace("|", "/")]
            print(f"| {' | '.join(start + cells + [''] * (len(columns) - len(start + cells)))} |", flush=True)
        return is_whole


def given_file(text: str) -> tuple[str, Path]:
    feature, _, name = text.partition("=")
    if feature not in AMOUNTS or feature == "generate" or not Path(name).is_file():
        raise argparse.ArgumentTypeError(f"{text!r} is not a feature that reads, `=`, and a file")
    return feature, Path(name)


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("--only", default="", metavar="REGEX", help="the rows whose names match")
    add("--skip", default="(?!)", metavar="REGEX", help="but not these")
    add("--list", action="store_true", help="print the rows' names")
    add("--scale", type=float, default=1.0, help="multiplies the size of every input")
    add("--repeat", type=int, default=1, metavar="N", help="take the best of N runs of a command")
    add("--seed", type=int, default=secrets.randbits(32))
    add("--timeout", type=float, default=300, metavar="SECONDS", help="for one command")
    add("--file", type=given_file, action="append", default=[], metavar="FEATURE=FILE", help="more rows")
    add("--peer", nargs=3, action="append", default=[], metavar=("REGEX", "NAME", "COMMAND"))
    return parser.parse_args()


def main() -> int:
    options = parse_options()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(options, Path(folder))
        rows = [
            (case, interface)
            for case in cases(options.scale, options.file)
            for interface in bench.interfaces(case) + ["scaling"] * (case.name in SCALING)
            if re.search(options.only, name := f"{case.name} {interface}")
            and not re.search(options.skip, name)
        ]
        if options.list:
            print("\n".join(f"{case.name} {interface}" for case, interface in rows))
            return 0
        version = subprocess.check_output([*SUDOKIT, "--version"], text=True).strip()
        print(f"{version}, Python {platform.python_version()}, {platform.machine()}, seed {options.seed}.")
        print("Rates are per CPU second on one core; a command's include its start-up.")
        speed = bench.table(SPEED_COLUMNS, [row for row in rows if row[1] != "scaling"], bench.speed_row)
        scaling = bench.table(
            SCALING_COLUMNS, [row for row in rows if row[1] == "scaling"], bench.scaling_row
        )
    return 0 if speed and scaling else 1


if __name__ == "__main__":
    sys.exit(main())
