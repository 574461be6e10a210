"""The key beside a picture: which symbols a scene uses, and a small drawing of each."""

from functools import cache
from html import escape

from sudokit.core.words import N_, _
from sudokit.reports.pictures import shapes
from sudokit.reports.pictures.drawing import MARKS, arrows, badges, crossed_out, figures, lines
from sudokit.reports.pictures.scene import TONES, Scene, supposed
from sudokit.reports.pictures.shapes import path
from sudokit.reports.style import SCREEN, Style

# fmt: off
_MEANINGS = {
    "first": N_("the pattern"), "blocker": N_("already placed"), "blocked": N_("ruled out"),
    "deadly": N_("could be swapped"), "case": N_("one of these is true"), "body": N_("the fish"),
    "conjugate": N_("its only places"), "template": N_("in some template"), "cover": N_("holds the pattern"),
    "colour a": N_("colour A"), "colour b": N_("colour B"),
    "colour c": N_("colour C"), "colour d": N_("colour D"),
    "off": N_("then false"), "on": N_("then true"), "tie": N_("just one of the two"), "sight": N_("sees"),
    "strong": N_("if not this, then that"), "weak": N_("if this, then not that"),
    "trouble": N_("impossible"), "removed": N_("remove"), "placed": N_("place"),
    "if": N_("suppose that this is true"), "if not": N_("suppose that this is false"),
    "order": N_("the order of the moves"), "letter": N_("a set of cells, taken together"),
    "false colour": N_("colour A: remove"), "first-tint": N_("where the pattern lies"),
    "group": N_("taken as one"),
    "pivot": N_("the pivot, which sees the pincers"), "pincer": N_("the pincers, the pattern's two ends"),
    "fin": N_("a fin: a place outside the fish"), "endo fin": N_("a fin where two houses cross"),
    "tentacle": N_("a place that a chain rules out"), "extra": N_("an extra digit, which prevents the swap"),
    "als": N_("a set's candidates"), "set": N_("the added cells"), "core": N_("the cells in both houses"),
    "stem": N_("the stem, which sees each petal"), "petal": N_("a petal's candidates"),
    "base": N_("the cells filled together"), "excluder": N_("a cell that sees them"),
    "subset": N_("cells that share out the extra digits"), "hidden-subset": N_("digits with no other place"),
    "rectangle": N_("the digit's places in the box"), "taken": N_("taken by another digit"),
    "tridagon": N_("three digits that can't fill these cells"), "guardian": N_("a guardian: one is true"),
    "locked": N_("the locked cells"), "loop": N_("the loop"), "corner": N_("the loop's corners"),
    "hub": N_("the hub, where the lines cross"), "wing": N_("the wings, outside the hub's box"),
    "firework": N_("other places in those lines"), "outside": N_("too few places to fill the shaded lines"),
    "clue": N_("the cage or clue"), "other clue": N_("a cage that bears on it"),
    "innie": N_("innies: inside, but in none of those cages"), "outie": N_("outies: they stick out"),
    "needed": N_("a digit that the clue must hold"),
    "mirror": N_("a mirror, which repeats the far target"),
    "exocet base": N_("the base cells"), "target": N_("the targets, which repeat the base"),
}
# fmt: on


def meaning(role: str) -> str:
    """What the key says of a role. A plug-in's own roles stay as they are."""
    return _(_MEANINGS[role]) if role in _MEANINGS else role


def symbols_in(scene: Scene) -> dict[str, str]:
    """Each symbol, with the role that it stands for."""
    labels = scene.labels.values()
    present = {
        "first-tint": scene.bases and not scene.blocked,
        "if": supposed(True) in labels,
        "if not": supposed(False) in labels,
        "order": any(map(str.isdigit, labels)),
        "letter": scene.sets,
        "group": any(len(node) > 1 for arrow in scene.arrows for node in arrow[:2]),
        "blocked": scene.blocked,
        "cover": scene.covers,
        "strong": any(arrow.strong for arrow in scene.arrows),
        "weak": any(not arrow.strong for arrow in scene.arrows),
        "tie": scene.ties,
        "sight": scene.sights,
        "trouble": scene.trouble,
        "removed": scene.eliminations,
        "placed": scene.placements,
    }
    concluded = {*scene.placements, *scene.eliminations}
    showing = {kind for candidate, kind in scene.marks.items() if candidate not in concluded}
    symbols = {kind: scene.roles.get(kind, kind) for kind in MARKS if kind in showing}
    # A chain's marks replace those of a part, which is then known by the tint of its cells.
    filled = {each.cell for each in scene.placements}
    tints = {tone for cell, tone in scene.cells.items() if cell not in filled}
    tinted = [tone for tone in TONES if tone in tints and tone not in scene.marks.values()]
    symbols |= {f"{tone}-tint": scene.roles[tone] for tone in tinted if tone in scene.roles}
    symbols |= {name: name for name, used in present.items() if used and name not in symbols}
    if "colour a" in scene.roles.values() and "colour a" not in symbols.values():
        symbols["removed"] = "false colour"
    return symbols


def icon(name: str, style: Style = SCREEN) -> str:
    badge = {"if": supposed(True), "if not": supposed(False), "order": "1", "letter": "A"}.get(name)
    return _icon(name, badge, style)


@cache
def _icon(name: str, badge: str | None, style: Style) -> str:
    frame, width = shapes.figure("square", 0, 10), 24
    if badge:
        drawing, width = badges([(0, badge)], style), max(24, round(style.label * (len(badge) + 2) / 2 + 2))
    elif name.endswith("-tint"):
        drawing = path(frame, style.paint(name))
    elif name == "group":
        drawing = path("M-11 0H11", style.faint("first", 7, ".3"))
    elif name in MARKS:
        drawing = figures(name, [(0, 8)], style)
    elif name in ("strong", "weak"):
        drawing = arrows(name, [(-11, 0, 11)], style)
    elif name in ("tie", "sight", "blocked"):
        drawing = lines(name, [shapes.cross(0, 5) if name == "blocked" else "M-11 0H11"], style)
    elif name == "removed":
        drawing = crossed_out([0], 8, style)
    else:
        ground = {"trouble": "removed-tint", "placed": "placed-tint"}.get(name, "paper")
        drawing = path(frame, style.paint(ground)) + lines(name, [frame], style)
    font = f' font-family="{escape(style.font)}"' * bool(badge)
    return f'<svg class="icon" viewBox="-12 -12 {width} 24"{font} aria-hidden="true">{drawing}</svg>'
