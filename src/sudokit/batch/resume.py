"""A batch's output file, which an interrupted run can take up again.

Output grows in FILE.partial, and FILE.resume says how much of it is sound and what made it. FILE itself is
replaced only at the end.
"""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from time import monotonic
from typing import BinaryIO

from sudokit.core.errors import SudokitError
from sudokit.files import create_draft, writable_target

FORMAT = 1
CHECKPOINT_SECONDS = 0.25


@dataclass(slots=True)
class Tally:
    """How far a batch has come: puzzles done, those of them with no answer, and bytes written."""

    done: int = 0
    failed: int = 0
    written: int = 0
    seed: int | None = None


class ResumableFile:
    """`origin` names all that decides the output, such as the input's hash; None if that can't be known."""

    def __init__(self, path: str, origin: Callable[[], dict[str, str]] | None) -> None:
        self.target = writable_target(path)
        self.partial = Path(f"{self.target}.partial")
        self.note = Path(f"{self.target}.resume")
        self.origin = origin
        self.saved = monotonic()

    def earlier_tally(self) -> Tally | None:
        """Where an interrupted run stopped, if there was one. Raises if this run would not continue it."""
        if self.origin is None:
            raise SudokitError("--resume needs the input to be a file")
        if not self.note.exists():
            return None
        advice = "run without --resume to start again"
        try:
            note = json.loads(self.note.read_bytes())
            tally, origin = Tally(**note["tally"]), dict(note["origin"])
            if note["format"] != FORMAT or not 0 <= tally.written <= self.partial.stat().st_size:
                raise ValueError
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise SudokitError(f"can't resume: {self.note} or {self.partial} is damaged; {advice}") from error
        if changed := [name for name, value in self.origin().items() if origin.get(name) != value]:
            raise SudokitError(f"can't resume: the {' and '.join(changed)} changed; {advice}")
        return tally

    @contextmanager
    def writing(self, tally: Tally) -> Iterator[BinaryIO]:
        if not tally.done:
            self.note.unlink(missing_ok=True)
            self.partial.unlink(missing_ok=True)
        with self.partial.open("r+b") if tally.done else create_draft(self.partial, self.target) as file:
            identity = os.fstat(file.fileno())
            file.truncate(file.seek(tally.written))
            try:
                yield file
            except BaseException:
                if not self.note.exists() and self._is_ours(identity):
                    file.close()
                    self.partial.unlink()
                raise
        if not self._is_ours(identity):
            raise SudokitError(f"another run is writing {self.target}")
        self.partial.replace(self.target)
        self.note.unlink(missing_ok=True)

    def checkpoint(self, file: BinaryIO, tally: Tally) -> None:
        if self.origin is None or monotonic() - self.saved < CHECKPOINT_SECONDS:
            return
        file.flush()
        if self._is_ours(os.fstat(file.fileno())):
            # A fixed name, unlike `atomic_write`'s, so that a kill at this moment leaves nothing for good.
            draft = Path(f"{self.note}.new")
            draft.write_text(json.dumps({"format": FORMAT, "origin": self.origin(), "tally": asdict(tally)}))
            draft.replace(self.note)
        self.saved = monotonic()

    def _is_ours(self, identity: os.stat_result) -> bool:
        return self.partial.exists() and os.path.samestat(identity, self.partial.stat())
