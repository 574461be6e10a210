"""Prints how well `difficulty` agrees with people's times and a publisher's labels (Spearman).

python benchmarks/correlation.py FOLDER

FOLDER holds sudoku-org-uk.csv, cloud-sudoku.csv and nyt-labels.csv. A missed target exits with 1.
"""

import argparse
import csv
import sys
from pathlib import Path
from statistics import median
from typing import NamedTuple

import sudokit
from sudokit.calibration.fit import agreement, cross_validate, spearman
from sudokit.calibration.samples import Source, read_source
from sudokit.grader.rules import Rules, load_rules

FILES = {"newspaper": "sudoku-org-uk.csv", "app": "cloud-sudoku.csv"}


class Figure(NamedTuple):
    """`held_out` is for weights that never saw the puzzle; `in_use` for those in the rules."""

    name: str
    target: float
    held_out: float
    in_use: float


def figures(folder: Path, rules: Rules) -> list[Figure]:
    sources = [read_source(folder / name, rules) for name in FILES.values()]
    daily, cloud = cross_validate(sources, rules, fresh=True)
    daily_now, cloud_now = map(agreement, sources)
    newspaper, app = cross_validate(sources, rules, fresh=True, refit=True)
    own = [read_source(folder / name, rules.for_players(players)) for players, name in FILES.items()]
    newspaper_now, app_now = map(agreement, own)
    with (folder / "nyt-labels.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    labels = [("easy", "medium", "hard").index(row["label"]) for row in rows]
    times = spearman([sudokit.rate(row["puzzle"], rules=rules).difficulty for row in rows], labels)
    # Three labels tie so many puzzles that even a perfect order stays below 1.
    ceiling = spearman(range(len(labels)), sorted(labels))
    return [
        Figure("sudoku.org.uk", 0.96, daily.overall, daily_now.overall),
        Figure("  within its labels", 0.78, daily.within_labels or 0, daily_now.within_labels or 0),
        Figure("Cloud Sudoku", 0.70, cloud.overall, cloud_now.overall),
        Figure(f"New York Times (ceiling {ceiling:.3f})", 0.92, times, times),
        Figure(f"newspaper (minutes x{scale(own[0]):.2f})", 0.965, newspaper.overall, newspaper_now.overall),
        Figure(f"app (minutes x{scale(own[1]):.2f})", cloud.overall, app.overall, app_now.overall),
    ]


def scale(source: Source) -> float:
    """The median of the rated minutes over the real ones."""
    return median(sample.rated.rating.minutes / sample.minutes for sample in source.samples)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--rules")
    asked = parser.parse_args()
    found = figures(asked.folder, load_rules(asked.rules))
    print(f"{'':32}target  held out  in use")
    for name, target, held_out, in_use in found:
        print(f"{name:32}{target:6.4f}{held_out:10.4f}{in_use:8.4f}{'  missed' if held_out < target else ''}")
    return int(any(figure.held_out < figure.target for figure in found))


if __name__ == "__main__":
    sys.exit(main())
