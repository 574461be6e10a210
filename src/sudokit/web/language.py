"""The language of a request, and the words that its page's scripts need."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from sudokit.core.words import in_language
from sudokit.messages.languages import ENGLISH, catalogue, languages

# Plural rules repeat by the hundred, so a script needs them only this far.
COUNTS = range(200)
_WISH = re.compile(r"\s*([a-z]+)([a-z0-9-]*)\s*(?:;\s*q=([01](?:\.[0-9]*)?))?\s*")
_TEXT = r'\s*("(?:[^"\\\n]|\\.)*")'
_CALL = re.compile(rf"\b(?:_\({_TEXT}|ngettext\({_TEXT},{_TEXT})")
_spoken = ContextVar("spoken", default=ENGLISH)


def preferred(accept_language: str) -> str:
    """The best of the languages that exist. `de-AT` takes `de`, and `pt` takes `pt_BR`."""
    offered = {code.lower().replace("_", "-"): code for code in languages()}
    wishes = filter(None, map(_WISH.fullmatch, accept_language.lower().split(",")))
    for wish in sorted(wishes, key=lambda wish: -float(wish[3] or 1)):
        alike = [code for tag, code in offered.items() if tag.partition("-")[0] == wish[1]]
        if alike and float(wish[3] or 1):
            return offered.get(wish[1] + wish[2], alike[0])
    return ENGLISH


@contextmanager
def speaking(code: str) -> Iterator[None]:
    token = _spoken.set(code)
    try:
        with in_language(catalogue(code)):
            yield
    finally:
        _spoken.reset(token)


def spoken() -> str:
    """The code to hand to a worker, which has no request of its own."""
    return _spoken.get()


def script_messages() -> set[tuple[str, ...]]:
    """The text, or the singular and plural, of each `_` and `ngettext` in the scripts."""
    sources = (script.read_text("utf-8") for script in (Path(__file__).parent / "static").rglob("*.js"))
    return {tuple(map(json.loads, filter(None, call))) for each in sources for call in _CALL.findall(each)}


@cache
def script_words(code: str) -> dict[str, object]:
    """What `words.js` reads. A plural has its `forms`, and the one `chosen` for each of the `COUNTS`."""
    words: dict[str, object] = {}
    for text, *plural in script_messages() if code != ENGLISH else ():
        if plural:
            by_count = [catalogue(code).ngettext(text, plural[0], count) for count in COUNTS]
            forms = list(dict.fromkeys(by_count))
            words[text] = {"forms": forms, "chosen": "".join(str(forms.index(each)) for each in by_count)}
        else:
            words[text] = catalogue(code).gettext(text)
    return words
