"""Which digits are givens and which are the player's, by how they look."""

from typing import NamedTuple

import cv2
import numpy as np

from sudokit.photo.arrays import Array, Image, cells_of, middles

SURE, UNSURE = 12.0, 1.0  # log-odds
_OTHER_INK, _OTHER_GROUND = 13, 3  # distances in CIELAB


class Looks(NamedTuple):
    """For each cell: the CIELAB colours of its ink and its ground, and its digit's height and stroke."""

    ink: Array
    ground: Array
    height: Array
    stroke: Array


def looks_of(grid: Image, size: int, is_light: Array) -> Looks:
    cells = middles(cells_of(cv2.cvtColor(grid.astype(np.float32) / 255, cv2.COLOR_RGB2Lab), size), 0.125)
    ground = np.median(cells[:, 3:-3:3, 3:-3:3], axis=(1, 2))
    contrast = (cells[..., 0] - ground[:, :1, None]) * np.where(is_light, 1, -1)[:, None, None]
    peak = np.maximum(np.percentile(middles(contrast, 0.1), 99, axis=(1, 2), keepdims=True), 1e-3)
    core, body = contrast >= 0.85 * peak, contrast >= 0.5 * peak
    ink = np.einsum("nyxc,nyx->nc", cells, core) / np.maximum(core.sum((1, 2)), 1)[:, None]
    outline = np.hypot(*np.gradient(np.clip(contrast / peak, 0, 1), axis=(1, 2))).sum((1, 2))
    return Looks(ink, ground, body.any(2).mean(1), 2 * body.sum((1, 2)) / np.maximum(outline, 1))


def on_paper(looks: Looks, filled: Array, by_hand: Array) -> Array:
    """The log-odds that each digit is handwritten: by its shape, and by its likeness to the clear cases."""
    printed, written = filled & (by_hand < -2), filled & (by_hand > 4)
    if written.sum() < 3 or printed.sum() < 3:
        return np.asarray(by_hand + (4 if written.sum() > printed.sum() else -4))
    lightness = looks.ink[:, :1] / np.maximum(looks.ground[:, :1], 1)
    features = np.column_stack(
        [looks.ink[:, 1:] - looks.ground[:, 1:], lightness, looks.height, looks.stroke]
    )
    least_spread = np.array([2, 2, 0.04, 0.02, 0.4])

    def likelihood(members: Array) -> Array:
        offsets = np.abs(features - np.median(features[members], axis=0))
        spread = np.maximum(1.5 * np.median(offsets[members], axis=0), least_spread)
        return np.asarray(
            (-2.5 * np.log1p((offsets / spread) ** 2 / 4) - np.log(spread)).sum(1)
        )  # Student's t

    # Print is all alike, so a digit unlike it is handwritten. Handwriting may look like print by chance.
    return np.asarray(np.clip(by_hand, -8, 10) + np.clip(likelihood(written) - likelihood(printed), -6, 10))


def on_screen(looks: Looks, digits: Array, fewest_givens: int) -> list[Array]:
    """The log-odds of an entry, by each way that this app seems to set entries apart, the likeliest first."""
    filled = digits > 0
    colour, ground, weight = (
        way(looks, digits, fewest_givens) for way in (_by_colour, _by_ground, _by_weight)
    )
    # Red digits, or one digit picked out, may be all the colour in an app that has another way.
    has_own_ink = colour is not None and (filled & (colour == SURE) & ~_is_red(looks)).any()
    ways = (colour, ground, weight) if has_own_ink else (ground, weight, colour)
    # A few apps colour the givens instead. Suspect that only if the plain digits are too few for givens.
    reversed_colour = _by_colour(looks, digits, fewest_givens, rank=1)
    if reversed_colour is not None and (reversed_colour[filled] > 0).sum() > 1.25 * fewest_givens:
        reversed_colour = None
    return [
        _leaning(odds, filled, fewest_givens)
        for odds in (*ways, reversed_colour)
        if odds is not None and (odds[filled] >= 0).any() and (odds[filled] <= UNSURE).sum() >= fewest_givens
    ]


def _leaning(odds: Array, filled: Array, fewest_givens: int) -> Array:
    """Where the looks say nothing, the puzzle's symmetry may. A puzzle of few givens has none to spare."""
    is_given, is_open = filled & (odds == -SURE), filled & (np.abs(odds) < SURE)
    clear = ~is_open & ~is_open[::-1]
    if (is_given == is_given[::-1])[clear].all():
        odds = np.where(is_open & ~is_open[::-1], np.where(is_given[::-1], -UNSURE, 2 * UNSURE), odds)
    return np.where(odds == 0, UNSURE if is_given.sum() < 1.6 * fewest_givens else -UNSURE, odds)


