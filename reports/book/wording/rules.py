"""The rules of the puzzles at hand, and how their cells and houses are named."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from sudokit.core.geometry import Geometry
from sudokit.core.model.alphabets import SHAPES
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.words import N_, _, listed
from sudokit.messages.phrases import listed_apart, paragraph
from sudokit.messages.variants import clue_rules
from sudokit.reports.book.wording.names import dimensions, from_to, run_in

_JIGSAW = N_(
    "<strong>Jigsaw.</strong> Irregular regions with bold borders take the place of boxes, and each"
    " holds every digit once."
)
_CHILDRENS_RULES = {
    "diagonal": N_("<strong>Diagonal.</strong> Each grey line from corner to corner needs one of each too."),
    "windoku": N_("<strong>Windoku.</strong> Each grey window needs one of each too."),
    "jigsaw": N_("<strong>Jigsaw.</strong> Each jigsaw piece with a thick edge needs one of each."),
}
_VARIANT_NUMBERING = {
    "jigsaw": N_("Regions count in the order in which you meet them, reading the grid row by row."),
    "windoku": N_("Windows count in the same way."),
    "diagonal": N_("Diagonal\xa01 starts at the top left."),
    "samurai": N_("Rows and columns count from 1 to 21 across the board, and boxes 1 to 9 in each grid."),
    "disjoint-groups": N_("Group 1 is the first cell of every box, group 2 the second, and so on."),
    "extra-regions": N_("Extra regions are numbered as their first cells come, row by row."),
}


def rules_of(puzzles: Sequence[Puzzle], for_children: bool = False) -> list[str]:
    """Paragraphs, with only the rules that these puzzles need."""
    shapes = {puzzle.geometry for puzzle in puzzles}
    boxless = sorted({shape.size for shape in shapes if not shape.box and not shape.regions})
    paragraphs = [_aim(puzzles, for_children)]
    if boxless and any(shape.box for shape in shapes):
        sizes = listed(map(dimensions, boxless))
        paragraphs.append(
            _("The {sizes} grids have no boxes, so only their rows and columns count.", sizes=sizes)
        )
    return paragraphs + added_rules(puzzles, for_children)


def added_rules(puzzles: Sequence[Puzzle], for_children: bool) -> list[str]:
    """A paragraph for each variant among them."""
    shapes = dict.fromkeys(puzzle.geometry for puzzle in puzzles)
    simply_told = {shape for shape in shapes if for_children and shape.is_usual}
    others = [shape for shape in shapes if shape not in simply_told]
    paragraphs = _for_variants(_CHILDRENS_RULES, simply_told)
    paragraphs += [_(_JIGSAW)] * any(shape.regions for shape in others)
    paragraphs += [
        f"<strong>{run_in(name)}</strong> {paragraph(sentences)}"
        for name, sentences in _by_kind(others).items()
    ]
    if any(puzzle.clue_marks for puzzle in puzzles):
        paragraphs.append(
            _(
                "<strong>Sukaku.</strong> The small digits are clues: each cell takes one of those"
                " printed in it."
            )
        )
    return paragraphs


def _by_kind(shapes: Sequence[Geometry]) -> dict[str, list[str]]:
    """The sentences of the constraints' rules, under their names."""
    kinds: dict[str, dict[str, None]] = {}
    for shape in shapes:
        if shape.grids:
            kinds[_("Samurai")] = dict.fromkeys(clue_rules(shape))
        for each in shape.constraints:
            kinds.setdefault(_(each.name), {})[each.sentence(shape)] = None
    return {name: list(sentences) for name, sentences in kinds.items()}


def may_need_sums(puzzles: Sequence[Puzzle]) -> bool:
    return not all(puzzle.geometry.is_usual for puzzle in puzzles)


def _aim(puzzles: Sequence[Puzzle], for_children: bool) -> str:
    shapes = {puzzle.geometry for puzzle in puzzles}
    alphabets = sorted({(puzzle.size, _symbols(puzzle)) for puzzle in puzzles})
    has_areas = any(shape.box or shape.regions for shape in shapes)
    if for_children:
        return paragraph([*_childrens_aim(has_areas), *_symbols_by_size(alphabets)])
    digits = _("each of {symbols}", symbols=alphabets[0][1]) if len(alphabets) == 1 else _("each digit")
    if has_areas:
        aim = _(
            "Fill the empty cells so that every row, every column and every area with a bold border holds"
            " {digits} exactly once.",
            digits=digits,
        )
    else:
        aim = _(
            "Fill the empty cells so that every row and every column holds {digits} exactly once.",
            digits=digits,
        )
    by_size = _symbols_by_size(alphabets) if len(alphabets) > 1 else ()
    if may_need_sums(puzzles):
        return paragraph([aim, *by_size, _("Each puzzle has just one solution.")])
    return paragraph(
        [aim, *by_size, _("There is no arithmetic to do, and each puzzle has just one solution.")]
    )


def _childrens_aim(has_areas: bool) -> Iterator[str]:
    yield _("Can you fill in all the empty squares? Every row, going across, needs one of each.")
    yield _("So does every column, going down.")
    if has_areas:
        yield _("So does every box with a thick line round it.")
    yield _("Nothing may be there twice!")


def _symbols_by_size(alphabets: list[tuple[int, str]]) -> Iterator[str]:
    for size in dict(alphabets):
        used = listed_apart([symbols for length, symbols in alphabets if length == size], "or")
        text = (
            N_("An {size} grid uses {symbols}.") if size in (8, 11) else N_("A {size} grid uses {symbols}.")
        )
        yield _(text, size=dimensions(size), symbols=used)


def _for_variants(texts: dict[str, str], shapes: set[Geometry]) -> list[str]:
    variants = {name for shape in shapes for name in shape.variant.split(",")}
    return [_(text) for variant, text in texts.items() if variant in variants]


def houses_and_sight(puzzles: Sequence[Puzzle]) -> str:
    usual = _(
        "A <em>house</em> is any row, column or other group of cells that holds each digit once. Two cells"
        " <em>see</em> each other if they share a house."
    )
    by_clue = any(clause.rule.distinct for puzzle in puzzles for clause in puzzle.geometry.clauses)
    return paragraph(
        [usual, _("Cells that a clue keeps from holding the same digit see each other too.") * by_clue]
    )


def numbering(shapes: set[Geometry], for_children: bool) -> str:
    sentences = [
        _("Every square has an address. To find r2c3, go down to row\xa02 and across to column\xa03.")
        if for_children
        else _(
            "Rows count from the top and columns from the left, so r2c3 is the cell"
            " in row\xa02 and column\xa03."
        )
    ]
    if any(shape.box for shape in shapes):
        sentences.append(_("Boxes count as you would read them, from box\xa01 at the top left."))
    if any(constraint.cells for shape in shapes for constraint in shape.clauses.values()):
        sentences.append(_("A cage, line or other mark is named by one of its cells."))
    return paragraph(sentences + _for_variants(_VARIANT_NUMBERING, shapes))


def _symbols(puzzle: Puzzle) -> str:
    """Such as `1 to 9 and A to G`."""
    if puzzle.alphabet == SHAPES:
        return listed(puzzle.symbols)
    runs = [list(run) for _is_number, run in groupby(puzzle.symbols, str.isdigit)]
    return listed(from_to(run[0], run[-1]) for run in runs)
