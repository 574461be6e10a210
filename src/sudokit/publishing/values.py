"""Reads one value of a book's settings, from a file's text or from Python. A bad one raises ValueError."""

import os
import re
import unicodedata
from collections.abc import Callable, Collection
from difflib import get_close_matches
from pathlib import Path
from typing import Any

Reader = Callable[[Any], Any]

MOST_ADDRESS = 100
_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def text(most: int) -> Reader:
    def read(value: object) -> str:
        if not isinstance(value, str | int) or isinstance(value, bool):
            raise ValueError("must be text; put it in quotes")
        words = str(value).replace("\r\n", "\n").replace("\t", " ").strip()
        if len(words) > most:
            raise ValueError(f"has {len(words):,} characters, and may have {most:,}")
        for sign in words.replace("\n", ""):
            if unicodedata.category(sign) in ("Cc", "Cs"):
                raise ValueError(f"holds U+{ord(sign):04X}, which can't be printed")
        return words

    return read


word = text(200)


def whole(low: int, high: int) -> Reader:
    def read(value: object) -> int:
        digits = str(value) if isinstance(value, str | int) else ""
        if not re.fullmatch(r"-?[0-9]{1,40}", digits) or not low <= int(digits) <= high:
            raise ValueError(f"must be a whole number from {low:,} to {high:,}")
        return int(digits)

    return read


def switch(value: object) -> bool:
    if not isinstance(value, str | bool) or str(value).lower() not in _SWITCHES:
        raise ValueError("must be true or false")
    return _SWITCHES[str(value).lower()]


def choice(options: Collection[Any]) -> Reader:
    named = {str(option): option for option in options}

    def read(value: object) -> Any:
        name = word(value).lower().replace("×", "x").replace(" ", "")
        if name not in named:
            nearest = get_close_matches(name, named, n=1) if name.isalpha() else []
            advice = f"did you mean {nearest[0]!r}?" if nearest else f"choose from {', '.join(named)}"
            raise ValueError(f"can't be {value!r}; {advice}")
        return named[name]

    return read


def several(each: Reader, most: int) -> Reader:
    """A list, or one text with commas."""

    def read(value: object) -> tuple[Any, ...]:
        items = value.split(",") if isinstance(value, str) else value
        if not isinstance(items, list | tuple) or not 0 < len(items) <= most:
            raise ValueError(f"must be a list of 1 to {most}")
        return tuple(dict.fromkeys(map(each, items)))

    return read


def box(value: object) -> tuple[int, ...]:
    sides = re.split("[x×]", value) if isinstance(value, str) else value
    if not isinstance(sides, list | tuple) or len(sides) != 2:
        raise ValueError("must be rows x columns, as in 2x3")
    return tuple(map(whole(2, 8), sides))


def path(value: object) -> Path:
    if not (name := value if isinstance(value, os.PathLike) else text(4096)(value)):
        raise ValueError("must name a file")
    return Path(name)


def address(value: object) -> str:
    """Short enough that its QR code can be scanned at the printed size."""
    url: str = text(MOST_ADDRESS)(value).rstrip("/")
    if not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", url) or not url.isascii():
        raise ValueError("must be an ASCII address with no ? or #, such as https://example.com/volume-1")
    return url
