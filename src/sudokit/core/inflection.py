"""Cases and other forms of a phrase, which a catalogue supplies and asks for with no code of its own.

A translation may add named forms, as in `řádek {numbers} | loc=řádku {numbers}`, and another then picks one
with `{house:loc}`. A text that lacks the form hands the wish on to its plain placeholders, so lists inflect.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from string import Formatter

PLAIN = ""
_NEXT_FORM = re.compile(r" \| (\w+)=")
_AFTER_A_SENTENCE = re.compile(r"\w{4}[.!?] \Z|\A[.!?] \Z|\)[.!?] \Z")


class Phrase(str):
    """A text in its plain form, with its other `forms` by name."""

    forms: Mapping[str, str]


def phrase(forms: Mapping[str, str]) -> str:
    if len(set(forms.values())) == 1:
        return forms[PLAIN]
    made = Phrase(forms[PLAIN])
    made.forms = forms
    return made


def form(value: object, name: str) -> str:
    """The plain one, where it has no such form."""
    return value.forms.get(name, value.forms[PLAIN]) if isinstance(value, Phrase) else format(value)


def _names(values: Iterable[object]) -> set[str]:
    return {PLAIN}.union(*(value.forms for value in values if isinstance(value, Phrase)))


def in_every_form(change: Callable[[str], str], text: str) -> str:
    if isinstance(text, Phrase):
        return phrase({name: change(each) for name, each in text.forms.items()})
    return change(text)


def joined(separator: str, texts: Iterable[str]) -> str:
    items = list(texts)
    if Phrase not in map(type, (separator, *items)):
        return separator.join(items)
    names = _names([separator, *items])
    return phrase({name: form(separator, name).join([form(item, name) for item in items]) for name in names})


def capitalised(text: str) -> str:
    """With a capital first letter, unless it starts with a cell's name."""
    return text if text[1:2].isdigit() else text[:1].upper() + text[1:]


@cache
def forms_in(translation: str) -> dict[str, str]:
    plain, *named = _NEXT_FORM.split(translation)
    return {PLAIN: plain, **dict(zip(named[::2], named[1::2], strict=True))}


@cache
def pieces(text: str) -> list[tuple[str, str | None, str]]:
    """Each run of words, with the placeholder after it and the form that this asks for."""
    return [(words, name, wish or PLAIN) for words, name, wish, _ in Formatter().parse(text)]


def filled(translation: str, english: str, values: Mapping[str, object]) -> str:
    """A placeholder that the translation has moved to the start of a sentence takes a capital."""
    own = forms_in(translation)
    starts_sentence = english[:1].isupper() or english.endswith(".")

    def in_form(name: str) -> str:
        parts = []
        for place, (words, key, wish) in enumerate(pieces(own.get(name, own[PLAIN]))):
            parts.append(words)
            if key is not None:
                value = form(values[key], wish or (PLAIN if name in own else name))
                is_moved_up = starts_sentence and not (place or words or english.startswith(f"{{{key}}}"))
                parts.append(capitalised(value) if is_moved_up or _AFTER_A_SENTENCE.search(words) else value)
        return "".join(parts)

    return phrase({name: in_form(name) for name in own.keys() | _names(values.values())})
