"""A puzzle as text: its cells in its own symbols, and the tags that a reader needs with them."""

from sudokit.core.errors import PuzzleError
from sudokit.core.geometry import SAMURAI, box_shapes
from sudokit.core.model.alphabets import NUMBERED, USUAL, spelled, spelled_line
from sudokit.core.model.puzzle import Puzzle
from sudokit.core.search.solutions import count_solutions
from sudokit.formats.drafts.boxes import fitting_boxes, with_box
from sudokit.formats.drafts.cells import alphabet_of, group_of, letters_of
from sudokit.formats.drafts.regions import map_of
from sudokit.formats.model import box_name

FPUZZLES = "https://www.f-puzzles.com/?load="


def tags_of(puzzle: Puzzle, before: str, after: str = "", box_drawn: bool = False) -> str:
    """What a reader can't tell from the cells."""
    shape, tags = puzzle.geometry, []
    if shape.has_clues:
        raise PuzzleError(
            f"this format can't hold the puzzle's {shape.variant} clues: use --format line, fpuzzles or json"
        )
    if shape.regions:
        tags.append(f"regions={map_of(shape)}")
    elif not box_drawn and not _box_is_evident(puzzle):
        tags.append(f"box={box_name(shape.box)}")
    if shape.variant not in ("classic", "jigsaw", SAMURAI):
        tags.append(f"variant={shape.variant}")
    tags += spelling_tags(puzzle)
    return before + " ".join(tags) + after if tags else ""


def _box_is_evident(puzzle: Puzzle) -> bool:
    """Only the usual shape goes unsaid, since a list has one. A solved grid stays bare for other programs."""
    shapes = box_shapes(puzzle.size)
    if len(shapes) < 2 or 0 not in puzzle.givens:
        return True
    if puzzle.geometry.box != shapes[0]:
        return False
    if puzzle.size > 9:
        return list(fitting_boxes(puzzle)) == shapes[:1]
    return [box for box in shapes if count_solutions(with_box(puzzle, box), 1)] == shapes[:1]


def spelling_tags(puzzle: Puzzle) -> list[str]:
    if puzzle.size <= 9:
        return [f"size={puzzle.size}"] if puzzle.clue_marks and puzzle.size < 5 else []
    if puzzle.clue_marks:
        is_evident = puzzle.alphabet != NUMBERED
    else:
        is_evident = alphabet_of(spelled_givens(puzzle)) == puzzle.alphabet
    return [] if is_evident else [f"alphabet={puzzle.alphabet}"]


def spelled_givens(puzzle: Puzzle) -> list[str]:
    return spelled(puzzle.givens, puzzle.alphabet)


def cell_groups(puzzle: Puzzle, digits: bytes, masks: tuple[int, ...]) -> list[str]:
    """Each cell's digit or candidates. Unmarked cells may hold anything."""
    cells, anything = zip(digits, masks, strict=True), (1 << puzzle.size) - 1
    return [group_of(1 << digit - 1 if digit else mask or anything, puzzle.alphabet) for digit, mask in cells]


def cells_line(puzzle: Puzzle) -> str:
    """The givens, or the sukaku form where pencil marks are clues."""
    if not (marks := puzzle.clue_marks):
        return puzzle.line if puzzle.alphabet == USUAL else spelled_line(puzzle.givens, puzzle.alphabet)
    signs = letters_of(puzzle.alphabet)[: puzzle.size]
    groups = cell_groups(puzzle, puzzle.givens, marks)
    if puzzle.geometry.grids:
        return " ".join(groups)
    return "".join(sign if sign in group else "." for group in groups for sign in signs)


def one_line(puzzle: Puzzle) -> str:
    if not puzzle.geometry.has_clues:
        return cells_line(puzzle) + tags_of(puzzle, " ")
    from sudokit.formats.killers.typed import is_typable, typed_line

    if is_typable(puzzle):
        return typed_line(puzzle)
    from sudokit.formats.apps.fpuzzles import write_fpuzzles
    from sudokit.formats.apps.links import link_to

    return link_to(FPUZZLES, write_fpuzzles(puzzle.at_start()))
