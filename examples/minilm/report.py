"""Compares the models that `distil.py` saved with the original, in f32 and through ExecuTorch.

A cell has the mean cosine similarity of a text's embedding to the original's in f32, and the share
of texts whose nearest other text is the one that the original finds.
"""

import argparse
from collections.abc import Callable
from pathlib import Path

import torch
from quantize import MODES, on_executorch
from sentences import KINDS, LastStates, batches, embeddings, pretrained, student
from torch import Tensor

ORIGINAL = "layernorm"
BATCH_TOKENS = 256
CALIBRATION_TEXTS = 200


def nearest(vectors: Tensor) -> Tensor:
    return (vectors @ vectors.T).fill_diagonal_(-torch.inf).argmax(1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the one that distil.py wrote")
    parser.add_argument("calibration", type=Path, help="texts for the integer scales, one a line")
    parser.add_argument("texts", type=Path, help="texts to compare on, one a line")
    parser.add_argument(
        "--kinds", nargs="+", choices=(ORIGINAL, *KINDS), default=(ORIGINAL, *KINDS)
    )
    parser.add_argument("--count", type=int, default=1000, help="how many texts to compare on")
    options = parser.parse_args()

    original, texts = LastStates(pretrained()), batches(options.texts, BATCH_TOKENS, options.count)
    calibration = batches(options.calibration, BATCH_TOKENS, CALIBRATION_TEXTS)
    right = embeddings(original, texts)

    def cell(model: Callable[[Tensor], Tensor]) -> str:
        got = right if model is original else embeddings(model, texts)
        agreement = (nearest(got) == nearest(right)).float().mean()
        return f"{(got * right).sum(1).mean():.3f}, {agreement:.0%}"

    print("| Norm | Fitted, f32 | Distilled, f32 |", " | ".join(MODES), "|")
    print(f"|---|{'--:|' * (2 + len(MODES))}")
    for kind in options.kinds:
        model = original if kind == ORIGINAL else student(options.folder / kind)
        cells = ["" if kind == ORIGINAL else cell(student(options.folder / f"{kind}-untrained"))]
        cells += [cell(model), *(cell(on_executorch(model, it, calibration)) for it in MODES)]
        print("|", " | ".join([kind, *cells]), "|", flush=True)


if __name__ == "__main__":
    main()
