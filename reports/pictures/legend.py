"""The key beside a picture: which symbols a scene uses, and a small drawing of each."""

from functools import cache

from sudokit.core.words import N_, _
from sudokit.reports.pictures import shapes
from sudokit.reports.pictures.drawing import MARKS, arrows, crossed_out, figures, lines, path
from sudokit.reports.pictures.scene import Scene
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
}
_CALLED_BY_THEIR_ROLE = (
    N_("als"), N_("base"), N_("core"), N_("endo fin"), N_("excluder"), N_("extra"), N_("fin"),
    N_("hidden-subset"), N_("petal"), N_("pincer"), N_("pivot"), N_("rectangle"), N_("set"), N_("stem"),
    N_("subset"), N_("taken"), N_("tentacle"),
)
# fmt: on
_MEANINGS |= {role: role for role in _CALLED_BY_THEIR_ROLE}


def meaning(role: str) -> str:
    """What the key says of a role. A plug-in's own roles stay as they are."""
    return _(_MEANINGS[role]) if role in _MEANINGS else role


def symbols_in(scene: Scene) -> dict[str, str]:
    """Each symbol, with the role that it stands for."""
    present = {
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
    marks = [kind for kind in MARKS if kind in scene.marks.values()]
    names = marks + [name for name, used in present.items() if used]
    return {name: scene.roles.get(name, name) for name in names}


@cache
def icon(name: str, style: Style = SCREEN) -> str:
    frame = shapes.figure("square", 0, 10)
    if name in MARKS:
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
    return f'<svg class="icon" viewBox="-12 -12 24 24" aria-hidden="true">{drawing}</svg>'
