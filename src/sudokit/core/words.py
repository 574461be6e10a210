"""Wording that errors and reports share."""

from collections.abc import Iterable


def listed(items: Iterable[object], word: str = "and") -> str:
    """`a, b and c`."""
    names = [str(item) for item in items]
    return f" {word} ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