def _groups(colours: Array, members: Array, distance: float) -> list[Array]:
    """Masks of the members whose colours are linked by short steps, the largest first."""
    is_near = (np.linalg.norm(colours[:, None] - colours, axis=2) < distance) & members & members[:, None]
    while ((wider := is_near @ is_near) != is_near).any():
        is_near = wider
    return sorted(np.unique(is_near[members], axis=0), key=lambda group: -group.sum())


def _is_red(looks: Looks) -> Array:
    return np.asarray((looks.ink[:, 1] > 35) & (looks.ink[:, 2] > 0))


def _by_colour(looks: Looks, digits: Array, fewest_givens: int, rank: int = 0) -> Array | None:
    """Givens have the plainest and strongest ink or, at `rank` 1, the next."""
    groups = _groups(looks.ink * (0.8, 1, 1), digits > 0, _OTHER_INK)
    page = np.median(looks.ground, axis=0)

    def plainness(group: Array) -> float:
        lightness, *tint = np.median(looks.ink[group], axis=0)
        return float(abs(lightness - page[0]) - np.hypot(*tint))

    large = [group for group in groups if group.sum() >= 0.7 * fewest_givens]
    if len(large) <= rank:
        return None
    givens = sorted(large, key=lambda group: 30 * (group.sum() < fewest_givens) - plainness(group))[rank]
    odds = np.where(givens, -SURE, SURE)
    is_lit = np.linalg.norm(looks.ground - page, axis=1) > _OTHER_GROUND
    is_inverted = (looks.ink[:, 0] - looks.ground[:, 0]) * (page[0] - 50) > 0
    for group in (group for group in groups if group is not givens):
        if _is_red(looks)[group].mean() > 0.5 and not is_inverted[group].any():
            # Red is for a wrong entry, but some apps redden the given that it clashes with too.
            if group.sum() < 0.5 * fewest_givens:
                odds[group & (np.bincount(digits[group], minlength=10)[digits] > 1)] = UNSURE
        elif len(set(digits[group])) == 1 and (group.sum() > 2 or (is_lit & is_inverted)[group].all()):
            odds[group] = 0  # the selected cell, or all with its digit, whoever filled them
    return odds


def _by_ground(looks: Looks, digits: Array, fewest_givens: int) -> Array | None:
    """Givens stand on a shade that no empty cell has, and on a deeper one than entries under a highlight."""
    groups = _groups(looks.ground, np.ones(len(digits), bool), _OTHER_GROUND)

    def paleness(group: Array) -> float:
        return float(abs(np.median(looks.ground[group, 0]) - 50))

    full = [group for group in groups if digits[group].all()]
    mixed = [group for group in full if len(set(digits[group])) > 1]
    with_gaps = [group for group in groups if not digits[group].all()]
    plain = with_gaps or sorted(mixed[:2], key=paleness)[1:]
    shaded = [group for group in mixed if not any(group is each for each in plain)]
    # Each wide tint of the empty cells may have its shade for the givens.
    shaded = shaded[: max(1, sum(group.sum() > 3 for group in plain))]
    if not plain or sum(group.sum() for group in shaded) < 0.7 * fewest_givens:
        return None
    odds = np.select([np.any(shaded, axis=0), np.any(plain, axis=0)], [-SURE, SURE], 0)
    alike = sorted((group for group in full if len(set(digits[group])) == 1), key=paleness)
    if len(alike) > 1 and len(set(digits[np.any(alike, axis=0)])) == 1:
        odds[alike[0]], odds[alike[-1]] = -UNSURE, UNSURE
    return odds


def _by_weight(looks: Looks, digits: Array, fewest_givens: int) -> Array | None:
    """Givens are bold. Strokes differ from digit to digit, but much less."""
    widths = np.log(looks.stroke + 1e-3)
    strokes = np.sort(widths[digits > 0])
    gaps = np.diff(strokes)[: max(0, len(strokes) - fewest_givens)]
    if not len(gaps):
        return None
    thin, bold = np.split(strokes, [gaps.argmax() + 1])
    if bold.mean() - thin.mean() < max(0.18, 3 * bold.std()) or gaps.max() < 0.05:
        return None
    return np.where(widths > thin[-1], -SURE, SURE)
