"""A second look at each digit, once its place and size in the cell are known."""

import cv2
import numpy as np

from sudokit.photo.arrays import Array
from sudokit.photo.network import BLANK, MARKS, SIDE, Guesses, Network, normalised

_HEIGHTS = (18, 22)  # pixels
_LEAST_SHARE = 0.72  # of the usual height of an app's digits


def looked_closer(inks: Array, first: Guesses, network: Network) -> Guesses:
    """Centres and enlarges each digit, since people write small and askew."""
    contents, by_hand = first.contents.copy(), first.by_hand.copy()
    boxes, has_digit = _boxes(inks, first), first.has_digit
    cells = [cell for cell, box in boxes.items() if has_digit[cell] or _stands_alone(inks[cell], box)]
    if not cells:
        return first
    views = network(
        np.array([_centred(inks[cell], boxes[cell], height) for height in _HEIGHTS for cell in cells])
    )
    seen = views.contents.reshape(len(_HEIGHTS), len(cells), -1).mean(0)
    hands = views.by_hand.reshape(len(_HEIGHTS), -1).mean(0)
    for cell, row, hand in zip(cells, seen, hands, strict=True):
        if row.argmax() not in (BLANK, MARKS):
            contents[cell] = 0.75 * row + 0.25 * np.maximum(contents[cell], -12)
            by_hand[cell] = (by_hand[cell] + hand) / 2
    return first._replace(contents=normalised(contents), by_hand=by_hand)


def without_marks(inks: Array, first: Guesses) -> Guesses:
    """An app's digits are all of one height, so what is much smaller or wider is pencil marks."""
    sizes = {cell: box[2:] for cell, box in _boxes(inks, first).items() if first.has_digit[cell]}
    least = _LEAST_SHARE * np.median([height for _, height in sizes.values()] or 0)
    contents = first.contents.copy()
    contents[[cell for cell, (width, height) in sizes.items() if height < max(least, width / 1.6)], MARKS] = (
        20
    )
    return first._replace(contents=normalised(contents))


def _boxes(inks: Array, first: Guesses) -> dict[int, Array]:
    written = np.flatnonzero(first.contents[:, BLANK] < -0.1).tolist()
    return {cell: box for cell in written if (box := _main_blot(inks[cell])) is not None}


def _main_blot(ink: Array) -> Array | None:
    """The x, y, width and height of the most ink and any strokes close by, without the grid's lines."""
    written = (ink > 0.4).view(np.uint8)
    for quarter in range(4):
        edge = np.rot90(written, quarter)[:4]
        edge[edge.mean(1) > 0.6] = 0
    count, labels = cv2.connectedComponents(cv2.dilate(written, np.ones((3, 3), np.uint8)))
    if count < 2:
        return None
    most = np.bincount(labels.ravel(), written.ravel()).argmax()
    return np.array(cv2.boundingRect(written * (labels == most)))


def _stands_alone(ink: Array, box: Array) -> bool:
    """Unlike pencil marks that touch, or that have others beside them."""
    x, y, width, height = box
    written = ink > 0.4
    is_most = written[y : y + height, x : x + width].sum() > 0.9 * written[3:-3, 3:-3].sum()
    return bool(
        is_most
        and ink[y : y + height, x : x + width].max() > 0.9
        and 0.32 * SIDE < height < 0.8 * SIDE
        and width < 1.3 * height
    )


def _centred(ink: Array, box: Array, height: int) -> Array:
    scale = height / max(box[2:])
    shift = (SIDE - 1) / 2 - scale * (box[:2] + (box[2:] - 1) / 2)
    matrix = np.column_stack([scale * np.eye(2), shift])
    return np.clip(cv2.warpAffine(ink, matrix, (SIDE, SIDE), flags=cv2.INTER_CUBIC), 0, 1.25)
