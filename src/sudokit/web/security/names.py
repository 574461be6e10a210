"""The names that may stand on a leaderboard."""

import re
import unicodedata

from sudokit.core.words import _

SHORTEST, LONGEST = 2, 40
# With the forms that phone keyboards and other scripts use for them.
_PUNCTUATION = " .-'’‘‐·・׳־་"
# Persian and Indic spelling needs the joiners.
_JOINERS = "\u200c\u200d"
# Hangul's fillers count as letters, but show nothing.
_FILLERS = "\u115f\u1160\u3164\uffa0"
# By kind of character: a letter carries a few marks at most.
_SPELLING = re.compile(r"P*(LM{0,4}P*)+")


def checked_name(text: str) -> str:
    """The name, composed and with single spaces. Raises ValueError with the cause."""
    name = re.sub("[ \u00a0\u3000]+", " ", unicodedata.normalize("NFC", text)).strip(" ")
    if not SHORTEST <= len(name) <= LONGEST:
        raise ValueError(
            _(
                "a name has {shortest} to {longest} characters, not {length}",
                shortest=SHORTEST,
                longest=LONGEST,
                length=len(name),
            )
        )
    kinds = "".join(map(_kind, name))
    if "?" in kinds:
        other = name[kinds.index("?")]
        raise ValueError(
            _(
                "a name holds only letters, spaces, dots, hyphens and apostrophes, not {other}",
                other=repr(other),
            )
        )
    if not _SPELLING.fullmatch(kinds):
        raise ValueError(_("a name needs a letter, and each accent a letter to stand on"))
    return name


def _kind(character: str) -> str:
    if character in _PUNCTUATION:
        return "P"
    kind = "M" if character in _JOINERS else unicodedata.category(character)[0]
    return kind if kind in "LM" and character not in _FILLERS else "?"
