"""Reads a puzzle from a photo or a screenshot. Only this module loads without the extra `photo`."""

from typing import TYPE_CHECKING

from sudokit.core.errors import PuzzleError, SudokitError
from sudokit.formats.pictures import MAX_BYTES, is_picture
from sudokit.messages import pictures as words

if TYPE_CHECKING:
    from sudokit.photo.reading import Sighting


def sight(data: bytes) -> "Sighting":
    """What the picture in these bytes shows."""
    if not is_picture(data):
        raise PuzzleError(words.not_a_picture())
    if len(data) > MAX_BYTES:
        raise PuzzleError(words.too_many_bytes(MAX_BYTES // 10**6))
    try:
        from sudokit.photo.reading import read
    except ModuleNotFoundError as error:
        raise SudokitError(words.needs_extra()) from error
    return read(data)
