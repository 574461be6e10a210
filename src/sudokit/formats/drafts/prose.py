"""The rules that English words mention: a title, a comment, or a setter's account of the rules.

A mention is a variant's name where the words plainly state that rule, and otherwise a looser term.
"""

import re
from functools import lru_cache

CLASSIC = "classic"
ONE_DIAGONAL = "one diagonal"
# Words that can only be a rule.
_NAMES = {
    "diagonal": r"x[- _]?sudokus?|(sudoku|killer)[- _]?x(?![- ]?(wing|chain|cycle|\d))",
    "windoku": r"windokus?",
    "anti-knight": r"anti[- ]?knights?",
    "anti-king": r"anti[- ]?kings?",
    "knight's move": r"knight\W?s?\W?[- ]move",
    "king's move": r"king\W?s?\W?[- ]move",
    "disjoint-groups": r"disjoint (group|set|subset)s?",
    "little-killer": r"little[- ]killers?",
    **{name: name for name in ("kropki", "renban", "kenken", "kendoku", "str8ts", "nabner")},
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
    "disjoint-groups": r"disjoint",
    "consecutive": r"(?<!non[- ])(?<!anti[- ])consecutive",
    **{name: name for name in ("thermo", "arrow", "sandwich", "samurai", "xv")},
}
_AS_A_KIND = (
    r"\b({0})[- _]?sudoku|sudoku[- _:]*({0})\W*$|(^\W*|\(|\b(variant|type|rules?)\W+)({0})\s*([):#\d]|$)"
)
# Words that are a rule in a sentence that says what digits must do.
_ABOUT_DIGITS = (
    r"\b(digits?|numbers|cells?|repeats?|sums?|contains?|holds?|must|rules?|constraints?|1\W+(to )?9)\b"
)
_TERMS = {
    "diagonals": r"diagonals|(each|either|every|both) (\w+ )?diagonal|diagonal (rule|constraint)s?",
    ONE_DIAGONAL: r"(the|a|one) (\w+ )?diagonal(?! (rule|constraint|sudoku))",
    "windoku": r"windows?|(four|4) (shaded|gr[ae]y|extra|additional) (box|region|area)e?s"
    r"|(shaded|gr[ae]y|extra|additional) 3x3 (box|region|area|square)(e?s)?",
    "shading": r"(shaded|gr[ae]y|colou?red|extra|additional) (box|region|area)(e?s)?"
    r"|(shaded|gr[ae]y|colou?red) (cell|square)s?(?=.*\b(must|contain|hold|cannot|repeat))",
    "killer": r"cages?|(?<!little[- ])killer",
    "cages with repeats": r"(may|can) (be )?repeat\w* (with)?in(side)? (\w+ )?cages?",
    "sums": r"sums? (to|of)|adds? up",
    "odd and even": r"(odd|even) (digit|number|value)s?|(is|are|be) (odd|even)(?! \w+er\b)",
    "neighbours": r"adjacent|neighbou?r\w*|touch\w*|consecutive|differs? by|differences?|ratio",
    "inequality": r"greater|smaller|larger|increas\w+|decreas\w+",
    "dots": r"(black|white) dots?",
    "outside clues": r"outside (of )?the grid",
    "lines": r"(purple|pink|green|blue|orange|red|gr[ae]y|yellow|gold|teal|peach) lines?",
    "whispers": r"whisper\w*",
    "palindrome": r"palindrom\w*",
    "disjoint-groups": r"disjoint",
    "clone": r"clone[sd]?",
    **{name: rf"{name}\w*" for name in ("thermo", "arrow", "sandwich")},
    # Well-known rules that no built-in kind has.
    "region sums": r"region[- ]sum\w*|equal sum lines?|same sum (with)?in each (3x3 )?(box|region)",
    "x-sums": r"x-sums?|first [xn] (digits|cells)",
    "entropy": r"entrop\w+",
    "indexing": r"index(ing|er|es)\w*",
    "products": r"products?",
    "slow thermo": r"(slow|ambiguous) thermo\w*",
    "magic square": r"magic squares?",
    **{
        name: rf"{name}s?"
        for name in ("skyscraper", "zipper", "modular", "lockout", "doubler", "prime", "snake")
    },
}
_LINES = ("thermo", "arrow", "palindrome", "between-line", "renban", "whispers")
_SUMS = ("killer", "arrow", "little-killer", "sandwich", "xv", "all-xv")
_NEGATIVES = ("non-consecutive", "all-black-dots", "all-xv")
_PAIRS = ("kropki", "xv", "min-max", *_NEGATIVES)
# For a term, the variants that setters describe with it.
EXPLAINED_BY = {
    "diagonals": ("diagonal", "little-killer"),
    ONE_DIAGONAL: ("diagonal", "little-killer"),
    "knight's move": ("anti-knight",),
    "king's move": ("anti-king",),
    "windoku": ("extra-regions",),
    "shading": (
        "windoku",
        "extra-regions",
        "clone",
        "odd-even",
        "min-max",
        "jigsaw",
        "disjoint-groups",
        "killer",
    ),
    "killer": ("little-killer", "extra-regions"),
    "sums": _SUMS,
    "odd and even": ("odd-even",),
    "neighbours": (*_PAIRS, *_LINES, "anti-king", "quadruple"),
    "consecutive": ("kropki", "renban", "non-consecutive"),
    "inequality": ("thermo", "min-max", "between-line", "whispers", "kropki", "sandwich", "renban"),
    "dots": ("kropki", *_NEGATIVES),
    "kropki": _NEGATIVES,
    "xv": ("all-xv",),
    "all marks given": _NEGATIVES,
    "outside clues": ("little-killer", "sandwich"),
    "lines": (*_LINES, "diagonal"),
    "arrow": ("little-killer", "min-max"),
    "sandwich": ("between-line",),
}

