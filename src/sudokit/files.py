"""Writes files so that a failed run leaves the old one whole."""

import errno
import os
import signal
import stat
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, cast

from sudokit.core.errors import SudokitError


def is_stream(path: str | os.PathLike[str]) -> bool:
    """A device, a pipe or a name for an open descriptor: it can be written to, but not replaced."""
    folder = Path(path).parent.resolve().as_posix()
    if folder in ("/dev", "/dev/fd") or folder.startswith("/proc/"):
        return True
    return os.path.exists(path) and not os.path.isfile(path) and not os.path.isdir(path)


def writable_target(path: str | os.PathLike[str]) -> Path:
    """The file that `path` leads to, so that a symbolic link survives; refused if it can't be replaced."""
    target = Path(os.path.realpath(path))
    for is_wrong, cause in (
        (target.is_dir(), "it is a folder"),
        (not target.parent.is_dir(), "its folder does not exist"),
        (not os.access(target.parent, os.W_OK), os.strerror(errno.EACCES)),
        (target.exists() and not os.access(target, os.W_OK), os.strerror(errno.EACCES)),
    ):
        if is_wrong:
            raise SudokitError(f"can't write {path}: {cause}")
    return target


def draft_beside(target: Path) -> Path:
    return target.with_name(f".sudokit-{os.urandom(6).hex()}.tmp")


def create_draft(draft: Path, target: Path) -> BinaryIO:
    """A new file that will replace `target`, and so takes its permissions."""
    file = draft.open("xb")
    with suppress(OSError):
        draft.chmod(stat.S_IMODE(target.stat().st_mode))
    return file


@contextmanager
def signals_held(names: tuple[str, ...] = ("SIGINT", "SIGTERM", "SIGHUP")) -> Iterator[None]:
    """These signals wait until the block is over, so that it leaves nothing half done, such as a draft."""
    caught: list[int] = []
    is_main = threading.current_thread() is threading.main_thread()
    numbers = [getattr(signal, name) for name in names if is_main and hasattr(signal, name)]
    handlers = {each: signal.signal(each, lambda number, _: caught.append(number)) for each in numbers}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler or signal.SIG_DFL)
        for number in caught:
            signal.raise_signal(number)


def put_in_place(file: BinaryIO, target: Path) -> None:
    """Closes the file and renames it. A power cut leaves the old target or the new one, whole."""
    with file:
        file.flush()
        os.fsync(file.fileno())
    os.replace(file.name, target)
    with suppress(OSError):  # not every system can sync a folder
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


@contextmanager
def atomic_write(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """A binary file that takes the place of `path` only if the block ends without an error.

    It has no name until then, so even a process that is killed leaves nothing.
    """
    if is_stream(path):
        with open(path, "ab") as stream:
            yield stream
        return
    from shutil import copyfileobj
    from tempfile import TemporaryFile

    target = writable_target(path)
    draft = draft_beside(target)
    with TemporaryFile(dir=target.parent) as nameless:
        yield cast(BinaryIO, nameless)
        nameless.seek(0)
        with signals_held():
            try:
                with create_draft(draft, target) as file:
                    copyfileobj(nameless, file)
                    put_in_place(file, target)
            finally:
                draft.unlink(missing_ok=True)
