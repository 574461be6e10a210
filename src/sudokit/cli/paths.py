"""The files of one call. No output may be an input or another output, under any name.

An option that names a file has `reads` or `writes` as its callback, so a clash is refused before any work.
"""

import os
import stat
import sys
from collections.abc import Hashable
from contextlib import suppress
from typing import IO, Any

import click

from sudokit.core.errors import SudokitError

File = str | os.PathLike[str] | IO[Any]


def reads(_: click.Context, option: click.Parameter, value: Any) -> Any:
    """The value may also be a text in place of a file's name, or several names."""
    for name in value if isinstance(value, tuple) else [value]:
        if name not in (None, "-") and os.path.exists(name):
            claim(name, _label(option, name), is_output=False)
    return value


def writes(_: click.Context, option: click.Parameter, name: str | None) -> str | None:
    if name == "-" or (name is None and option.name == "output"):
        claim(sys.stdout, "standard output", is_output=True)
    elif name is not None:
        claim(name, _label(option, name), is_output=True)
    return name


def claim(file: File, label: str, *, is_output: bool) -> None:
    if (identity := _identity(file)) is None:
        return
    claims: dict[Hashable, tuple[str, bool]] = click.get_current_context().meta.setdefault(__name__, {})
    if identity in claims:
        other, other_is_output = claims[identity]
        if is_output or other_is_output:
            raise SudokitError(f"{other} and {label} are the same file: give the output another name")
    claims[identity] = label, is_output


def _label(option: click.Parameter, name: str) -> str:
    return f"{option.opts[0] if isinstance(option, click.Option) else 'the input'} {name}"


def _identity(file: File) -> Hashable:
    """The same for every name of a file. None for a terminal, pipe or device, where nothing can be lost."""
    with suppress(OSError, ValueError):
        if not isinstance(file, str | os.PathLike):
            status = os.fstat(file.fileno())
        elif os.path.exists(file):
            status = os.stat(file)
        else:
            return os.path.normcase(os.path.realpath(file))
        if stat.S_ISREG(status.st_mode):
            return status.st_dev, status.st_ino
    return None
