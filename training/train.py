"""Rebuilds src/sudokit/photo/digits.onnx from open fonts and MNIST: see docs/photos.md."""

import argparse
import time
from pathlib import Path

import cv2
import numpy as np
import torch
from cells import SIDE, UNKNOWN, Cells, mnist
from torch import Tensor, nn
from torch.nn import functional

SEED, BATCH, CONTENTS = 17, 96, 11
MODEL = Path(__file__).parent.parent / "src" / "sudokit" / "photo" / "digits.onnx"


def network() -> nn.Sequential:
    """Gives the logits of blank, 1 to 9 and pencil marks; then of handwriting, and of a turned digit."""

    def layer(inputs: int, outputs: int, kernel: int = 3, stride: int = 1) -> list[nn.Module]:
        convolution = nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False)
        return [convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]

    return nn.Sequential(
        *layer(1, 20, 5, 2), *layer(20, 40, 3, 2), *layer(40, 48), *layer(48, 72, 3, 2), *layer(72, 72),
        nn.Flatten(), nn.Linear(72 * 5 * 5, 128, bias=False), nn.BatchNorm1d(128), nn.ReLU(),
        nn.Linear(128, CONTENTS + 2),
    )  # fmt: skip


def batch(cells: Cells, count: int) -> tuple[Tensor, Tensor]:
    samples = [cells.sample() for _ in range(count)]
    ink = torch.from_numpy(np.stack([sample.ink for sample in samples]).astype(np.float32))
    return ink[:, None], torch.tensor([sample[1:] for sample in samples])


def loss_of(logits: Tensor, labels: Tensor) -> Tensor:
    content = functional.cross_entropy(logits[:, :CONTENTS], labels[:, 0], ignore_index=UNKNOWN)
    flags = labels[:, 1:].float()
    known = (flags != UNKNOWN).float()
    return content + functional.binary_cross_entropy_with_logits(logits[:, CONTENTS:], flags * known, known)


def train(model: nn.Module, cells: Cells, steps: int) -> None:
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=steps, pct_start=0.1)
    for step in range(steps):
        ink, labels = batch(cells, BATCH)
        loss = loss_of(model(ink), labels)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        if step % 100 == 0:
            print(f"step {step}: loss {loss.item():.3f}, {time.process_time():.0f} CPU s", flush=True)


def report(model: nn.Module, cells: Cells) -> None:
    ink, labels = batch(cells, 4000)
    with torch.no_grad():
        right = model(ink)[:, :CONTENTS].argmax(1) == labels[:, 0]
    for name, by_hand in ("print", 0), ("handwriting of MNIST's test set", 1):
        print(f"{name}: {right[labels[:, 1] == by_hand].float().mean():.2%} of made-up cells right")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path, help="a folder with each Debian package unpacked under its name")
    parser.add_argument("mnist", type=Path, help="the folder of MNIST's four files")
    parser.add_argument("--steps", type=int, default=7000)
    parser.add_argument("--output", type=Path, default=MODEL)
    options = parser.parse_args()
    torch.manual_seed(SEED)
    torch.set_num_threads(1)
    cv2.setNumThreads(0)
    torch.backends.mkldnn.enabled = False  # slower than the plain kernels on so small a network
    model = network()
    train(model, Cells(options.fonts, mnist(options.mnist, "train"), SEED), options.steps)
    model.eval()
    torch.onnx.export(
        model, (torch.zeros(1, 1, SIDE, SIDE),), options.output, input_names=["ink"],
        dynamic_axes={"ink": {0: "cells"}}, dynamo=False,
    )  # fmt: skip
    report(model, Cells(options.fonts, mnist(options.mnist, "t10k"), SEED + 1))


if __name__ == "__main__":
    main()
