"""Finds a font for every character of the publisher's text, so that none prints as an empty box."""

import unicodedata
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from sudokit.core.errors import SudokitError
from sudokit.messages.languages import letters

if TYPE_CHECKING:
    from typst import FontInfo, Fonts

SANS = "Source Sans Pro"
# Typst brings it.
SHAPES_FONT = "DejaVu Sans Mono"
# What to try first, and to suggest, by the first word of a character's Unicode name.
_FAMILIES = {
    "HIRAGANA": ("Noto Sans CJK JP", "Hiragino Sans", "Yu Gothic"),
    "KATAKANA": ("Noto Sans CJK JP", "Hiragino Sans", "Yu Gothic"),
    "HANGUL": ("Noto Sans CJK KR", "Apple SD Gothic Neo", "Malgun Gothic"),
    "CJK": ("Noto Sans CJK SC", "PingFang SC", "Microsoft YaHei"),
}
# It draws a box for every character.
_PLACEHOLDER = "lastresort"


class Typefaces(NamedTuple):
    """`families` are for the publisher's text, in the order tried."""

    fonts: "Fonts"
    families: list[str]


def typefaces(texts: Iterable[str], wanted: str = "") -> Typefaces:
    """The system's fonts are read only if the book's own won't do, so most books are the same everywhere."""
    missing = {sign for text in (*texts, letters()) for sign in text if _is_drawn(sign)}
    fonts = _fonts(system=bool(wanted) or not missing <= _signs(_fonts(system=False), SANS))
    installed = {name.lower(): name for name in fonts.families() if _PLACEHOLDER not in name.lower()}
    if wanted and wanted.lower() not in installed:
        raise SudokitError(f"the font {wanted!r} is not installed")
    scripts = set(map(_script, missing))
    usual = [family for script, names in _FAMILIES.items() if script in scripts for family in names]
    others = sorted(installed, key=lambda name: ("sans" not in name, "mono" in name, len(name), name))
    families = []
    for name in map(str.lower, [wanted, SANS, *usual, *others]):
        if missing and name in installed and (found := missing & _signs(fonts, installed[name])):
            families.append(installed[name])
            missing -= found
    if missing:
        raise SudokitError(_lack(min(missing, key=lambda sign: (_script(sign) not in _FAMILIES, sign))))
    return Typefaces(fonts, [*families, SANS])


@cache
def _fonts(system: bool) -> "Fonts":
    from importlib.resources import files

    from typst import Fonts

    return Fonts(system, True, [str(files("font_source_sans_pro") / "files")])


def _signs(fonts: "Fonts", family: str) -> set[str]:
    """What the family's plainest face can draw. Typst's own faces have no file, and are not counted on."""
    from fontTools.ttLib import TTFont

    faces = [face for face in fonts.fonts() if face.family == family and face.path]
    if not faces:
        return set()
    face = min(faces, key=_fanciness)
    with TTFont(face.path, fontNumber=face.index, lazy=True) as font:
        # Glyph names are slow to read and not needed.
        font.setGlyphOrder([str(glyph) for glyph in range(font["maxp"].numGlyphs)])
        return set(map(chr, font.getBestCmap() or ()))


def _fanciness(face: "FontInfo") -> tuple[bool, int]:
    return face.style != "normal", abs(face.weight - 400)


def _is_drawn(sign: str) -> bool:
    """Any font can set any kind of space."""
    return not sign.isspace() and unicodedata.category(sign) != "Cf" and _script(sign) != "VARIATION"


def _script(sign: str) -> str:
    return unicodedata.name(sign, "").partition(" ")[0]


def _lack(sign: str) -> str:
    script = _script(sign)
    if script in _FAMILIES:
        advice = _FAMILIES[script][0]
    elif unicodedata.category(sign)[0] in "LM":
        advice = f"Noto Sans {script.title()}"
    else:
        advice = "Noto Emoji or Noto Sans Symbols"
    name = " ".join(filter(None, [f"U+{ord(sign):04X}", unicodedata.name(sign, "")]))
    return f"no installed font can print {sign!r} ({name}): install one that can, such as {advice}"
