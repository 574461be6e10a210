"""How strongly a line runs at each point of a picture that was brought nearly square."""

import cv2
import numpy as np

from sudokit.photo.arrays import Array, Image

PITCH = 32  # pixels to a cell


def scaled(image: Image, factor: float) -> tuple[Image, Array]:
    """The image, and the matrix that takes points into it."""
    height, width = image.shape[:2]
    size = max(1, round(width * factor)), max(1, round(height * factor))
    x, y = size[0] / width, size[1] / height
    result = cv2.resize(image, size, interpolation=cv2.INTER_AREA if factor < 1 else cv2.INTER_CUBIC)
    return result, np.array([[x, 0, (x - 1) / 2], [0, y, (y - 1) / 2], [0, 0, 1]])


def squared(grey: Image, to_picture: Array, corner: Array, extent: Array, cell_side: float) -> Image:
    """`extent` columns and rows of a lattice, from the point `corner` on."""
    if cell_side > 1.5 * PITCH:  # or thin lines would fall between the samples
        grey, shrink = scaled(grey, 1.2 * PITCH / cell_side)
        to_picture = shrink @ to_picture
    x, y = corner + 0.5 / PITCH
    matrix = to_picture @ np.array([[1 / PITCH, 0, x], [0, 1 / PITCH, y], [0, 0, 1]])
    width, height = (int(cells * PITCH) for cells in extent)
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpPerspective(grey, matrix, (width, height), flags=flags, borderMode=cv2.BORDER_REPLICATE)


def level_lines(square: Image) -> Array:
    """For each row of pixels and each cell's width: the contrast of a dark or light line along it.

    `square` starts half a cell before a line, in both directions.
    """
    smooth = cv2.blur(square.astype(np.float32), (5, 1))
    strengths = []
    for hat in cv2.MORPH_BLACKHAT, cv2.MORPH_TOPHAT:
        ridges = cv2.morphologyEx(smooth, hat, np.ones((9, 1), np.uint8))
        # A line may slant a little. It runs the whole way, as no stroke of a digit does.
        spans = cv2.dilate(ridges, np.ones((3, 1), np.uint8))[:, PITCH // 2 : -PITCH // 2]
        strengths.append(spans.reshape(len(square), -1, PITCH)[:, :, 4:-4].min(2))
    dark, light = strengths
    # Beside lines of one kind lie strips of the other, which must not outweigh them.
    return np.asarray(
        np.maximum(dark, light / 2) if dark.sum() > light.sum() else np.maximum(light, dark / 2)
    )


def near_lines(strengths: Array, reach: int) -> Array:
    """`level_lines` by line, by offset from -reach to reach, and by cell."""
    by_line = strengths.reshape(-1, PITCH, strengths.shape[1])
    return by_line[:, PITCH // 2 - reach : PITCH // 2 + reach + 1]
