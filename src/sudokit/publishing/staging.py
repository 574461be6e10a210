"""Writes several files so that a failed run changes none of them."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

from sudokit.core.errors import SudokitError
from sudokit.files import create_draft, draft_beside, is_stream, writable_target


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


class Staging:
    """Files wait as drafts beside their targets, and take their places, in order, if the block ends well.

    `inputs` are the files that the run reads, which it must not replace.
    """

    def __init__(self, inputs: Iterable[Path]) -> None:
        self.inputs = {os.path.realpath(path) for path in inputs}
        self.drafts: dict[Path, Path] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        try:
            for target, draft in self.drafts.items() if failure is None else ():
                draft.replace(target)
        finally:
            for draft in self.drafts.values():
                draft.unlink(missing_ok=True)

    def target(self, path: Path) -> Path:
        """The file that `path` leads to, if it may be replaced."""
        target = writable_target(path)
        if str(target) in self.inputs or target in self.drafts:
            raise SudokitError(f"can't write {path}: the book also uses that file for something else")
        if is_stream(target):
            raise SudokitError(f"can't write {path}: it is not an ordinary file")
        return target

    def add(self, path: Path, content: bytes) -> None:
        target = self.target(path)
        draft = self.drafts[target] = draft_beside(target)
        with create_draft(draft, target) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
