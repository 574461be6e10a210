"""The rules that an input states, as a set of names. Readers only gather them; `variant_of` decides."""

import re
from functools import lru_cache

from sudokit.core.errors import PuzzleError
from sudokit.core.geometry import VARIANTS
from sudokit.formats.drafts.cells import shown

CLASSIC = "classic"
ONE_DIAGONAL = "one diagonal"
_OTHER_NAMES = {
    **dict.fromkeys(["standard", "normal", "regular", "plain", "sudoku"], CLASSIC),
    **dict.fromkeys(["x", "xsudoku", "sudokux", "diagonals"], "diagonal"),
    **dict.fromkeys(["hyper", "hypersudoku"], "windoku"),
    "irregular": "jigsaw",
    **dict.fromkeys(["killersudoku", "cages"], "killer"),
}
# Words that can only be a rule.
_NAMES = {
    "diagonal": r"x[- _]?sudokus?|sudoku[- _]?x(?![- ]?(wing|chain|cycle|\d))",
    "windoku": r"windokus?",
    "anti-knight": r"anti[- ]?knight|knight'?s?[- ]move",
    "anti-king": r"anti[- ]?king|king'?s?[- ]move",
    "non-consecutive": r"non[- ]?consecutive",
    **{name: name for name in ("kropki", "renban", "kenken", "kendoku", "str8ts")},
}
# Everyday words, which are a rule where they name a kind of Sudoku: `Killer Sudoku` or `Type: arrow`.
_KINDS = {
    CLASSIC: r"classic|standard|normal|regular",
    "diagonal": r"diagonals?",
    "windoku": r"hyper|window",
    "jigsaw": r"jigsaw|irregular|squiggly",
    "killer": r"killer|cages",
    "odd and even": r"odd\W*even|even\W*odd",
    "inequality": r"greater[- ]than|inequality",
    **{name: name for name in ("thermo", "arrow", "sandwich", "consecutive", "samurai", "disjoint", "xv")},
}
_AS_A_KIND = (
    r"\b({0})[- _]?sudoku|sudoku[- _:]*({0})\W*$|(^\W*|\(|\b(variant|type|rules?)\W+)({0})\s*([):#\d]|$)"
)
# Words that are a rule in a sentence that says what digits must do.
_ABOUT_DIGITS = (
    r"\b(digits?|numbers|cells?|repeats?|sums?|contains?|holds?|must|rules?|constraints?|1\W+(to )?9)\b"
)
_TERMS = {
    "diagonal": r"diagonals|(each|either|every|both) (\w+ )?diagonal|diagonal (rule|constraint)s?",
    ONE_DIAGONAL: r"(the|a|one) (\w+ )?diagonal(?! (rule|constraint|sudoku))",
    "windoku": r"windows?|(shaded|gr[ae]y|extra|additional) (3x3 )?(box|region|area)(e?s)?",
    "killer": r"cages?|killer",
    "sums": r"sums? (to|of)|adds? up",
    "odd and even": r"(odd|even) (digit|number|value)s?|(is|are|be) (odd|even)(?! \w+er\b)",
    "neighbours": r"adjacent|neighbou?r\w*|touch\w*|consecutive|differ|differences?|ratio",
    "inequality": r"greater|smaller|larger|increas\w+|decreas\w+",
    **{name: rf"{name}\w*" for name in ("thermo", "arrow", "sandwich", "whisper", "palindrom", "disjoint")},
}
_DENIED = r"\b(no|not|without)( an?| any| the)? (diagonal|killer|cage|jigsaw|windoku|thermo|arrow)\w*"
_SYMMETRY = r"\w+ symmetr\w+|symmetr\w+[^,]*"
# One of these is in the name of every rule that a short note can give.
NAME_STEMS = "doku|diag|hyper|killer|jigsaw|irregular|anti|consec|kropki|thermo|arrow|sandwich"

_CELL = r"r\d\d?c\d\d?[\s,;+&]*"
_CAGE = rf"\W*(cage\W*)?(\d+\W*({_CELL}){{2,}}|({_CELL}){{2,}}\W*\d+)\W*"


def rules_listed(value: str) -> set[str]:
    """From the value of a tag, a key or an option, such as `diagonal,windoku`."""
    names = re.findall(r"[^\W_]+(?:-[^\W_]+)*", re.sub(r"(?i)[- _]?sudoku[- _]?", "sudoku", value).lower())
    return {_OTHER_NAMES.get(name, name.removesuffix("sudoku")) for name in names if name != "and"}


def rules_in_words(text: str) -> set[str]:
    """From a title, a comment or a setter's account of the rules."""
    found: set[str] = set()
    for sentence in re.split(r"[.!?;\n]", text.lower()):
        # Titles mostly differ only in their numbers, and are then judged once.
        sentence = re.sub(r"[0-9]{2,}", "0", sentence)
        if re.search("[a-z]{3}", sentence):
            found |= _rules_in_sentence(
                re.sub(f"{_DENIED}|{_SYMMETRY}", "", " ".join(sentence.split())[:400])
            )
    return found


@lru_cache(maxsize=256)
def _rules_in_sentence(sentence: str) -> frozenset[str]:
    found = {rule for rule, words in _NAMES.items() if re.search(rf"\b({words})\b", sentence)}
    for rule, words in _KINDS.items():
        if re.search(words, sentence) and re.search(_AS_A_KIND.format(words), sentence):
            found.add(rule)
    if re.search(_ABOUT_DIGITS, sentence):
        found |= {rule for rule, words in _TERMS.items() if re.search(rf"\b({words})\b", sentence)}
    return frozenset(found)


def is_cage(line: str) -> bool:
    """As `17: r2c1 r2c2`, `r2c1+r2c2 = 17`, or the heading above such lines."""
    words = " ".join(line.lower().split())[:200]
    return words.strip("#[]: ") == "cages" or bool("c" in words and re.fullmatch(_CAGE, words))


def variant_of(rules: set[str]) -> str:
    """The variant that has all these rules. This is the one place that refuses any."""
    extra = rules - {CLASSIC, ONE_DIAGONAL if "diagonal" in rules else CLASSIC}
    if unknown := sorted(extra.difference(VARIANTS)):
        names = ", ".join(map(shown, unknown[:8]))
        raise PuzzleError(f"the puzzle has rules that are not supported: {names}")
    if len(extra) > 1:
        raise PuzzleError(f"the puzzle is {' and '.join(sorted(extra))} at once, which is not supported")
    return min(extra, default=CLASSIC)
