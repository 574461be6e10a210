"""The small network that reads one cell. training/train.py makes it."""

from importlib.resources import files
from typing import NamedTuple

import cv2
import numpy as np

from sudokit.photo.arrays import Array

SIDE = 36
BLANK, MARKS = 0, 10


class Guesses(NamedTuple):
    """For each cell: the log-probabilities of `BLANK`, 1 to 9 and `MARKS`, and two log-odds."""

    contents: Array
    by_hand: Array
    turned: Array

    @property
    def has_digit(self) -> Array:
        return ~np.isin(self.contents.argmax(1), (BLANK, MARKS))


class Network:
    """For one thread."""

    def __init__(self) -> None:
        model = files("sudokit.photo").joinpath("digits.onnx").read_bytes()
        self._net = cv2.dnn.readNetFromONNX(np.frombuffer(model, np.uint8))

    def __call__(self, inks: Array) -> Guesses:
        """`inks` are squares of `SIDE` pixels, 0 for paper and 1 for ink."""
        self._net.setInput(np.ascontiguousarray(inks[:, None], np.float32))
        logits = np.array(self._net.forward(), float)
        return Guesses(normalised(logits[:, :-2]), logits[:, -2], logits[:, -1])


def normalised(logits: Array) -> Array:
    return np.asarray(logits - np.logaddexp.reduce(logits, axis=1, keepdims=True))
