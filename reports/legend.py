"""The key beside a picture: which symbols a scene uses, and a small drawing of each."""

from functools import cache

from sudokit.reports import shapes
from sudokit.reports.scene import Scene
from sudokit.reports.style import SCREEN
from sudokit.reports.svg import COVER_DASHES, MARKS, SIGHT_DOTS, WEAK_DASHES, crossed_out, path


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
def icon(name: str) -> str:
    paint, frame = SCREEN.paint, shapes.figure("square", 0, 10)
    if name in MARKS:
        shape, tone = MARKS[name]
        drawing = path(shapes.figure(shape, 0, 8), paint(f"{tone}-tint", tone, 1.5))
    else:
        drawing = {
            "blocked": path(shapes.cross(0, 5), paint(stroke="first", width=2.4)),
            "cover": path(frame, paint(stroke="second", width=2), COVER_DASHES),
            "strong": path("M-11 0H11M5-5 11 0 5 5", paint(stroke="first", width=2.4)),
            "weak": path("M-11 0H9", paint(stroke="second", width=1.8), WEAK_DASHES)
            + path("M5-5 11 0 5 5", paint(stroke="second", width=1.8)),
            "tie": path("M-11 0H11", paint(stroke="pencil", width=1.6)),
            "sight": path("M-10 0H11", paint(stroke="removed", width=2), SIGHT_DOTS),
            "trouble": path(frame, paint("removed-tint", "removed", 3.5)),
            "removed": crossed_out([0], 8, SCREEN),
            "placed": path(frame, paint("placed-tint", "placed", 2)),
        }[name]
    return (
        f'<svg class="icon" viewBox="-12 -12 24 24" width="18" height="18" aria-hidden="true">{drawing}</svg>'
    )
