"""Why a puzzle got its grade."""

from sudokit.core.words import N_, Message, _, by_count, message, ngettext
from sudokit.messages.technique_names import technique_name

# As the default rules name them. Other rules bring words of their own.
_PLAYERS = N_("the players of sudoku.org.uk")


@message
def already_full() -> str:
    return _("The grid is already full.")


@message
def graded(bottleneck: Message, width: str, singles: int, players: str | None) -> str:
    """`players` are those whose times the minutes were fitted to, if that holds for this kind of grid."""
    if players is None:
        footing = _("uncalibrated for this kind of grid")
    else:
        footing = _("minutes are for {players}", players=_(players) if players == _PLAYERS else players)
    return _(
        "{bottleneck}; {path} ({footing}).",
        bottleneck=bottleneck,
        path=_path(width, singles),
        footing=footing,
    )


@message
def graded_by_work(bottleneck: Message, steps: int) -> str:
    return ngettext(
        "{bottleneck}; easiest first, it takes {count} step beyond singles "
        "(uncalibrated for this kind of grid).",
        "{bottleneck}; easiest first, it takes {count} steps beyond singles "
        "(uncalibrated for this kind of grid).",
        steps,
        bottleneck=bottleneck,
    )


@message
def singles_suffice() -> str:
    return _("Singles are enough")


@message
def logic_gives_out(blanks: int) -> str:
    return ngettext(
        "Logic gives out with {count} cell to go", "Logic gives out with {count} cells to go", blanks
    )


@message
def bottleneck(technique: str, own_name: str, blanks: int) -> str:
    return ngettext(
        "The bottleneck is {technique}, first needed with {count} cell to go",
        "The bottleneck is {technique}, first needed with {count} cells to go",
        blanks,
        technique=technique_name(technique, own_name),
    )


def _path(width: str, singles: int) -> str:
    if width == "narrow":
        return ngettext(
            "the path is narrow, with about {count} single open at a time",
            "the path is narrow, with about {count} singles open at a time",
            singles,
        )
    if width == "wide":
        return by_count("the path is wide, with about {count} singles open at a time", singles)
    return by_count("the path is of middling width, with about {count} singles open at a time", singles)
