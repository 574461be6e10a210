"""Names for the arrays that the steps hand on."""

from typing import Any

from numpy.typing import NDArray

Image = NDArray[Any]  # rows, columns and perhaps red, green and blue
Array = NDArray[Any]


def cells_of(image: Image, size: int) -> Array:
    """A straightened grid's cells in reading order."""
    side, channels = len(image) // size, image.shape[2:]
    return image.reshape(size, side, size, side, *channels).swapaxes(1, 2).reshape(-1, side, side, *channels)


def middles(cells: Array, margin: float) -> Array:
    """The cells without this share of their side at each edge."""
    cut = round(margin * cells.shape[1])
    return cells[:, cut:-cut, cut:-cut]
