"""A set of files in a folder, which replaces the set made there before and touches nothing else.

A hidden list of checksums, in the format of `sha256sum`, tells our files from the user's.
"""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from hashlib import file_digest, sha256
from pathlib import Path
from typing import Self

from sudokit.core.errors import SudokitError
from sudokit.files import atomic_write, create_draft, draft_beside, put_in_place, writable_target
from sudokit.messages.phrases import shortlist

MOST_NAMED = 5


@contextmanager
def made_folder(folder: Path) -> Iterator[None]:
    """The folder, made if need be and taken away again if the block fails."""
    if folder.exists() and not folder.is_dir():
        raise SudokitError(f"can't write into {folder}: it is not a folder")
    new = [each for each in (folder, *folder.parents) if not each.exists()]
    folder.mkdir(parents=True, exist_ok=True)
    try:
        yield
    except BaseException:
        for each in new:
            with suppress(OSError):
                each.rmdir()
        raise


class OutputFolder:
    """Files wait as drafts until `commit`; those still waiting when a `with` block ends are dropped.

    `names` is a pattern for the names that a set of this `kind` may have. `in_use` are the run's other files.
    """

    def __init__(self, folder: Path, kind: str, names: str, in_use: Iterable[Path] = ()) -> None:
        self.folder, self.record = folder, folder / f".sudokit-{kind}.sha256"
        self.in_use = {os.path.realpath(path) for path in in_use}
        self.drafts: dict[str, tuple[Path, str]] = {}
        # A name has two checksums if a run was killed while it replaced that file.
        self.earlier: dict[str, set[str]] = {}
        for line in self.record.read_text("ascii", "replace").splitlines() if self.record.is_file() else ():
            checksum, _, name = line.partition("  ")
            if re.fullmatch(names, name):
                self.earlier.setdefault(name, set()).add(checksum)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for draft, _checksum in self.drafts.values():
            draft.unlink(missing_ok=True)
        self.drafts.clear()

    def require_free(self, names: Iterable[str]) -> None:
        """Refuses unless each of these is absent, or ours and as we left it."""
        taken = []
        for name in names:
            path = self.folder / name
            if os.path.realpath(path) in self.in_use:
                raise SudokitError(f"can't write {path}: this run also uses that file for something else")
            if os.path.lexists(path) and not self._is_ours(name):
                taken.append(name)
            else:
                writable_target(path)
        if taken:
            raise SudokitError(
                f"won't replace {shortlist(taken, most=MOST_NAMED)} in {self.folder}: not on record as made"
                " by Sudokit, or changed since. Move or delete what is there, or choose another folder"
            )

    def add(self, name: str, content: bytes) -> None:
        target = self.folder / name
        draft = draft_beside(target)
        self.drafts[name] = draft, sha256(content).hexdigest()
        with create_draft(draft, target) as file:
            file.write(content)

    def commit(self, extend: bool = False) -> list[Path]:
        """Puts the drafts in place of the earlier set or, with `extend`, beside it.

        Gives the files of the earlier set that stay, because they were changed or are in use.
        """
        self.require_free(self.drafts)
        lines = "".join(f"{checksum}  {name}\n" for name, (_, checksum) in self.drafts.items()).encode()
        with self.record.open("ab") as record:
            record.write(lines)
            record.flush()
            os.fsync(record.fileno())
        for name, (draft, _) in self.drafts.items():
            put_in_place(draft.open("ab"), self.folder / name)
        if extend:
            return []
        kept = [
            self.folder / name for name in self.earlier if name not in self.drafts and not self._remove(name)
        ]
        self.earlier.clear()
        with atomic_write(self.record) as record:
            record.write(lines)
        return kept

    def _is_ours(self, name: str) -> bool:
        path = self.folder / name
        if name not in self.earlier or path.is_symlink() or not path.is_file():
            return False
        with path.open("rb") as file:
            return file_digest(file, sha256).hexdigest() in self.earlier[name]

    def _remove(self, name: str) -> bool:
        """Whether it is gone."""
        path = self.folder / name
        if self._is_ours(name) and os.path.realpath(path) not in self.in_use:
            path.unlink()
            if path.parent != self.folder:
                with suppress(OSError):  # it holds more
                    path.parent.rmdir()
        return not os.path.lexists(path)
