"""Reads a user's YAML file: a rules file or a book file."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from typing import Any

import webencodings
import yaml

from sudokit.core.errors import SudokitError

MOST_BYTES = 1 << 20
# Pasted text has no-break spaces, which YAML takes for letters. Within a value they may be meant.
_SPACE = r"[^\S\r\n]"
_AROUND_VALUES = re.compile(
    rf"(?:^(?:{_SPACE}|-)*+|[{{\[,]{_SPACE}*+)(?:[\w-]++{_SPACE}*+:{_SPACE}*+)?"
    rf"|(?<!{_SPACE}){_SPACE}++(?=[#}}\]\r]|$)",
    re.MULTILINE,
)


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
        text, _ = webencodings.decode(content, "utf-8", errors="strict")
        yield yaml.load(_AROUND_VALUES.sub(lambda match: re.sub(r"[^\S\t]", " ", match[0]), text), loader)
    except OSError as error:
        raise refusal(f"{path}: {error.strerror}") from error
    except RecursionError as error:
        raise refusal(f"{path}: nested too deeply") from error
    except yaml.MarkedYAMLError as error:
        parts = ((error.context, error.context_mark), (error.problem, error.problem_mark))
        cause = ", ".join(f"{said} (line {mark.line + 1})" if mark else said for said, mark in parts if said)
        raise refusal(f"{path}: {cause}") from error
    except UnicodeDecodeError as error:
        raise refusal(f"{path}: it is not in UTF-8; save it in that encoding") from error
    except (yaml.YAMLError, ValueError) as error:
        raise refusal(f"{path}: {error}") from error
