"""A batch's output file, which an interrupted run can take up again.

Output grows in FILE.partial. FILE.resume has a line that says what is making it, then a line for each
checkpoint. FILE itself is replaced only at the end.
"""

import json
import os
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from time import monotonic
from typing import BinaryIO

from sudokit.core.errors import SudokitError
from sudokit.files import create_draft, writable_target

CHECKPOINT_SECONDS = 0.25
_ADVICE = "run without --resume to start again"


@dataclass
class Tally:
    """How far a batch has come: puzzles done, those of them with no answer, and bytes written.

    The rest is for the generator: its seed, its latest chunk, and the `forms` since the last checkpoint.
    """

    done: int = 0
    failed: int = 0
    written: int = 0
    seed: int | None = None
    chunk: int = 0
    forms: list[str] = field(default_factory=list)


class ResumableFile:
    """`origin` names all that decides the output, such as the version and the input's hash."""

    def __init__(self, path: str, origin: Callable[[], dict[str, str]]) -> None:
        self.target = writable_target(path)
        self.partial = Path(f"{self.target}.partial")
        self.journal = Path(f"{self.target}.resume")
        self.origin = origin
        self.journaled = 0
        self.saved = monotonic()

    def earlier_tally(self) -> Tally | None:
        """Where an interrupted run stopped, if there was one. Raises if this run would not continue it."""
        if not self.journal.exists():
            return None
        try:
            if not (last := deque(self.checkpoints(), maxlen=1)):
                return None
            if not 0 <= last[0].written <= self.partial.stat().st_size:
                raise ValueError
        except (OSError, ValueError, TypeError) as error:
            raise SudokitError(
                f"can't resume: {self.journal} or {self.partial} is damaged; {_ADVICE}"
            ) from error
        return replace(last[0], forms=[])

    def checkpoints(self) -> Iterator[Tally]:
        """Those of the interrupted run, without a last one that was cut short."""
        with self.journal.open("rb") as file:
            for number, line in enumerate(file):
                if not line.endswith(b"\n"):
                    return
                if number:
                    self.journaled = max(self.journaled, file.tell())
                    yield Tally(**json.loads(line))
                elif changed := self._changes(dict(json.loads(line))):
                    raise SudokitError(f"can't resume: the {' and '.join(changed)} changed; {_ADVICE}")

    @contextmanager
    def writing(self, tally: Tally) -> Iterator[BinaryIO]:
        if self.journaled:
            os.truncate(self.journal, self.journaled)
        else:
            self.journal.unlink(missing_ok=True)
            self.partial.unlink(missing_ok=True)
        with self.partial.open("r+b") if self.journaled else create_draft(self.partial, self.target) as file:
            identity = os.fstat(file.fileno())
            file.truncate(file.seek(tally.written))
            try:
                yield file
            except BaseException:
                if not self.journaled and self._is_ours(identity):
                    try:
                        file.close()
                    finally:
                        self.partial.unlink()
                raise
        self._require_ours(identity)
        self.journal.unlink(missing_ok=True)
        self.partial.replace(self.target)

    def checkpoint(self, file: BinaryIO, tally: Tally) -> None:
        if monotonic() - self.saved < CHECKPOINT_SECONDS:
            return
        file.flush()
        self._require_ours(os.fstat(file.fileno()))
        entries = [vars(tally)] if self.journaled else [self.origin(), vars(tally)]
        with self.journal.open("ab") as journal:
            self.journaled += journal.write("".join(f"{json.dumps(entry)}\n" for entry in entries).encode())
        tally.forms.clear()
        self.saved = monotonic()

    def _changes(self, earlier: dict[str, str]) -> list[str]:
        return [name for name, value in self.origin().items() if earlier.get(name) != value]

    def _is_ours(self, identity: os.stat_result) -> bool:
        return self.partial.exists() and os.path.samestat(identity, self.partial.stat())

    def _require_ours(self, identity: os.stat_result) -> None:
        if not self._is_ours(identity):
            raise SudokitError(f"{self.partial} was removed, or another run is writing {self.target}")
