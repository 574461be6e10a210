"""The ledger of a series: the canonical forms that its volumes have used."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

from sudokit.core.errors import SudokitError
from sudokit.files import is_stream, writable_target

KIND, VERSION = "sudokit-ledger", 1
# How a seed becomes puzzles. Volumes that don't say were chosen with no regard to clue counts or lessons.
CHOICE = 2
MOST_BYTES = 1 << 28
MOST_WAIT_SECONDS = 600


@dataclass(frozen=True)
class Ledger:
    volumes: list[dict[str, Any]]

    @property
    def forms(self) -> set[str]:
        return {form for volume in self.volumes for form in volume["puzzles"]}

    def forms_outside(self, number: int) -> set[str]:
        return Ledger(self.volumes[: number - 1] + self.volumes[number:]).forms

    def number_for(self, title: str, seed: int, remade: bool, asked: int | None) -> int:
        """Which volume a book is, from 1. A `remade` one is known by its title and seed, or by either."""
        if asked:
            if asked > len(self.volumes):
                raise SudokitError(f"the ledger has no volume {asked}{self._listing()}")
            return asked
        if not remade or not self.volumes:
            return len(self.volumes) + 1
        likeness = [(each.get("title") == title) + (each.get("seed") == seed) for each in self.volumes]
        best = max(likeness)
        if not best or likeness.count(best) > 1:
            raise SudokitError(
                "the book's title and seed don't tell which of the ledger's volumes it replaces."
                f" Name it with --replace-volume N{self._listing()}"
            )
        return likeness.index(best) + 1

    def title_of(self, number: int) -> str | None:
        """None for a volume that is still to come."""
        return str(self.volumes[number - 1].get("title", "")) if number <= len(self.volumes) else None

    def is_first_choice(self, number: int, seed: int) -> bool:
        """Whether this remakes a volume that was chosen the first way, and so must be, for its puzzles."""
        return any(
            each.get("seed") == seed and "choice" not in each for each in self.volumes[number - 1 : number]
        )

    def with_volume(self, number: int, title: str, seed: int, forms: Iterable[str]) -> bytes:
        """The new content of the file."""
        volume = {"title": title, "date": date.today().isoformat(), "seed": seed, "puzzles": list(forms)}
        if not self.is_first_choice(number, seed):
            volume = {"choice": CHOICE} | volume
        volumes = [*self.volumes[: number - 1], volume, *self.volumes[number:]]
        return (
            json.dumps({"format": KIND, "version": VERSION, "volumes": volumes}, indent=1) + "\n"
        ).encode()

    def _listing(self) -> str:
        return "".join(
            f"\n  volume {number}: {each.get('title')!r}, seed {each.get('seed')}, made on {each.get('date')}"
            for number, each in enumerate(self.volumes, 1)
        )


@contextmanager
def held(path: Path | None, say: Callable[[str], None]) -> Iterator[Ledger]:
    """The ledger, which no other run can read until the block ends. Without a `path` it is empty."""
    if path is None:
        yield Ledger([])
        return
    from filelock import FileLock, Timeout

    if is_stream(path):
        raise SudokitError(f"the ledger {path} must be an ordinary file")
    target = writable_target(path)
    lock = FileLock(target.with_name(f".{target.name}.lock"))
    try:
        lock.acquire(timeout=0.5)
    except Timeout:
        say(f"Waiting for another run to finish with {path}")
        try:
            lock.acquire(timeout=MOST_WAIT_SECONDS)
        except Timeout:
            raise SudokitError(f"another run has held {path} for {MOST_WAIT_SECONDS} seconds") from None
    try:
        yield _read(path) if target.exists() else Ledger([])
    finally:
        lock.release()


def _read(path: Path) -> Ledger:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise ValueError(f"it is over {MOST_BYTES:,} bytes")
        whole = json.loads(path.read_bytes())
        if not isinstance(whole, dict) or whole.get("format") != KIND:
            raise ValueError(f"its format is not {KIND!r}")
        version, volumes = whole.get("version"), whole.get("volumes")
        if type(version) is int and version > VERSION:
            raise SudokitError(
                f"{path} is a ledger of version {version}, and this release reads {VERSION}: upgrade Sudokit"
            )
        if version != VERSION or not isinstance(volumes, list) or not all(map(_is_volume, volumes)):
            raise ValueError("its version or its list of volumes is wrong")
    except (ValueError, RecursionError) as error:
        raise SudokitError(
            f"{path} is damaged or is not a ledger ({error}). Restore it, or name a new file"
        ) from error
    return Ledger(volumes)


def _is_volume(volume: object) -> bool:
    forms = volume.get("puzzles") if isinstance(volume, dict) else None
    return isinstance(forms, list) and all(isinstance(form, str) for form in forms)
