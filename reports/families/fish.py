"""Fish: one digit's places in some houses, the bases, lie in as many others, the covers."""

from functools import partial

from sudokit.core.words import N_, _, by_count, message, ngettext
from sudokit.messages.phrases import a_digit, cells, digits, houses, in_cells, number_word
from sudokit.reports.facts import Facts, Lessons, Sentences
from sudokit.reports.families.passages import Passage, chain_passage, is_false


@message
def _basic(size: int) -> str:
    return by_count(
        "Look at one digit. If its places in {many} rows all lie in the same {many} columns, those rows "
        "supply the digit to all of those columns, so it can't be anywhere else in them. Rows and columns "
        "can swap parts.",
        size,
        many=number_word(size),
    )


@message
def _mixed(size: int) -> str:
    return by_count(
        "Look at one digit. If its places in {many} houses (rows, columns or boxes) all lie in {many} other "
        "houses, the first lot supply the digit to all of the second, so it can't be anywhere else in "
        "those.",
        size,
        many=number_word(size),
    )


_FINS = N_(
    "A few more places, the fins, may spoil the pattern. Then either a fin holds the digit or the fish "
    "works, so only a cell that the fish would clear and that also sees every fin loses the digit."
)
_SASHIMI = N_("In a Sashimi fish, one line would have at most one place left without its fins.")
_FRANKEN = N_("A Franken fish lets boxes stand in for some of the rows or columns.")
_MUTANT = N_("A mutant fish mixes rows and columns on the same side.")
LESSONS: Lessons = {
    "siamese-fish": N_(
        "Two finned fish on one digit start from the same houses and differ only in the houses that they "
        "clear. Each works alone; a Siamese Fish takes both results in one step."
    ),
    "kraken-fish": N_(
        "A finned fish almost works, but its fins don't see the candidate that you want to remove. Chains "
        "bridge the gap: if that candidate were true, they would rule out the fins and leave the fish too "
        "few places."
    ),
}
for _size, _fish in enumerate(("x-wing", "swordfish", "jellyfish", "squirmbag", "whale", "leviathan"), 2):
    LESSONS |= {
        _fish: _basic(_size),
        f"finned-{_fish}": (_basic(_size), _FINS),
        f"sashimi-{_fish}": (_basic(_size), _FINS, _SASHIMI),
        f"franken-{_fish}": (_mixed(_size), _FRANKEN),
        f"finned-franken-{_fish}": (_mixed(_size), _FRANKEN, _FINS),
        f"mutant-{_fish}": (_mixed(_size), _MUTANT),
        f"finned-mutant-{_fish}": (_mixed(_size), _MUTANT, _FINS),
    }


def pattern(s: Facts) -> Sentences:
    if fins := s.part("fin", "endo fin"):
        yield ngettext(
            "In {bases}, the digit {digit} can only go in {covers} (at {body}) or in the fin {fins}.",
            "In {bases}, the digit {digit} can only go in {covers} (at {body}) or in the fins {fins}.",
            len(fins),
            **_names(s),
        )
    else:
        yield _("In {bases}, the digit {digit} can only go in {covers} (at {body}).", **_names(s))
    if inner := cells(s.part("endo fin")):
        yield _("A place in two of the first houses at once ({cells}) counts as a fin.", cells=inner)
    twin, twin_fins = houses(s.houses("twin cover")), cells(s.part("twin fin"))
    if twin and twin_fins:
        yield _("A twin fish uses {covers} instead, and is finned at {fins}.", covers=twin, fins=twin_fins)
    elif twin:
        yield _("A twin fish uses {covers} instead.", covers=twin)


def links(s: Facts) -> list[Passage]:
    opening = partial(_, N_("If {cell} is {digit}, {fact}."), cell=cells(s.eliminations), digit=s.digit)
    return [
        chain_passage(s.position, chain, opening(fact=is_false(chain.links[0].start))) for chain in s.chains
    ]


def reason(s: Facts) -> Sentences:
    names, size = _names(s), len(s.houses("base") or s.bases)
    names["many"] = number_word(size)
    if s.id == "kraken-fish":
        text = N_("So {a_digit} in {cell} would rule out {lost} and use up one of {covers}.")
        if s.part("tentacle"):
            text = N_("So {a_digit} in {cell} would rule out {lost}.")
        lost = in_cells(s.part("fin", "endo fin", "tentacle"))
        yield _(text, a_digit=s.a_digit, cell=cells(s.eliminations), lost=lost, covers=names["covers"])
        yield by_count("That leaves the {many} {digit}s of {bases} with too little room.", size, **names)
        return
    if names["fins"]:
        yield by_count(
            "If no fin is {digit}, the {many} {digit}s of {bases} must share out {covers}, one each, which "
            "leaves no room there for another {digit}.",
            size,
            **names,
        )
        yield _("If a fin is {digit}, no cell that sees it can be.", **names)
        yield _("Either way, a cell there that sees {fins} can't be {digit}.", **names)
    else:
        yield by_count(
            "The {many} {digit}s of {bases} must share out {covers}, one each, which leaves no room there "
            "for another {digit}.",
            size,
            **names,
        )
    if s.houses("twin cover"):
        yield _("The same goes for the twin.")
    if eaten := cells(s.part("cannibal"), "or"):
        text = N_("Within the fish, {a_digit} in {cells} would use up two of those houses at once.")
        yield _(text, cells=eaten, **names)


def _names(s: Facts) -> dict[str, str]:
    body = s.part("body") or s.members
    return {
        "bases": houses(s.houses("base") or s.bases),
        "covers": houses(s.houses("cover") or s.covers),
        "digit": digits(body),
        "a_digit": a_digit(body[0].digit),
        "body": cells(body),
        "fins": cells(s.part("fin", "endo fin")),
    }
