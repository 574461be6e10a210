"""How a message names one of the `ReadOptions`: as a flag, unless the reader has no command line."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_as_tags = ContextVar("as_tags", default=False)


@contextmanager
def named_as_tags() -> Iterator[None]:
    """Within it an option is `box=2x3`, which may stand beside the cells of a pasted puzzle."""
    token = _as_tags.set(True)
    try:
        yield
    finally:
        _as_tags.reset(token)


def option(name: str, value: str = "") -> str:
    return f"{name}={value}" if _as_tags.get() else f"--{name} {value}".rstrip()
