"""Made-up cells, as `sudokit.photo.ink` hands real ones to the network: ink is 1 and paper is 0."""

from pathlib import Path
from random import Random
from typing import NamedTuple

import cv2
import numpy as np
from fonts import HANDWRITING, PRINT, Glyph, faces

CELL, SIDE = 40, 36  # the network sees the middle of a cell
BLANK, MARKS = 0, 10
UNKNOWN = -1

# Forms that MNIST's American writers seldom use: the hooked 1, the crossed 7, the curled 9.
_CONTINENTAL = (
    (1, [[(0.0, 0.45), (0.25, 0.22), (0.45, 0.0), (0.42, 0.5), (0.4, 1.0)]]),
    (1, [[(0.1, 0.25), (0.35, 0.0), (0.35, 1.0)], [(0.08, 1.0), (0.62, 1.0)]]),
    (7, [[(0.0, 0.03), (0.6, 0.0), (0.42, 0.5), (0.25, 1.0)], [(0.12, 0.52), (0.72, 0.5)]]),
    (9, [[(0.55, 0.08), (0.3, 0.0), (0.08, 0.1), (0.03, 0.32), (0.25, 0.46), (0.5, 0.36), (0.58, 0.1),
          (0.58, 0.6), (0.5, 0.9), (0.28, 1.0), (0.05, 0.88)]]),
)  # fmt: skip


class Sample(NamedTuple):
    ink: Glyph
    content: int
    by_hand: int = UNKNOWN
    turned: int = UNKNOWN


def mnist(folder: Path, part: str) -> list[tuple[int, Glyph]]:
    images = np.fromfile(folder / f"{part}-images-idx3-ubyte", np.uint8, offset=16).reshape(-1, 28, 28)
    labels = np.fromfile(folder / f"{part}-labels-idx1-ubyte", np.uint8, offset=8)
    return [(int(label), _cut(image)) for label, image in zip(labels, images, strict=True) if label]


def _cut(image: cv2.typing.MatLike) -> Glyph:
    x, y, width, height = cv2.boundingRect(image)
    return image[y : y + height, x : x + width].astype(np.float32) / 255