_NOT = r"(\bno\b|\bnot\b|n\W?t\b|\bnever\b|cannot|\bwithout\b)"
_DIFFERENT = rf"{_NOT}.*\b(same|identical|equal|repeat\w*|twice|duplicat\w+)|\b(different|distinct|unique)\b"
_ONCE = (
    rf"{_DIFFERENT}|\bonce\b|1\W+(to |through )?\d|\b(every|each|all( the)?) (digit|number)"
    r"|diagonal (rule|constraint)"
)
# A term, and what its sentence must also say to state the rule outright.
_PLAINLY = {
    "diagonals": ("diagonal", _ONCE),
    "knight's move": ("anti-knight", _DIFFERENT),
    "king's move": ("anti-king", _DIFFERENT),
    "neighbours": ("non-consecutive", rf"(adjacent|neighbo|share an edge).*{_NOT}.*consecutive"),
}
# Words that narrow a rule to a part of the grid, or make another rule of it.
_NARROWING = (
    r"\b(sums?|totals?|outside|lines?|dots?|cages?|circles?|arrows?|unless|except|parity|odd|even|colou?r\w*"
    r"|renban|thermo\w*|diagonally|(may|can) (be )?repeat\w*)\b"
)
_NON_CONSECUTIVE = r"\b(non|anti)[- ]?consecutive\b"
_ALL_GIVEN = r"\ball (\w+ ){0,3}(dots|[xv]\W?s|xv|[xv]) (\w+ ){0,3}(given|shown|marked)|negative constraint"
_UNMARKED = (
    r"(without|\bno|not \w+ by) (an? )?(\w+ )?(dots?|x|v)\b.*\b(cannot|can\W?t|never|(must|do|are|can) not)\b"
    r"(?! (necessar|always))"
)
_DENIED = (
    r"\b(no|not|without)( an?| any| the)? (diagonal|killer|cage|jigsaw|windoku|thermo|arrow|anti[- ]?k)\w*"
)
_SYMMETRY = r"\w+ symmetr\w+|symmetr\w+[^,]*"
# One of these is in the name of every rule that a short note can give.
NAME_STEMS = "doku|diag|hyper|killer|jigsaw|irregular|anti|consec|kropki|thermo|arrow|sandwich"


def rules_in_words(text: str) -> set[str]:
    found: set[str] = set()
    for sentence in re.split(r"[.!?;\n]", text.lower()) if text else ():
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
    if re.search(_UNMARKED, sentence) or (re.search(_ALL_GIVEN, sentence) and not re.search(_NOT, sentence)):
        found.add("all marks given")
    is_narrowed = re.search(_NARROWING, sentence)
    if re.search(_NON_CONSECUTIVE, sentence):
        found.add("neighbours" if is_narrowed else "non-consecutive")
    for term, (rule, words) in _PLAINLY.items():
        if term in found and not is_narrowed and re.search(words, sentence):
            found.add(rule)
    if "diagonal" in found and re.search(r"\b(both|two) (\w+ ){0,2}diagonals", sentence):
        found.add("both diagonals")
    return frozenset(found)
