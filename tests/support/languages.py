"""A pseudo-language, in which every message that Babel extracts has its Latin letters replaced."""

import re
import string
from functools import cache
from gettext import GNUTranslations
from html.parser import HTMLParser
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from babel.messages.frontend import CommandLineInterface
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from sudokit.core.words import in_language
from support import ROOT

_WIDE = str.maketrans({letter: ord(letter) + 0xFEE0 for letter in string.ascii_letters})
_PLACEHOLDERS_AND_TAGS = re.compile(r"({\w+}|<[^>]*>)")
_CELLS_AND_AXES = re.compile(r"\b(r\d+c\d+|[rc]\d*)\b")


@cache
def extracted():
    """The catalogue's template, as a translator gets it."""
    with TemporaryDirectory() as folder:
        template = Path(folder, "sudokit.pot")
        options = ["-F", ROOT / "babel.toml", "-o", template, ROOT / "src", ROOT / "reports"]
        CommandLineInterface().run(["pybabel", "-q", "extract", *map(str, options)])
        return read_po(BytesIO(template.read_bytes()))


def _disguised(text):
    pieces = _PLACEHOLDERS_AND_TAGS.split(text)
    return "".join(piece if place % 2 else piece.translate(_WIDE) for place, piece in enumerate(pieces))


@cache
def pseudo_file():
    """Its `.mo` file's bytes."""
    catalogue, compiled = extracted(), BytesIO()
    catalogue.locale = "de"
    for each in catalogue:
        if each.id:
            each.string = tuple(map(_disguised, each.id)) if each.pluralizable else _disguised(each.id)
    write_mo(compiled, catalogue)
    return compiled.getvalue()


@cache
def _pseudo_catalogue():
    return GNUTranslations(BytesIO(pseudo_file()))


def pseudo_language():
    return in_language(_pseudo_catalogue())


def leaks(text):
    """The English words in it. A lone capital is a symbol or a label."""
    return re.findall(r"[A-Za-z]{2,}|[a-z]", _CELLS_AND_AXES.sub("", text))


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.texts, self.in_code = [], False

    def handle_starttag(self, tag, attributes):
        self.in_code = tag in ("script", "style", "code")
        self.texts += [value for name, value in attributes if name in ("title", "aria-label", "data-where")]

    def handle_endtag(self, tag):
        self.in_code = False

    def handle_data(self, data):
        self.texts += [] if self.in_code else [data]


def shown(html):
    """All that a page or a picture shows or reads out, other than code."""
    reader = _Reader()
    reader.feed(html)
    return " ".join(reader.texts)
