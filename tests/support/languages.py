"""A pseudo-language, in which every message that Babel extracts has its Latin letters replaced."""

import re
import string
from functools import cache
from html.parser import HTMLParser
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from babel.messages import Catalog
from babel.messages.pofile import write_po
from update_catalogues import template

from sudokit.core.words import in_language
from sudokit.messages.catalogues import loaded

_WIDE = str.maketrans({letter: ord(letter) + 0xFEE0 for letter in string.ascii_letters})
_PLACEHOLDERS_AND_TAGS = re.compile(r"({\w+}|<[^>]*>)")
_CELLS_AND_AXES = re.compile(r"\b(r\d+c\d+|[rc]\d*)\b")


extracted = cache(template)


def _disguised(text):
    pieces = _PLACEHOLDERS_AND_TAGS.split(text)
    return "".join(piece if place % 2 else piece.translate(_WIDE) for place, piece in enumerate(pieces))


@cache
def pseudo_file():
    """Its `.po` file's bytes."""
    catalogue, written = Catalog(locale="de"), BytesIO()
    for each in extracted():
        if each.id:
            disguised = tuple(map(_disguised, each.id)) if each.pluralizable else _disguised(each.id)
            catalogue.add(each.id, disguised, context=each.context)
    write_po(written, catalogue)
    return written.getvalue()


@cache
def _pseudo_catalogue():
    with TemporaryDirectory() as folder:
        Path(folder, "de.po").write_bytes(pseudo_file())
        return loaded(Path(folder, "de.po"))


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
