"""What is timed, and the inputs that it is timed on."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import cycle, islice
from pathlib import Path

from measure import SUDOKIT, run

LEVELS = ("beginner", "easy", "medium", "hard", "expert")
COMMANDS = {"rate-se": ["rate", "--scale", "se"], "convert": ["convert", "--format", "rows"]}
# Puzzles in a large input, by feature and grid size: each should take a second or a few.
AMOUNTS = {
    "solve": {4: 50_000, 6: 50_000, 9: 1_000_000, 12: 2_000, 16: 100},
    "rate": {4: 10_000, 6: 5_000, 9: 5_000, 12: 100, 16: 10},
    "rate-se": {4: 20_000, 6: 10_000, 9: 10_000, 12: 30, 16: 5},
    "explain": {4: 300, 6: 200, 9: 100, 12: 10, 16: 3},
    "hint": {4: 1_000, 6: 500, 9: 500, 12: 100, 16: 20},
    "steps": {4: 100, 9: 10, 16: 2},
    "convert": {9: 300_000, 16: 3_000},
    "generate": {4: 20, 6: 10_000, 9: 30_000, 12: 100, 16: 5},
}
# How many different puzzles are made for the inputs of each size; a longer input repeats them.
DISTINCT = {4: 20, 6: 5_000, 9: 30_000, 12: 100, 16: 10}
# The same for other kinds of puzzle, which are made at level medium.
VARIANT_AMOUNTS = {
    "killer": {"solve": 4_000, "rate": 1_000, "explain": 20, "hint": 100, "generate": 100},
    "samurai": {"solve": 10_000, "rate": 1_000, "explain": 10, "hint": 50, "generate": 30},
    "thermo": {"solve": 4_000, "rate": 1_000, "explain": 20, "hint": 100, "generate": 20},
}
# A drawn grid lies, turned by so many degrees, on a sheet of this size and format.
PICTURES = {"screenshot": (0, (1080, 1920), "png"), "photo": (4, (3000, 4000), "jpg")}
GIVEN_SECONDS = 2.0


@dataclass(frozen=True)
class Case:
    """`wishes` are what `generate` is asked for: as the work, or to make the input if no `file` is.

    A case with `options` gives them to the command, and is timed through that alone.
    """

    feature: str
    label: str
    count: int
    wishes: Mapping[str, object] = field(default_factory=dict)
    file: Path | None = None
    options: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return f"{self.feature} {self.label}"


def cases(scale: float, files: list[tuple[str, Path]]) -> Iterator[Case]:
    def case(feature: str, label: str, count: float, **wishes: object) -> Case:
        return Case(feature, label, max(2, round(count * scale)), wishes)

    for feature, amounts in AMOUNTS.items():
        for size, count in amounts.items():
            # There are only a few dozen different minimal 4x4 puzzles.
            shrink = max(1, scale) if (feature, size) == ("generate", 4) else 1
            yield case(feature, f"{size}x{size}", count / shrink, size=size)
    for feature in ("explain", "hint"):
        yield case(feature, "expert", 100, level="expert")
    yield replace(case("explain", "short", 20, level="expert"), options=("--path=short",))
    for variant, counts in VARIANT_AMOUNTS.items():
        for feature, count in counts.items():
            yield case(feature, variant, count, variant=variant, level="medium")
    for level in LEVELS:
        yield case("generate", level, 500, level=level)
    for technique in ("x-wing", "swordfish"):
        yield case("generate", technique, 50, technique=technique)
    yield case("generate", "killer-any", 3_000, variant="killer")
    yield case("generate", "full", 1_000_000, full=True)
    yield case("book", "6x9", 200)
    for kind in ("pdf", "png", "svg"):
        yield case("dailies", kind, 365, format=kind)
    for kind in PICTURES:
        yield case("read", kind, 10)
    for feature, path in files:
        yield Case(feature, path.name, 0, file=path)


def flags(wishes: Mapping[str, object]) -> list[str]:
    return [f"--{name}" if value is True else f"--{name}={value}" for name, value in wishes.items()]


class Inputs:
    """Files of one-line puzzles in `folder`, new for each `seed`."""

    def __init__(self, folder: Path, seed: int, scale: float, timeout: float) -> None:
        self.folder, self.seed, self.scale, self.timeout = folder, seed, scale, timeout

    def file(self, case: Case, count: int) -> Path:
        """For pictures, a list of their files."""
        path = self.folder / f"input-{count}.txt"
        if case.feature == "read":
            path.write_text("".join(f"{picture}\n" for picture in self.pictures(case, count)))
            return path
        stock = case.file or self._generated(case)
        with stock.open() as source, path.open("w") as file:
            lines = (line.strip() for line in source if line.strip() and not line.startswith("#"))
            # A given file's labels would confuse the peers; a generated line's tag tells its boxes.
            puzzles = (line if line[0] == "{" else line.split()[0] for line in lines) if case.file else lines
            file.writelines(f"{puzzle}\n" for puzzle in islice(cycle(puzzles), count))
        return path

    def pictures(self, case: Case, count: int) -> list[Path]:
        from PIL import Image, ImageOps

        degrees, size, suffix = PICTURES[case.label]
        paths = [self.folder / f"picture-{number}.{suffix}" for number in range(count)]
        drawn = self.folder / "drawn.png"
        for seed, path in enumerate(paths, self.seed):
            if not path.exists():
                run([*SUDOKIT, "generate", f"--seed={seed}", "-o", drawn], self.timeout)
                grid = ImageOps.expand(Image.open(drawn).convert("RGB"), 80, "white")
                grid = grid.rotate(degrees, Image.Resampling.BICUBIC, fillcolor="white")
                ImageOps.pad(grid, size, color="grey").save(path)
        return paths

    def given_count(self, case: Case) -> int:
        """The given file, repeated until start-up is a small part of the time."""
        assert case.file
        with case.file.open() as file:
            length = sum(1 for line in file if line.strip() and not line.startswith("#"))
        command = [*SUDOKIT, *COMMANDS.get(case.feature, [case.feature]), "--jobs=1"]
        times = 1
        while (
            cpu := run([*command, self.file(case, times * length)], self.timeout).cpu
        ) < GIVEN_SECONDS * self.scale / 2:
            times *= max(2, min(10, int(GIVEN_SECONDS * self.scale / cpu)))
        return times * length

    def _generated(self, case: Case) -> Path:
        path = self.folder / f"stock-{case.label}.txt"
        if not path.exists():
            size = case.wishes.get("size")
            most = DISTINCT[size] if isinstance(size, int) else 100
            count = max(2, round(most * min(1, self.scale)))
            run(
                [*SUDOKIT, "generate", "-n", count, f"--seed={self.seed}", *flags(case.wishes), "-o", path],
                self.timeout,
            )
        return path
