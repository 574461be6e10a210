"""Reads a `.po` file through Babel, and refuses one whose translations would fail when they are used."""

import re
from collections.abc import Iterator
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from babel.core import UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

from sudokit.core.errors import SudokitError
from sudokit.core.inflection import forms_in, pieces

_TAG = re.compile(r"<[^<>]*>")


class Catalogue(GNUTranslations):
    letters: str


def read(file: Path) -> Catalog:
    try:
        lines = file.read_text("utf-8-sig").split("\n")
        return read_po(lines, locale=file.stem, abort_invalid=True)
    except (PoFileError, UnknownLocaleError, ValueError) as error:
        raise SudokitError(f"can't read the catalogue {file}: {error}") from error


def loaded(file: Path) -> Catalogue:
    source, compiled = read(file), BytesIO()
    source.locale, source.charset = file.stem, "utf-8"
    messages = [each for each in source if each.id and not each.fuzzy]
    for each in messages:
        for fault in faults(each):
            raise SudokitError(f"{file}, line {each.lineno}: {fault}")
    write_mo(compiled, source)
    found = Catalogue(BytesIO(compiled.getvalue()))
    signs = {sign for each in messages for text in texts(each.string) for sign in text}
    found.letters = "".join(signs)
    return found


def texts(one_or_plurals: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [one_or_plurals] if isinstance(one_or_plurals, str) else list(one_or_plurals or ())


def faults(message: Message) -> Iterator[str]:
    """How its translation departs from the English placeholders and markup. A plural may omit `{count}`."""
    english = texts(message.id)
    allowed = {name for text in english for name in _placeholders(text)}
    needed = set.intersection(*map(_placeholders, english)) - ({"count"} if message.pluralizable else set())
    for translation in filter(None, texts(message.string)):
        for text in forms_in(translation).values():
            try:
                used = _placeholders(text)
            except ValueError:
                yield f"the braces of {text!r} don't match"
                continue
            yield from (f"{text!r} has the unknown placeholder {{{name}}}" for name in sorted(used - allowed))
            yield from (f"{text!r} lacks the placeholder {{{name}}}" for name in sorted(needed - used))
            if sorted(_TAG.findall(text)) != sorted(_TAG.findall(english[-1])):
                yield f"{text!r} changes the markup"


def _placeholders(text: str) -> set[str]:
    return {name for _words, name, _wish in pieces(text) if name is not None}
