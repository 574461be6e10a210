"""A batch's output file, which an interrupted run can take up again.

Output waits in memory until the first checkpoint, and then grows in FILE.partial. FILE.resume has a line
that says what is making it, then a line for each checkpoint. FILE itself is replaced only at the end.
"""

import json
import os
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from io import BytesIO
from pathlib import Path
from time import monotonic
from typing import BinaryIO, Self
from zlib import crc32

from sudokit.core.errors import SudokitError
from sudokit.files import create_draft, put_in_place, signals_held, writable_target

CHECKPOINT_SECONDS = 0.25
READ_BYTES = 1 << 20
_JOURNAL_START = b'{"version": '


@dataclass
class Tally:
    """How far a batch has come: puzzles done, those of them with no answer, bytes written and their CRC.

    The rest is for the generator: its seed, its latest chunk, and the `forms` since the last checkpoint.
    """

    done: int = 0
    failed: int = 0
    written: int = 0
    checksum: int = 0
    seed: int | None = None
    chunk: int = 0
    forms: list[str] = field(default_factory=list)


class ResumableFile:
    """`origin` names all that decides the output: first the version, then such as the input's hash."""

    def __init__(self, path: str, origin: Callable[[], dict[str, str]]) -> None:
        self.target = writable_target(path)
        self.partial = Path(f"{self.target}.partial")
        self.journal = Path(f"{self.target}.resume")
        self.origin = origin
        self.file: BinaryIO = BytesIO()
        self.journaled = 0
        self.saved = monotonic()
        self.advice = f"delete {self.partial} to start again"

    def earlier_tally(self, resumes: bool) -> Tally | None:
        """Where an interrupted run stopped, if there was one. Raises unless this run continues it."""
        if not self.partial.exists():
            if self.journal.exists() and not self._has_journal():
                raise SudokitError(f"can't write {self.target}: {self.journal} is in the way; move it")
            return None
        if not self.journal.exists():
            raise SudokitError(f"can't write {self.target}: {self.partial} is in the way; move it")
        if not resumes:
            raise SudokitError(
                f"an earlier run to {self.target} is unfinished: add --resume to go on, or {self.advice}"
            )
        try:
            [last] = deque(self.checkpoints(), maxlen=1)
            if self._checksum(last.written) != last.checksum:
                raise ValueError
        except (OSError, ValueError, TypeError) as error:
            raise SudokitError(
                f"can't resume: {self.journal} or {self.partial} is damaged; {self.advice}"
            ) from error
        return replace(last, forms=[])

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
                    raise SudokitError(f"can't resume: the {' and '.join(changed)} changed; {self.advice}")

    @contextmanager
    def writing(self, tally: Tally) -> Iterator[Self]:
        if self.journaled:
            os.truncate(self.journal, self.journaled)
            self.file = self.partial.open("r+b")
            self.file.truncate(self.file.seek(tally.written))
        try:
            yield self
            with signals_held():
                self._finish(tally)
        finally:
            self.file.close()

    def write(self, data: bytes) -> None:
        self.file.write(data)

    def flush(self) -> None:
        self.file.flush()

    def checkpoint(self, tally: Tally) -> None:
        if tally.written and monotonic() - self.saved >= CHECKPOINT_SECONDS:
            with signals_held():
                self._save(tally)

    def _save(self, tally: Tally) -> None:
        self._move_to_disk()
        entries = [vars(tally)] if self.journaled else [self.origin(), vars(tally)]
        with self.journal.open("ab" if self.journaled else "wb") as journal:
            self.journaled += journal.write("".join(f"{json.dumps(entry)}\n" for entry in entries).encode())
        tally.forms.clear()
        self.saved = monotonic()

    def _finish(self, tally: Tally) -> None:
        self._move_to_disk()
        try:
            put_in_place(self.file, self.target)
        except OSError as error:
            self.file = self.partial.open("rb")
            self._save(tally)
            raise SudokitError(
                f"can't write {self.target}: {error.strerror}; the work is kept, and --resume tries again"
            ) from error
        self.journal.unlink(missing_ok=True)

    def _move_to_disk(self) -> None:
        if isinstance(waiting := self.file, BytesIO):
            self.file = create_draft(self.partial, self.target)
            try:
                self.file.write(waiting.getvalue())
                self.file.flush()
            except OSError:
                self.partial.unlink()
                raise
        self.file.flush()
        if not (
            self.partial.exists() and os.path.samestat(os.fstat(self.file.fileno()), self.partial.stat())
        ):
            raise SudokitError(f"{self.partial} was removed, or another run is writing {self.target}")

    def _has_journal(self) -> bool:
        with self.journal.open("rb") as file:
            return file.read(len(_JOURNAL_START)) == _JOURNAL_START

    def _checksum(self, length: int) -> int | None:
        """Of the partial file's first bytes; None if it has fewer."""
        checksum = 0
        with self.partial.open("rb") as file:
            while length > 0 and (block := file.read(min(length, READ_BYTES))):
                checksum, length = crc32(block, checksum), length - len(block)
        return None if length else checksum

    def _changes(self, earlier: dict[str, str]) -> list[str]:
        return [name for name, value in self.origin().items() if earlier.get(name) != value]
