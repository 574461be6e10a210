"""Reads a user's YAML file: a rules file or a book file."""

from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from typing import Any

import yaml

from sudokit.core.errors import SudokitError

MOST_BYTES = 1 << 20


@contextmanager
def yaml_document(
    path: str | PathLike[str],
    kind: str,
    refusal: type[SudokitError] = SudokitError,
    loader: type[yaml.SafeLoader | yaml.BaseLoader] = yaml.SafeLoader,
) -> Iterator[Any]:
    """A fault in the file, or a ValueError from the block, becomes a `refusal` that names the file."""
    try:
        with open(path, "rb") as file:
            content = file.read(MOST_BYTES + 1)
        if len(content) > MOST_BYTES:
            raise ValueError(f"a {kind} file has at most {MOST_BYTES:,} bytes")
        yield yaml.load(content, loader)
    except OSError as error:
        raise refusal(f"{path}: {error.strerror}") from error
    except RecursionError as error:
        raise refusal(f"{path}: nested too deeply") from error
    except (yaml.YAMLError, ValueError) as error:
        raise refusal(f"{path}: {error}") from error
