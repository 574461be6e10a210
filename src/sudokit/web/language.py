"""The language of a request, and the words that its page's scripts need."""

import json
import re
from functools import cache
from pathlib import Path

from sudokit.core.inflection import PLAIN, forms_in
from sudokit.messages.languages import ENGLISH, catalogue, nearest

# Plural rules repeat by the hundred, so a script needs them only this far.
COUNTS = range(200)
_WISH = re.compile(r"\s*([a-z][a-z0-9-]*)\s*(?:;\s*q=([01](?:\.[0-9]*)?))?\s*")
_TEXT = r'\s*("(?:[^"\\\n]|\\.)*")'
_CALL = re.compile(rf"\b(?:_\({_TEXT}|ngettext\({_TEXT},{_TEXT})")


def preferred(accept_language: str) -> str:
    """The best of the languages that exist."""
    wishes = filter(None, map(_WISH.fullmatch, accept_language.lower().split(",")))
    for wish in sorted(wishes, key=lambda wish: -float(wish[2] or 1)):
        if (code := nearest(wish[1])) and float(wish[2] or 1):
            return code
    return ENGLISH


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
            by_count = [_plain(catalogue(code).ngettext(text, plural[0], count)) for count in COUNTS]
            forms = list(dict.fromkeys(by_count))
            words[text] = {"forms": forms, "chosen": "".join(str(forms.index(each)) for each in by_count)}
        else:
            words[text] = _plain(catalogue(code).gettext(text))
    return words


def _plain(translation: str) -> str:
    """Scripts fill their placeholders with numbers and names, which have no forms."""
    return re.sub(r"{(\w+):\w+}", r"{\1}", forms_in(translation)[PLAIN])
