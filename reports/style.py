"""Colours, by name. Each meaning also has its own shape, so none rests on colour."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple


class Shades(NamedTuple):
    light: str
    dark: str
    grey: str


# A name ending in `-tint` is the pale ground for the name before it.
COLOURS = {
    "paper": Shades("#fff", "#171b22", "#fff"),
    "ink": Shades("#1b2230", "#e8ebf1", "#000"),
    "entry": Shades("#3d5a99", "#9db7ee", "#444"),
    "pencil": Shades("#667085", "#98a2b3", "#444"),
    "rule": Shades("#c3c9d4", "#3b4352", "#777"),
    "window": Shades("#e6e8ed", "#2b313c", "#ddd"),
    "clue": Shades("#2c3444", "#d5dae3", "#000"),
    "clue-dim": Shades("#8b94a5", "#7c8799", "#777"),
    "grey": Shades("#cfd3db", "#434b5a", "#c8c8c8"),
    "green": Shades("#a5e8ac", "#1f5c33", "#d8d8d8"),
    "purple": Shades("#ecc8f7", "#55306b", "#eee"),
    "white": Shades("#fff", "#fff", "#fff"),
    "black": Shades("#000", "#000", "#000"),
    "first": Shades("#0a62b5", "#6db6ff", "#000"),
    "first-tint": Shades("#cfe5fb", "#173f68", "#dedede"),
    "second": Shades("#a85b00", "#f5b34f", "#000"),
    "second-tint": Shades("#ffe6b0", "#59400f", "#e0e0e0"),
    "third": Shades("#7a3fb0", "#cba2f5", "#000"),
    "third-tint": Shades("#e9d9fa", "#452c63", "#d0d0d0"),
    "fourth": Shades("#00747d", "#58d3dc", "#000"),
    "fourth-tint": Shades("#c7efef", "#12484d", "#e0e0e0"),
    "placed": Shades("#00704a", "#5fdca6", "#000"),
    "placed-tint": Shades("#d2f3e1", "#134631", "#e0e0e0"),
    "removed": Shades("#c4231a", "#ff8f85", "#000"),
    "removed-tint": Shades("#fde3e0", "#55231f", "#fff"),
}
PALE = "#aaa"


@dataclass(frozen=True, slots=True)
class Style:
    """`line` is the thinnest line, in units of which a cell has 60, and `label` the type size of labels."""

    grey: bool = False
    font: str = "system-ui,'Segoe UI',Helvetica,Arial,'Liberation Sans','DejaVu Sans',sans-serif"
    line: float = 1
    label: float = 11
    # A printer's rule, up to which the sums and letters of clues grow.
    least_type: float = 0
    # One element for a line of digits keeps a page of boards small, but only browsers place them all.
    browser_only: bool = False

    def paint(self, fill: str = "", stroke: str = "", width: float = 1) -> str:
        """Attributes that any SVG reader knows, and the classes by which `board_css` overrides them."""
        return _paint(self.grey, fill, stroke, max(width, self.line))

    def faint(self, stroke: str, width: float, opacity: str) -> str:
        """A line that lets what is under it show. Printers refuse transparency: in grey it is pale."""
        if self.grey:
            return f'fill="none" stroke="{PALE}" stroke-width="{max(width, self.line):g}"'
        return f'{self.paint(stroke=stroke, width=width)} stroke-opacity="{opacity}"'


@cache
def _paint(grey: bool, fill: str, stroke: str, width: float) -> str:
    def colour(name: str) -> str:
        return "none" if not name else COLOURS[name].grey if grey else COLOURS[name].light

    classes = " ".join([f"f-{fill}"] * bool(fill) + [f"s-{stroke}"] * bool(stroke))
    outline = f' stroke="{colour(stroke)}" stroke-width="{width:g}"' if stroke else ""
    return f'class="{classes}" fill="{colour(fill)}"{outline}'


SCREEN = Style()
PRINT = Style(grey=True, line=1.8)


def colour_variables(dark: bool = False) -> str:
    """CSS declarations of `--sk-paper`, `--sk-ink` and the rest."""
    return "".join(f"--sk-{name}:{each.dark if dark else each.light};" for name, each in COLOURS.items())


def board_css() -> str:
    """Makes inline boards follow the `--sk-*` variables, which follow the light or dark scheme."""
    rules = "".join(
        f".f-{name}{{fill:var(--sk-{name})}}.s-{name}{{stroke:var(--sk-{name})}}" for name in COLOURS
    )
    dark = f"@media screen and (prefers-color-scheme:dark){{:root{{{colour_variables(dark=True)}}}}}"
    return f":root{{{colour_variables()}}}{dark}{rules}"