class Cells:
    def __init__(self, fonts: Path, written: list[tuple[int, Glyph]], seed: int) -> None:
        self.random = Random(seed)
        self.printed = [family for name, often in PRINT.items() for family in [faces(fonts, name)] * often]
        self.scripts = [face for name in HANDWRITING for face in faces(fonts, name)]
        self.written = written
        self.noise = np.random.default_rng(seed).standard_normal((512, 512), np.float32)
        self.grains = [self.noise] + [_spread(cv2.GaussianBlur(self.noise, (0, 0), s)) for s in (0.7, 1.3, 3)]

    def sample(self) -> Sample:
        kinds = (self._print, self._hand, self._lone_mark, self._blank, self._marks, self._turned)
        return self.random.choices(kinds, (28, 43, 11, 7, 7, 4))[0]()

    def _between(self, low: float, high: float) -> float:
        return self.random.uniform(low, high)

    def _chance(self, share: float) -> bool:
        return self.random.random() < share

    def _face(self) -> list[Glyph]:
        return self.random.choice(self.random.choice(self.printed))

    def _placed(
        self, glyph: Glyph, height: float, x: float, y: float, tilt: float = 0, stretch: float = 1
    ) -> Glyph:
        """The glyph in an empty cell, its middle at (x, y). Lengths are shares of the cell."""
        rows, columns = glyph.shape
        scale = height * CELL / max(rows, columns)
        if scale < 0.8:
            size = (max(1, round(columns * scale)), max(1, round(rows * scale)))
            glyph, scale = cv2.resize(glyph, size, interpolation=cv2.INTER_AREA), 1
            rows, columns = glyph.shape
        angle, slant = self.random.gauss(0, tilt), self.random.gauss(0, tilt)
        linear = scale * np.array([[stretch, slant - angle], [angle, 1]])
        shift = np.array([x, y]) * CELL - (CELL - SIDE + 1) / 2 - linear @ ((columns - 1) / 2, (rows - 1) / 2)
        return cv2.warpAffine(glyph, np.column_stack([linear, shift]), (SIDE, SIDE))

    def _centred(self, glyph: Glyph, height: float, tilt: float, stretch: float) -> Glyph:
        x, y = (self.random.gauss(0.5, 0.055) for _ in "xy")
        return self._placed(glyph, height, x, y, tilt, self._between(1 - stretch, 1 + stretch))

    def _printed_digit(self) -> tuple[int, Glyph]:
        digit = self.random.randint(1, 9)
        return digit, self._centred(self._face()[digit - 1], self._between(0.36, 0.78), 0.025, 0.16)

    def _print(self) -> Sample:
        digit, ink = self._printed_digit()
        return Sample(self._photographed(ink, 2.3), digit, by_hand=0, turned=0)

    def _turned(self) -> Sample:
        digit, ink = self._printed_digit() if self._chance(0.7) else self._written_digit()
        quarters = self.random.choice((1, 3) if digit in (1, 6, 8, 9) else (1, 2, 2, 3))
        return Sample(self._photographed(np.rot90(ink, quarters).copy(), 1.8), UNKNOWN, turned=1)

    def _written_digit(self) -> tuple[int, Glyph]:
        digit, glyph = self.random.choice(self.written)
        if self._chance(0.04):
            glyph = self.random.choice(self.scripts)[digit - 1]
        elif self._chance(0.04):
            digit, glyph = self._continental()
        height = self.random.triangular(0.36, 0.85, 0.48)
        return digit, self._centred(glyph, height, 0.08, 0.18) ** self._between(0.6, 1.7)

    def _continental(self) -> tuple[int, Glyph]:
        digit, strokes = self.random.choice(_CONTINENTAL)
        page = np.zeros((60, 60), np.uint8)
        for stroke in strokes:
            points = [[10 + 40 * self.random.gauss(value, 0.03) for value in point] for point in stroke]
            cv2.polylines(
                page, [np.array(points, np.int32)], False, 255, self.random.randint(2, 4), cv2.LINE_AA
            )
        return digit, _cut(page)

    def _hand(self) -> Sample:
        digit, ink = self._written_digit()
        return Sample(self._photographed(ink, 1.2), digit, by_hand=1, turned=0)

    def _lone_mark(self) -> Sample:
        """A few pixels of a screenshot, enlarged as `sudokit.photo.marks` does."""
        digit = self.random.randint(1, 9)
        glyph = (self.random.choice(self.scripts) if self._chance(0.04) else self._face())[digit - 1]
        glyph = cv2.copyMakeBorder(glyph, *(self.random.randint(0, 3) for _ in range(4)), cv2.BORDER_CONSTANT)
        rows = round(self.random.triangular(6, 20, 7))
        columns = max(2, round(rows * glyph.shape[1] / glyph.shape[0] * self._between(0.88, 1.12)))
        small = cv2.resize(glyph, (columns, rows), interpolation=cv2.INTER_AREA) ** self._between(0.6, 1.5)
        small = small + self._grain()[:rows, :columns] * self._between(0, 0.06)
        x, y = (self.random.gauss(0.5, 0.015) for _ in "xy")
        ink = self._placed(small, self._between(0.52, 0.66), x, y)
        return Sample(np.clip(ink / ink.max(), 0, 1), digit)

    def _blank(self) -> Sample:
        return Sample(self._photographed(np.zeros((SIDE, SIDE), np.float32), 2), BLANK)

    def _marks(self) -> Sample:
        face, height = self._face(), self._between(0.13, 0.28)
        digits = sorted(self.random.sample(range(9), self.random.choice((1, 1, 2, 2, 2, 3, 3, 4, 5, 6, 8))))
        step, layout = self._between(0.25, 0.33), self.random.random()
        if layout < 0.45:
            places = [(digit % 3 - 1, digit // 3 - 1) for digit in digits]
        elif layout < 0.6:
            places = [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (0, 1), (-1, 0), (1, 0)]
        else:
            height = min(height, 1.05 / len(digits))
            step, row = height * self._between(0.7, 0.9), 0 if layout < 0.9 else -0.28
            places = [(at - (len(digits) - 1) / 2, row / step) for at in range(len(digits))]
        ink = np.zeros((SIDE, SIDE), np.float32)
        for digit, (x, y) in zip(digits, places, strict=False):
            glyph = self.random.choice(self.written)[1] if self._chance(0.1) else face[digit]
            ink = np.maximum(ink, self._placed(glyph, height, 0.5 + x * step, 0.5 + y * step))
        return Sample(self._photographed(ink, 0.7), MARKS)

    def _grain(self) -> Glyph:
        x, y = (self.random.randrange(512 - SIDE) for _ in "xy")
        return self.random.choice(self.grains)[y : y + SIDE, x : x + SIDE]

    def _photographed(self, ink: Glyph, most_blur: float) -> Glyph:
        """With the grid's lines, print that shows through, specks, blur and noise."""
        is_clean, is_blank = self._chance(0.25), not ink.any()
        blur = 0.3 if is_clean else self._between(0.3, most_blur)
        if not is_blank:
            ink = cv2.GaussianBlur(ink, (0, 0), blur)
            ink *= (self._between(0.45, 1) if self._chance(0.15) else 1) / max(ink.max(), 1e-3)
        ink = np.maximum(ink, cv2.GaussianBlur(self._clutter(is_blank), (0, 0), blur))
        if not is_clean:
            if self._chance(0.5 if is_blank else 0.15):
                x, y = self._between(0.1, 0.9), self._between(0.1, 0.9)
                behind = self._placed(self.random.choice(self._face())[:, ::-1].copy(), 0.6, x, y)
                ink = np.maximum(ink, cv2.GaussianBlur(behind, (0, 0), 1.3) * self._between(0.05, 0.4))
            ink = ink * (1 + self._grain() * self._between(0, 0.12)) + self._grain() * self._between(0, 0.08)
            ink += self._between(-0.1, 0.05)
        return np.clip(ink, 0, 1.25)

    def _clutter(self, is_blank: bool) -> Glyph:
        ink = np.zeros((SIDE, SIDE), np.float32)
        for quarter in range(4):
            if (reach := round(self.random.gauss(0, 1.8))) > 0:
                np.rot90(ink, quarter)[max(0, reach - self.random.randint(1, 4)) : reach] = self._between(
                    0.2, 1.5
                )
        if self._chance(0.3 if is_blank else 0.05):
            spot = (self.random.randrange(SIDE), self.random.randrange(SIDE))
            cv2.circle(ink, spot, self.random.randint(0, 2), self._between(0.2, 0.9), -1)
        if self._chance(0.15 if is_blank else 0.04):
            across = self.random.randrange(SIDE)
            crease = (0, across), (SIDE, across + self.random.randint(-8, 8))
            cv2.line(ink, *crease, self._between(0.1, 0.5), self.random.randint(1, 2))
            ink = ink.T.copy() if self._chance(0.5) else ink
        if self._chance(0.04):  # the frame or ring of a selected cell
            if self._chance(0.5):
                inset = self.random.randint(0, 2)
                cv2.rectangle(ink, (inset, inset), (SIDE - 1 - inset,) * 2, 1, self.random.randint(1, 3))
            else:
                cv2.circle(ink, (SIDE // 2,) * 2, self.random.randint(16, 19), 1, self.random.randint(1, 2))
        if not is_blank and self._chance(0.03):  # a note left beside the digit
            note = self.random.choice(self.written)[1]
            ink = np.maximum(ink, self._placed(note, 0.2, self.random.choice((0.17, 0.83)), 0.17))
        return ink


def _spread(noise: Glyph) -> Glyph:
    return noise / noise.std()
