"""Sets a ready OCR model against our network, on the same straightened cells of the newspaper photos.

python benchmarks/ready_ocr.py FOLDER ch_PP-OCRv4_rec_infer.onnx

The model is PaddleOCR's, from the package rapidocr-onnxruntime, and needs onnxruntime. Both readers get only
the cells that hold a digit, and choose among 1 to 9. Neither has help from the rules.
"""

import argparse
import time
from collections import Counter
from pathlib import Path

import cv2
import numpy as np
import onnxruntime
from pictures import labelled

from sudokit.photo import sight
from sudokit.photo.arrays import Array, cells_of, middles
from sudokit.photo.ink import ink_of
from sudokit.photo.network import Network


class Ready:
    def __init__(self, model: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self.session = onnxruntime.InferenceSession(model, options)
        signs = self.session.get_modelmeta().custom_metadata_map["character"].splitlines()
        self.digits = [signs.index(digit) + 1 for digit in "123456789"]

    def __call__(self, cells: Array) -> Array:
        images = [
            cv2.normalize(cv2.resize(cell, (48, 48)).astype(np.float32), None, -1, 1, cv2.NORM_MINMAX)
            for cell in cells
        ]
        (odds,) = self.session.run(None, {"x": np.array(images).transpose(0, 3, 1, 2)})
        return odds[..., self.digits].max(1).argmax(1) + 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("model", type=Path)
    asked = parser.parse_args()
    ready, ours = Ready(asked.model), Network()
    readers = {
        "PP-OCRv4": lambda grid, chosen: ready(middles(cells_of(grid, 9), 0.1)[chosen]),
        "ours": lambda grid, chosen: (
            ours(ink_of(grid, 9, False).cells[chosen]).contents[:, 1:10].argmax(1) + 1
        ),
    }
    for kind, part in ("printed", "givens"), ("with-entries", "entries"):
        right, seconds, total = Counter(), Counter(), 0
        for path, truth in labelled(asked.folder, kind)[1::2]:
            grid, digits = sight(path.read_bytes()).grid, np.array(list(getattr(truth, part)))
            total += (digits > 0).sum()
            for name, reader in readers.items():
                began = time.process_time()
                right[name] += (reader(grid, digits > 0) == digits[digits > 0]).sum()
                seconds[name] += time.process_time() - began
        for name in readers:
            each = 1000 * seconds[name] / total
            print(f"{part}, {name}: {right[name] / total:.2%} of {total:,}, {each:.1f} ms each")


if __name__ == "__main__":
    main()
