"""From a picture's bytes to a draft of its puzzle."""

from typing import NamedTuple

import cv2
import numpy as np

from sudokit.core.errors import PuzzleError
from sudokit.core.geometry import Geometry, box_shapes, geometry
from sudokit.formats.drafts.draft import Draft
from sudokit.messages import pictures as words
from sudokit.photo.arrays import Array, Image, cells_of
from sudokit.photo.borders import has_cages, regions_of
from sudokit.photo.closer import looked_closer, without_marks
from sudokit.photo.decoding import decode
from sudokit.photo.grid import find_grid
from sudokit.photo.ink import Ink, ink_of
from sudokit.photo.marks import read_marks
from sudokit.photo.network import BLANK, MARKS, Guesses, Network, normalised
from sudokit.photo.roles import SURE, UNSURE, Looks, looks_of, on_paper, on_screen
from sudokit.photo.settling import clashing, is_proper, settle
from sudokit.photo.straightening import straightened

# No classic of that size with fewer has one solution. Jigsaws can do with less.
_FEWEST_GIVENS = {9: 17, 6: 8, 4: 4}
_MOST_DOUBTFUL = 0.3


class Sighting(NamedTuple):
    """What was read, and the upright grid that it was read from."""

    draft: Draft
    grid: Image

    def jpeg(self) -> bytes:
        return cv2.imencode(".jpg", cv2.cvtColor(self.grid, cv2.COLOR_RGB2BGR))[1].tobytes()


def read(data: bytes) -> Sighting:
    try:
        return _read(decode(data))
    except (MemoryError, cv2.error) as error:
        if isinstance(error, cv2.error) and error.code != cv2.Error.StsNoMem:
            raise
        raise PuzzleError(words.out_of_memory()) from error


def _read(picture: Image) -> Sighting:
    grey = cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)
    frame = find_grid(grey)
    (grid, is_screenshot), size, network = straightened(picture, grey, frame), frame.size, Network()
    grid, ink, guesses = _upright(grid, size, is_screenshot, network)
    grey = cv2.cvtColor(grid, cv2.COLOR_RGB2GRAY)
    if has_cages(grey, size, is_screenshot):
        raise PuzzleError(words.has_cages())
    guesses = (
        without_marks(ink.cells, guesses) if is_screenshot else looked_closer(ink.cells, guesses, network)
    )
    odds = _digit_odds(guesses, size)
    digits = odds.argmax(1)
    looks = looks_of(grid, size, ink.is_light)
    shape, entry_odds = _likeliest(_shapes(grey, size), looks, digits, guesses.by_hand, is_screenshot)
    givens, entries, doubtful = settle(shape, odds, entry_odds)
    _refuse_unless_sudoku(shape, np.array(list(givens)), doubtful)
    regions = tuple(map(str, shape.regions)) if shape.regions else None
    draft = Draft(givens, entries, box=shape.box, regions=regions)
    if is_screenshot:
        draft.marks, unsure = read_marks(cells_of(grey, size), np.flatnonzero(digits == 0), size, network)
        doubtful |= unsure
    draft.doubtful = tuple(shape.cells[cell] for cell in sorted(doubtful))
    return Sighting(draft, grid)


def _upright(grid: Image, size: int, is_screenshot: bool, network: Network) -> tuple[Image, Ink, Guesses]:
    """The quarter turn at which fewest digits look turned."""
    views = []
    for quarters in 0, 1, 3, 2:
        turned = np.ascontiguousarray(np.rot90(grid, quarters))
        ink = ink_of(turned, size, is_screenshot)
        guesses = network(ink.cells)
        share = (guesses.turned[guesses.has_digit] > 0).sum() / max(1, guesses.has_digit.sum())
        views.append((share, (turned, ink, guesses)))
        if share < 0.1:
            break
    return min(views, key=lambda view: view[0])[1]


def _digit_odds(guesses: Guesses, size: int) -> Array:
    """The log-probabilities of no digit, and of each that a grid of this size has."""
    contents = guesses.contents
    if np.isin(contents.argmax(1), range(size + 1, MARKS)).sum() > 2:
        raise PuzzleError(words.other_size())
    return normalised(
        np.column_stack([np.logaddexp(contents[:, BLANK], contents[:, MARKS]), contents[:, 1 : size + 1]])
    )


def _shapes(grey: Image, size: int) -> list[Geometry]:
    regions = regions_of(grey, size)
    if regions and len(regions) == size**2:
        return [geometry(size, regions=regions)]
    return [geometry(size, box) for box in box_shapes(size) if regions in (None, box)]


def _likeliest(
    shapes: list[Geometry], looks: Looks, digits: Array, by_hand: Array, is_screenshot: bool
) -> tuple[Geometry, Array]:
    """The first shape, and way to tell entries, whose givens make a puzzle; or else the first way."""
    size, filled = shapes[0].size, digits > 0
    handwritten = on_paper(looks, filled, by_hand)
    styled = on_screen(looks, digits, _FEWEST_GIVENS[size])
    if not is_screenshot:
        # A photo of a screen has entries in print. Uneven light can look like a style, so that must be plain.
        in_colour = [odds for odds in styled[:1] if _are_in_colour(looks, filled, odds)]
        ways = [handwritten] if (handwritten[filled] > 0).sum() > 2 else [*in_colour, handwritten]
    elif (by_hand[filled] > 3).sum() > 2:
        ways = [*styled, handwritten]
    else:
        ways = [*styled, np.full(size**2, -SURE)]
    pairs = [(shape, odds) for odds in ways for shape in shapes]
    for shape, odds in pairs:
        if any(is_proper(shape, np.where(odds > limit, 0, digits)) for limit in (0, UNSURE, -2 * UNSURE)):
            return shape, odds
    return min(
        pairs[: len(shapes)], key=lambda pair: len(clashing(pair[0], np.where(pair[1] > 0, 0, digits)))
    )


def _are_in_colour(looks: Looks, filled: Array, entry_odds: Array) -> bool:
    tints = looks.ink[:, 1:] - looks.ground[:, 1:]
    entries, givens = (tints[filled & side] for side in (entry_odds > 0, entry_odds <= 0))
    return len(entries) > 0 and bool(
        np.linalg.norm(np.median(entries, axis=0) - np.median(givens, axis=0)) > 20
    )


def _refuse_unless_sudoku(shape: Geometry, givens: Array, doubtful: set[int]) -> None:
    count = int((givens > 0).sum())
    if count < (shape.size - 1 if shape.regions else _FEWEST_GIVENS[shape.size]):
        raise PuzzleError(words.too_few_givens(count))
    # Regions that only colours show: digits repeat in boxes, though in no line.
    if len(clashing(shape, givens, ("box",)) - clashing(shape, givens, ("row", "column"))) > 3:
        raise PuzzleError(words.unclear_regions())
    if len(doubtful) > _MOST_DOUBTFUL * len(givens):
        raise PuzzleError(words.illegible())
