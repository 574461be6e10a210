"""Measures the picture reader on the newspaper photos of an outside set, and on rendered screenshots.

python benchmarks/pictures.py photos FOLDER       # with labels.csv, printed/ and with-entries/
python benchmarks/pictures.py screenshots FOLDER  # with the fonts of FACES somewhere below it
"""

import argparse
import csv
import io
import time
from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import median

from screenshots import SCREENS, THEMES, Screenshot, games

import sudokit
from sudokit.core.model.puzzle import Puzzle

# None is among the fonts of training/fonts.py.
FACES = (
    ("Lato-Regular.ttf", "Lato-Bold.ttf"),
    ("ClearSans-Regular.ttf", "ClearSans-Bold.ttf"),
    ("Manrope-Regular.ttf", "Manrope-ExtraBold.ttf"),
    ("Oxygen-Sans.ttf", "Oxygen-Sans-Bold.ttf"),
    ("Caladea-Regular.ttf", "Caladea-Bold.ttf"),
)


class Score:
    def __init__(self, is_verbose: bool) -> None:
        self.counts: Counter[str] = Counter()
        self.seconds: list[float] = []
        self.is_verbose = is_verbose

    def add(self, name: str, data: bytes, truth: Puzzle) -> None:
        began = time.process_time()
        try:
            (read,) = sudokit.read(data)
        except sudokit.SudokitError as error:
            read, fault = Puzzle(truth.geometry, bytes(truth.size**2)), str(error)
        else:
            fault = ""
        self.seconds.append(time.process_time() - began)
        cells = list(zip(truth.geometry.cells, _cells(truth), _cells(read), strict=False))
        wrong = [(cell, true, got) for cell, true, got in cells if true[:2] != got[:2]]
        marks = sum(true[2].bit_count() for _, true, _ in cells)
        slips = sum((true[2] ^ got[2]).bit_count() for _, true, got in cells)
        doubtful = read.doubtful or ()
        self.counts.update(
            grids=1, right=not wrong, whole=not wrong and not slips, refused=bool(fault),
            silent=bool(wrong and not fault and not doubtful), cells=len(cells), wrong=len(wrong),
            doubtful=len(doubtful), flagged=sum(cell in doubtful for cell, _, _ in wrong),
            marks=marks, slips=slips,
        )  # fmt: skip
        if self.is_verbose and (wrong or slips):
            said = [f"{cell}{'?' * (cell in doubtful)} {true[:2]}>{got[:2]}" for cell, true, got in wrong]
            print(f"  {name}: {fault or ', '.join(said[:6])}; {len(wrong)} cells, {slips} marks")

    def report(self, title: str) -> None:
        n = self.counts
        print(f"{title}: {n['right']} of {n['grids']} grids right, {n['refused']} refused")
        print(f"  {n['silent']} grids wrong without a doubtful cell")
        print(f"  {1 - n['wrong'] / n['cells']:.2%} of cells right, as given, entry or empty")
        print(f"  {n['doubtful']} cells doubtful, among them {n['flagged']} of the {n['wrong']} wrong ones")
        if n["marks"]:
            print(f"  {n['slips']} marks lost or made up, against {n['marks']:,}")
            print(f"  {n['whole']} grids right to the last mark")
        later = self.seconds[1:]  # the first loads the libraries
        print(f"  CPU time: median {median(later):.2f} s, most {max(later):.2f} s")


def _cells(puzzle: Puzzle) -> Iterator[tuple[int, int, int]]:
    nothing = bytes(puzzle.size**2)
    return zip(puzzle.givens, puzzle.entries or nothing, puzzle.marks or nothing, strict=True)


def labelled(folder: Path, kind: str) -> list[tuple[Path, Puzzle]]:
    """The photos of one subfolder, by name."""
    with (folder / "labels.csv").open() as file:
        rows = sorted(
            (row for row in csv.DictReader(file) if row["file"].startswith(kind)), key=lambda row: row["file"]
        )
    return [(folder / row["file"], _truth(row["givens"], row["all_digits"] or row["givens"])) for row in rows]


def _truth(givens: str, digits: str) -> Puzzle:
    start, end = Puzzle.from_line(givens), Puzzle.from_line(digits)
    entries = bytes(0 if given else digit for given, digit in zip(start.givens, end.givens, strict=True))
    return Puzzle(start.geometry, start.givens, entries)


def measure_photos(folder: Path, halves: list[int], is_verbose: bool) -> None:
    for kind in "printed", "with-entries":
        for half in halves:
            score = Score(is_verbose)
            for path, truth in labelled(folder, kind)[half - 1 :: 2]:
                score.add(path.name, path.read_bytes(), truth)
            score.report(f"{kind}, half {half}")


def rendered(fonts: Path, seed: int) -> Iterator[tuple[str, bytes, Puzzle]]:
    """A fifth are JPEG files, as a messenger passes them on."""
    random = Random(seed)
    faces = [(next(fonts.rglob(regular)), next(fonts.rglob(bold))) for regular, bold in FACES]
    for number, (game, theme) in enumerate(zip(games(seed), cycle(THEMES))):
        face, screen, file = random.choice(faces), random.choice(SCREENS), io.BytesIO()
        kind = "JPEG" if random.random() < 0.2 else "PNG"
        Screenshot(game, THEMES[theme], face, screen, random.getrandbits(32)).image.save(
            file, kind, quality=85, compress_level=1
        )
        yield f"{number}-{theme}-{face[0].stem}-{screen[0]}.{kind.lower()}", file.getvalue(), game


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=("photos", "screenshots"))
    parser.add_argument("folder", type=Path)
    parser.add_argument("--halves", type=int, nargs="+", default=[1, 2], help="odd or even photos, by name")
    parser.add_argument("-n", type=int, default=300, help="screenshots")
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("-v", "--verbose", action="store_true", help="list what was misread")
    asked = parser.parse_args()
    if asked.what == "photos":
        measure_photos(asked.folder, asked.halves, asked.verbose)
        return
    score = Score(asked.verbose)
    for shot in islice(rendered(asked.folder, asked.seed), asked.n):
        score.add(*shot)
    score.report("screenshots")


if __name__ == "__main__":
    main()
